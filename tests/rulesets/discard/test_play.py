import pytest

from pbem.engine import match as matches
from pbem.engine.match import RoundEnded
from pbem.rulesets.discard.course import own_turns_left, turns_left
from pbem.rulesets.discard.model import Dealt, Played, RanShort, Reshuffled, StackScored
from tests.support.discard import Game, cards

PLUS = {"extra_suit": True, "jokers": 2, "draw": "pile"}
DIAMONDS = "2D 3D 4D 5D 6D 7D 8D"


def score_of_sets(*sizes):
    total = 0
    for size in sizes:
        game = Game().arranged("Ada", hand=DIAMONDS)
        total += game.move("Ada", "play " + DIAMONDS[: 3 * size])[0].points
    return total


def test_sets_score_triangular_numbers():
    assert [score_of_sets(size) for size in range(1, 8)] == [1, 3, 6, 10, 15, 21, 28]


def test_saving_up_makes_eighteen_where_even_sets_make_fifteen():
    assert (score_of_sets(2, 2, 2, 3), score_of_sets(1, 1, 1, 5)) == (15, 18)


def test_a_turn_keeps_one_card_gives_one_and_draws_back_to_seven():
    game = Game().arranged("Ada", "2C 3C 4C 5D 6D 7D 8D", stash="9C 9D", pool="JC QC KC")
    game.move("Ada", "play 2C 3C 4C --keep 3C --give 9D")
    assert game.table.points == {"Ada": 6 + 3, "Bo": 0}
    assert game.table.stacks["Ada"] == ("AC", "3C")
    assert game.private("Ada").stash == ("9C",)
    drawn = game.hidden.hands["Ada"][4:]
    assert len(drawn) == 3
    assert sorted(drawn + game.hidden.pool) == sorted(cards("2C 4C 9D JC QC KC"))


@pytest.mark.parametrize(
    ("bonus", "clubs", "diamonds"),
    [("own", 4, 1), ("previous", 1, 4), ("stack", 1, 1), ("none", 1, 1)],
)
def test_the_bonus_for_the_first_play(bonus, clubs, diamonds):
    for card, points in (("2C", clubs), ("5D", diamonds)):
        game = Game(bonus=bonus).arranged("Ada", "2C 3C 4C 5D 6D 7D 8D")
        assert game.move("Ada", f"play {card}")[0].points == points


def test_the_previous_player_is_the_one_before_in_seating_order():
    game = Game(3, bonus="previous").arranged("Ada", "2H " + DIAMONDS[3:], stash="")
    game.arranged("Bo", "3H 2C 3C 4C 5C 6C 7C", stash="")
    assert game.move("Ada", "play 2H")[0].bonus == 3
    assert game.move("Bo", "play 3H")[0].bonus == 3


def test_stacks_score_their_largest_suit_at_the_end_ace_included():
    game = Game(bonus="stack").finished()
    for scored in game.happened(StackScored):
        suits = [card[-1] for card in game.table.stacks[scored.seat]]
        longest = max(suits.count("C"), suits.count("D"))
        assert len(suits) == 7 and scored.points == sum(range(longest + 1))
        in_play = sum(each.points for each in game.happened(Played) if each.seat == scored.seat)
        assert game.match.standing.scores[scored.seat] == in_play + scored.points
    assert len(game.happened(StackScored)) == 2


def test_jokers_count_as_the_suit_played_and_are_not_kept():
    game = Game(jokers=2).arranged("Ada", "JK JK 2C 5D 6D 7D 8D", stash="")
    played = game.move("Ada", "play JK 2C JK")[0]
    assert (played.points, played.kept) == (6 + 3, "2C")


def test_discards_go_openly_to_the_pool_for_no_points():
    game = Game(discards=2, draw="pile").arranged("Ada", "2C 3C " + DIAMONDS[6:], "", "JC QC KC")
    played = game.move("Ada", "play 4D --discard 2C 3C")[0]
    assert (played.points, played.discarded) == (1, ("2C", "3C"))
    assert game.private("Ada").hand == cards("JC QC KC 5D 6D 7D 8D")
    assert game.table.discarded == ("2C", "3C")


