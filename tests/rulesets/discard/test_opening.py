from itertools import permutations

import pytest

from pbem.engine.cards import SUIT
from pbem.errors import PbemError
from pbem.rulesets.discard.options import Options
from pbem.rulesets.discard.ruleset import RULESET
from tests.support.discard import Game


@pytest.mark.parametrize(("players", "gift", "pool"), [(2, 4, 8), (3, 3, 9), (4, 2, 8)])
def test_the_plain_deal_and_the_opening_pool(players, gift, pool):
    game = Game(players)
    assert list(game.table.stacks.values()) == [("AC",), ("AD",), ("AH",), ("AS",)][:players]
    assert {len(game.private(seat).hand) for seat in game.seats} == {7}
    assert {len(game.private(seat).stash) for seat in game.seats} == {5}
    assert [(each.seat, each.ask) for each in game.match.requests()] == [
        (seat, "contribute") for seat in game.seats
    ]
    game.opened()
    assert game.table.pool == pool
    assert set(game.table.stashes.values()) == {5 - gift}
    assert [(each.seat, each.ask) for each in game.match.requests()] == [("Ada", "play")]


def test_the_fifth_suit_is_stars_and_its_ace_is_dealt():
    hidden = Game(4, extra_suit=True).hidden
    dealt = sum((*hidden.hands.values(), *hidden.stashes.values()), hidden.aside)
    assert sum(SUIT[card] == "X" for card in dealt) == 13
    assert [card for card in dealt if card.startswith("A")] == ["AX"]


def test_stashes_are_equal_and_the_rest_is_set_aside():
    game = Game(2, extra_suit=True, jokers=2)
    assert (game.table.stashes, game.table.aside) == ({"Ada": 12, "Bo": 12}, 1)
    game = Game(2, extra_suit=True, jokers=2, stash=6)
    assert (game.table.stashes, game.table.aside) == ({"Ada": 6, "Bo": 6}, 13)
    assert Game(2, stash=50).table.stashes == {"Ada": 5, "Bo": 5}


@pytest.mark.parametrize("draw", ["shuffle", "pile"])
def test_contributions_in_any_order_give_the_same_deal(draw):
    deals = []
    for number, order in enumerate(permutations(("Ada", "Bo", "Cy"))):
        game = Game(3, draw=draw)
        for seat in order:
            gift = list(permutations(game.private(seat).stash[:3]))[number]
            game.move(seat, "contribute " + " ".join(gift))
        deals.append((game.match.state, game.rng.position))
    assert deals == [deals[0]] * 6


def test_a_contribution_shows_only_to_its_giver_and_to_the_audit():
    first, second = Game(), Game()
    stash, before = first.private("Ada").stash, first.match.state
    told = first.move("Ada", "contribute " + " ".join(stash[:4]))
    assert second.move("Ada", "contribute " + " ".join(stash[1:])) == told
    assert first.match.view("Bo") == second.match.view("Bo")
    assert first.private("Ada").seen == stash[:4]
    move = RULESET.notation.parse(["contribute", *stash[:4]], first.match.view("Ada"), None)
    assert RULESET.audit.disclose(before, "Ada", move) == (
        f"Ada gave {' '.join(stash[:4])} to the opening pool."
    )


def test_a_contribution_is_so_many_cards_of_the_stash():
    game = Game()
    stash, hand = game.private("Ada").stash, game.private("Ada").hand
    for named, code in [
        (stash[:3], "wrong-count"),
        (stash, "wrong-count"),
        ((*stash[:3], hand[0]), "card-not-held"),
        ((*stash[:3], stash[0]), "card-not-held"),
    ]:
        with pytest.raises(PbemError) as refusal:
            game.move("Ada", "contribute " + " ".join(named))
        assert refusal.value.code == code


@pytest.mark.parametrize(
    "option",
    [
        {"jokers": 5},
        {"jokers": -1},
        {"open_cards": 8},
        {"discards": 7},
        {"stash": 4},
        {"rounds": 0},
    ],
)
def test_an_option_out_of_range_is_named(option):
    with pytest.raises(PbemError, match=next(iter(option))):
        RULESET.course.settle(Options(**option), 2)


@pytest.mark.parametrize("players", [0, 1, 5])
def test_two_to_four_play(players):
    with pytest.raises(PbemError, match="two to four"):
        RULESET.course.settle(Options(), players)


def test_the_host_hears_of_a_long_game():
    long = RULESET.course.settle(Options(extra_suit=True, jokers=2), 3)
    assert "11 turns a player" in RULESET.course.advice(long, 3)[0]
    assert not RULESET.course.advice(RULESET.course.settle(Options(), 4), 4)
