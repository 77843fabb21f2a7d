"""God's machine and a rule that only it can open."""

import shutil

import pytest

from pbem.storage.keyring import make_key
from tests.cli.test_prompt import Keyboard
from tests.support.club import REFEREE


@pytest.fixture
def game(club):
    club.begin("eleusis", 3, format=2, keeper="god")
    club.move("Ada", "rule card.red")
    club.advance()
    return club


def play(game, place=0):
    (seat,) = game.awaited
    card = game.hand(seat)[place]
    game.move(seat, card)
    game.advance()
    return card


def test_judge_gives_the_rules_verdict_once(game):
    assert game.cli("Ada", "judge", "--json").json["file"] is None
    card = play(game)
    assert "card.red" in game.cli("Ada", "show").out
    verdict = "right" if card[-1] in "HD" else "wrong"
    assert f"Signed: verdict {verdict}" in game.cli("Ada", "judge").out
    assert game.cli("Ada", "judge", "--json").json["file"] is None
    assert game.advance().turns and game.awaited != ["Ada"]


def test_sync_judges_too_and_after_a_change_of_key(game, tmp_path):
    game.move("Ada", f"key {make_key(game.machine('Ada'), tmp_path / 'new').path}.pub")
    play(game)
    assert "sealed secret" in game.cli("Ada", "sync").out
    assert game.advance().turns and game.awaited != ["Ada"]


def test_a_verdict_by_hand_that_the_rule_does_not_give_is_warned_of(game):
    false = "wrong" if play(game)[-1] in "HD" else "right"
    assert "What you sealed gives" in game.cli("Ada", "move", false).err


def test_two_histories_get_one_verdict_even_from_a_god_who_trusts_the_folder(game, tmp_path):
    places = {"folder": game.folder, "home": game.machine(REFEREE).home.path}
    (seat,) = game.awaited
    places["player"] = game.machine(seat).home.path
    for name, path in places.items():
        shutil.copytree(path, tmp_path / name)
    play(game)
    assert game.cli("Ada", "judge", "--json").json["file"]
    for name, path in places.items():
        shutil.rmtree(path)
        shutil.copytree(tmp_path / name, path)
    play(game, -1)
    for _ in range(2):
        assert game.cli("Ada", "judge", "--json").json["error"]["code"] == "fork"
        assert game.cli("Ada", "show", "--trust-folder").status == 0
    assert not list(game.folder.glob("moves/*"))
    assert len(list(game.machine("Ada").home.path.glob("games/*/proof/*"))) == 2


def judged_by_the_referee(game):
    assert not game.advance().refused
    play(game)
    return game.awaited != ["Ada"] and game.newest.standing.round == 1


def test_resigning_entrusts_the_rule(game):
    assert len(game.cli("Ada", "move", "resign", "--json").json["files"]) == 2
    assert judged_by_the_referee(game)


@pytest.mark.parametrize("answer", ["y", "n", None])
def test_going_away_offers_to_entrust_it(game, monkeypatch, answer):
    if answer:
        monkeypatch.setattr("sys.stdin", Keyboard(f"{answer}\n"))
    ran = game.cli("Ada", "move", "away", "2027-04-01")
    assert "entrust" in ran.err + ran.out
    assert judged_by_the_referee(game) == (answer == "y")
