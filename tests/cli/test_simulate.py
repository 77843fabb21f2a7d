import shlex
from unittest import mock

import pytest

from pbem.practice import parallel, simulation
from pbem.rulesets.eleusis.ruleset import RULESET
from tests.support.club import pbem


def simulate(arguments):
    ran = pbem("simulate", *shlex.split(arguments), "--json")
    assert (ran.status, ran.err) == (0, "")
    report = ran.json
    assert report.pop("seconds") > 0
    return report


def test_a_seed_gives_the_same_figures_again_and_a_fresh_one_is_told():
    first = simulate("eleusis --games 3")
    assert simulate(f"eleusis --games 3 --seed {first['seed']}") == first
    assert (
        simulate("discard --games 9 --seed 1")["scores"]
        != (simulate("discard --games 9 --seed 2")["scores"])
    )


def test_the_figures_add_up():
    report = simulate("discard --games 40 --players 3 --seed 1")
    assert (report["games"], report["moves"]) == (40, 40 * (3 + 18))
    assert sum(report["tallies"].values()) == 40 * 18
    seats = report["seats"]
    assert report["scores"] == {each["seat"]: each["score"]["mean"] for each in seats}
    assert list(report["scores"]) == ["Seat 1", "Seat 2", "Seat 3"]
    assert sum(each["wins"]["mean"] for each in seats) == pytest.approx(1)
    assert sum(each["advantage"]["mean"] for each in seats) == pytest.approx(0)
    assert all(
        each["score"]["low"] < each["score"]["mean"] < each["score"]["high"] for each in seats
    )


def test_each_seat_may_have_its_own_bot():
    seats = simulate("discard --games 30 --bot random,greedy,random --seed 1")["seats"]
    assert [each["bot"] for each in seats] == ["random", "greedy", "random"]
    assert seats[1]["wins"]["low"] > 0.8


def test_eleusis_counts_right_and_wrong_turns_under_the_given_rule():
    anything = simulate("eleusis --games 2 --rule True --seed 1")
    assert (anything["right"], anything["wrong"]) == (anything["moves"] - 2 * 4, 0)
    narrow = simulate("eleusis --games 10 --rule neighbours --seed 1")
    assert 0.15 < narrow["right"] / (narrow["right"] + narrow["wrong"]) < 0.3


def test_a_game_file_gives_names_and_options_and_flags_overrule_it(tmp_path):
    file = tmp_path / "club.yaml"
    file.write_text(
        "game: discard\nplayers: [{name: Zoë}, {name: No}]\noptions: {jokers: 1, draw: pile}\n",
        encoding="utf-8",
    )
    report = simulate(f"'{file}' --games 2 --option jokers=4 --option 'Extra-Suit: yes'")
    assert list(report["scores"]) == ["Zoë", "No"]
    assert report["options"].items() >= {"jokers": 4, "draw": "pile", "extra_suit": True}.items()


def test_gauges_measure_the_pool():
    assert simulate("discard --games 5")["gauges"] == {}
    gauges = simulate("discard --games 50 --gauges --seed 1")["gauges"]
    assert 0.5 < gauges["pool_commonest_suit"]["mean"] < 0.8
    assert 0 <= gauges["pool_all_one_suit"]["mean"] < 0.1


@pytest.mark.parametrize("games", [1, 20])
def test_the_report_fits_a_terminal(games):
    out = pbem("simulate", "discard-plus", "--games", games, "--seed", 5, "--gauges").out
    assert "seed 5" in out and "28 moves in every game" in out and "Seat 2  random" in out
    assert max(map(len, out.splitlines())) <= 80


def test_an_interrupted_run_reports_the_games_so_far(monkeypatch):
    whole = simulation.simulate

    def interrupted(setting, bots, games, *more):
        yield from whole(setting, bots, 3, *more)
        raise KeyboardInterrupt

    monkeypatch.setattr(simulation, "simulate", interrupted)
    assert "3 games (stopped, of 50)" in pbem("simulate", "discard", "--games", 50).out


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        ("chess", 1, "neither a game file nor a preset"),
        ("discard --games 0", 2, "--games"),
        ("discard --players 6", 1, "two to five"),
        ("discard-plus --players 5", 1, "none left for extra_suit"),
        ("discard --option partners=yes", 1, "needs four players"),
        ("discard --bot gredy", 2, "Did you mean 'greedy'?"),
        ("discard --bot best,random --players 3", 2, "2 bots for 3 players"),
        ("discard --rule zigzag", 2, "nobody sets a secret"),
        ("discard --option joker=2", 1, "Did you mean 'jokers'?"),
        ("discard --option jokers", 2, "NAME=VALUE"),
        ("eleusis --rule zigzg", 1, "Did you mean 'zigzag'?"),
        ("eleusis --rule False", 1, "no card as the starter"),
    ],
)
def test_a_mistake_is_named(arguments, status, says):
    ran = pbem("simulate", *arguments.split())
    assert (ran.status, ran.out) == (status, "") and says in ran.err


def test_a_mistake_in_a_file_is_named_with_its_line(tmp_path):
    (tmp_path / "game.yaml").write_text("game: discard\noptions:\n  jokers: two\n")
    assert "line 3: options.jokers" in pbem("simulate", tmp_path / "game.yaml").err


def test_no_bot_judges_a_rule_in_words(tmp_path):
    (tmp_path / "rule.yaml").write_text("says: Only red cards.\nstarter: 2H\n")
    ran = pbem("simulate", "eleusis", "--rule", tmp_path / "rule.yaml", "--json")
    assert ran.json["error"]["code"] == "rule-in-words"


@pytest.mark.parametrize("option", ["jokers=9", "joker=1", "Jokers: x"])
def test_a_typed_option_is_not_blamed_on_the_preset(tmp_path, option):
    new = ["new", "discard-plus", tmp_path / "game", "--player", "Ada", "--player", "Bo"]
    for command in (["simulate", "discard-plus"], new):
        ran = pbem(*command, "--option", option, home=tmp_path / "home")
        assert ran.status == 1 and "joker" in ran.err and ".yaml" not in ran.err


def test_few_games_are_the_default_where_bots_must_find_a_rule(monkeypatch):
    monkeypatch.setitem(RULESET.bots, "best", RULESET.bots["random"])
    assert simulate("eleusis --bot best,random")["games"] == 10
    assert simulate("eleusis --bot best,random --games 11")["games"] == 11
    assert simulate("discard")["games"] == 1000


@pytest.mark.parametrize("game", ["discard --bot best,random --gauges", "eleusis --rule zigzag"])
def test_many_cores_give_the_figures_of_one(monkeypatch, game):
    arguments = f"{game} --games 7 --seed 4"
    monkeypatch.setattr(parallel, "usable_cores", lambda: 1)
    alone = simulate(arguments)
    monkeypatch.setattr(parallel, "usable_cores", lambda: 2)
    monkeypatch.setattr(parallel, "SECONDS_ALONE", 0)
    monkeypatch.setattr(parallel, "SECONDS_WORTH_SHARING", 0)
    monkeypatch.setattr(parallel, "SECONDS_A_BATCH", 0.01)
    played_here = mock.Mock(wraps=simulation._play)
    monkeypatch.setattr(simulation, "_play", played_here)
    assert simulate(arguments) == alone
    assert played_here.call_count == 1
