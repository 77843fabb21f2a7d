"""A game's options, who is God, and how a round opens."""

import pytest

from pbem.engine.cards import DECK, SUIT, in_order
from pbem.engine.match import Bonus
from pbem.errors import PbemError
from pbem.rulesets.eleusis.options import Options
from pbem.rulesets.eleusis.ruleset import RULESET
from tests.support.eleusis import RED_ONLY, Game, all_cards


def gods_of(game):
    gods = []
    while not game.match.standing.over:
        if not game.match.in_round:
            game.next_round()
        gods.append(game.table.god)
        game.miss(game.table.god, "rule")
    return gods


def test_each_is_god_once_in_seating_order():
    game = Game(rule=None)
    assert gods_of(game) == ["Ada", "Bo", "Cy", "Di"]
    assert not game.happened(Bonus)


def test_with_more_rounds_god_goes_round_again():
    assert gods_of(Game(3, rule=None, rounds=5)) == ["Ada", "Bo", "Cy", "Ada", "Bo"]


def test_a_resignation_makes_nobody_god_twice():
    game = Game(rule=None)
    game.resign("Cy")
    assert gods_of(game) == ["Ada", "Bo", "Di"]


def test_everyone_who_has_not_been_god_gets_ten_points_unless_they_resigned():
    game = Game(rule=None, rounds=2)
    game.resign("Di")
    gods_of(game)
    assert game.totals == {"Ada": 0, "Bo": 0, "Cy": 10, "Di": 0}
    assert game.match.standing.winners == ("Cy",)


def test_a_round_cut_short_is_revealed_but_not_scored_and_does_not_count_as_god():
    game = Game()
    game.play("Bo", "2H 3H")
    game.stop()
    assert game.totals == {"Ada": 10, "Bo": 10, "Cy": 10, "Di": 10}
    assert RULESET.rules.reveal(game.match.state).rule.rule == "card.red"


@pytest.mark.parametrize(("players", "decks"), [(2, 2), (5, 2), (6, 3), (8, 3)])
def test_defaults_are_a_round_a_player_and_three_decks_from_six(players, decks):
    assert RULESET.course.settle(Options(), players) == Options(rounds=players, decks=decks)


def test_two_decks_are_enough_to_deal_to_eight():
    game = Game(8, decks=2)
    assert list(game.table.hands.values()) == [14] * 7
    assert game.table.deck == 5


@pytest.mark.parametrize(
    ("players", "options", "code"),
    [
        (1, {}, "player-count"),
        (9, {}, "player-count"),
        (4, {"decks": 1}, "bad-option"),
        (4, {"decks": 9}, "bad-option"),
        (4, {"rounds": 0}, "bad-option"),
        (4, {"sudden_death": 0}, "bad-option"),
        (4, {"prophet_sudden_death": -1}, "bad-option"),
    ],
)
def test_impossible_settings_are_refused(players, options, code):
    with pytest.raises(PbemError) as refusal:
        RULESET.course.settle(Options(**options), players)
    assert refusal.value.code == code


def test_the_host_is_warned_of_too_few_and_too_many():
    warned = [players for players in range(2, 9) if RULESET.course.advice(Options(), players)]
    assert warned == [2, 3, 7, 8]


def test_the_hint_is_public_and_the_rule_is_gods_alone():
    game = Game(rule=f"{RED_ONLY} --hint Think of roses.")
    assert game.table.hint == "Think of roses."
    assert "card.red" not in repr((game.table, game.events, game.match.view("Bo")))
    assert game.match.view("Ada").private.rule.rule == "card.red"


def test_a_starter_that_god_does_not_name_is_drawn_by_lot_among_the_accepted():
    rule = "card.suit == hearts"
    starters = {Game(rule=rule, seed=seed).table.mainline[0] for seed in range(40)}
    assert {SUIT[card] for card in starters} == {"H"}
    assert len(starters) > 8


def test_the_starter_is_taken_out_before_each_scientist_is_dealt_fourteen():
    game = Game()
    assert game.table.hands == {"Bo": 14, "Cy": 14, "Di": 14}
    assert (game.table.mainline, game.table.played, game.table.deck) == (("AH",), 1, 61)
    assert all_cards(game.match.state) == in_order(DECK * 2)


@pytest.mark.parametrize(("starter", "first"), [("AH", "Bo"), ("3H", "Di"), ("JH", "Cy")])
def test_the_starters_rank_is_counted_round_the_scientists(starter, first):
    assert Game(rule=f"card.red --starter {starter}").asked() == [f"{first} play"]


def test_the_count_begins_with_the_one_after_god():
    game = Game(rule=None)
    game.miss("Ada", "rule")
    game.next_round()
    game.move("Bo", "rule card.red --starter 3H")
    assert game.table.scientists == ("Cy", "Di", "Ada")
    assert game.asked() == ["Ada play"]