def test_the_discard_pile_is_shuffled_only_when_a_card_is_needed():
    game = Game(draw="pile").arranged("Ada", DIAMONDS, stash="9D", pool="JC QC KC")
    game.arranged("Bo", "2C 3C 4C 5C 6C 7C 8C", stash="")
    game.move("Ada", "play 2D 3D 4D")
    assert game.hidden.hands["Ada"][4:] == cards("JC QC KC")
    assert (game.table.pool, game.table.discard_pile) == (3, 3)
    assert game.table.discarded == cards("3D 4D")
    assert Reshuffled(4) in game.move("Bo", "play 2C 3C")
    assert sorted(game.hidden.hands["Bo"][5:] + game.hidden.pool) == sorted(cards("3D 4D 9D 3C"))
    assert (game.table.pool, game.table.discard_pile, game.table.discarded) == (2, 0, ())


def test_the_longest_held_cards_lie_open():
    game = Game(open_cards=2).arranged("Ada", "8D 2C 7D 3C 4C 5C 6C")
    game.move("Ada", "play 2C 3C")
    assert game.table.open_cards["Ada"] == ("8D", "7D")


def test_who_cannot_draw_back_has_had_their_last_turn_and_the_others_have_one_more():
    game = Game(3).arranged("Ada", DIAMONDS, stash="", pool="")
    game.arranged("Bo", stash="").arranged("Cy", stash="")
    assert RanShort("Ada") in game.move("Ada", "play 2D 3D")
    assert game.private("Ada").hand == cards("3D 4D 5D 6D 7D 8D")
    game.finished()
    assert [each.seat for each in game.happened(Played)] == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("options", "turns"),
    [
        ({}, (6, 6, 6)),
        (PLUS, (13, 11, 9)),
        (PLUS | {"stash": 6}, (7, 7, 7)),
        ({"discards": 6}, (6, 6, 6)),
    ],
)
@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_everyone_has_so_many_turns_whatever_is_played(options, turns, bot):
    for players, each in zip((2, 3, 4), turns, strict=True):
        for seed in range(4):
            game = Game(players, seed, **options)
            assert own_turns_left(game.table, "Bo") == each
            game.opened()
            for left in range(each * players, 0, -1):
                assert turns_left(game.table) == left
                assert len(game.private(game.table.to_play).hand) == 7
                game.bot_moves(bot)
            assert game.match.standing.over
            assert {len(stack) for stack in game.table.stacks.values()} == {each + 1}


def test_the_start_moves_on_each_round_and_scores_add_up():
    game = Game(3, rounds=4).finished()
    assert [each.begins for each in game.happened(Dealt)] == ["Ada", "Bo", "Cy", "Ada"]
    rounds = [each.scores for each in game.happened(RoundEnded)]
    assert game.match.standing.scores == {
        seat: sum(scores[seat] for scores in rounds) for seat in game.seats
    }


def test_a_missed_turn_plays_one_real_card_and_gives_one():
    for seed in range(20):
        game = Game(seed=seed, jokers=4).arranged("Ada", "JK JK JK JK 2C 3C 4D")
        played = game.take(matches.miss(game.match, game.match.requests()[0], game.rng, 0))[0]
        assert played.cards in (("2C",), ("3C",), ("4D",)) and played.gave


def test_who_resigns_plays_single_cards_and_cannot_win():
    game = Game().arranged("Ada", "2C 3C 4C 5C 6C 7C 8C")
    game.move("Ada", "play 2C 3C 4C 5C 6C 7C 8C")
    game.take(matches.resign(game.match, "Ada", game.rng, 0))
    while game.match.in_round:
        game.take(matches.miss(game.match, game.match.requests()[0], game.rng, 0))
    standing = game.match.standing
    assert [len(each.cards) for each in game.happened(Played)] == [7] + [1] * 11
    assert standing.scores["Ada"] > standing.scores["Bo"]
    assert standing.winners == ("Bo",)


def test_a_game_that_everyone_left_ends_with_its_round():
    game = Game(rounds=3)
    for seat in game.seats:
        game.take(matches.resign(game.match, seat, game.rng, 0))
    assert game.match.standing.over and game.match.standing.winners == ()
