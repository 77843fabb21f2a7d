import pytest
from msgspec.structs import replace

from pbem.documents.tree import canonical, to_tree
from pbem.engine.rng import Rng
from pbem.errors import PbemError
from pbem.protocol.queues import MAX_QUEUED, Queue, QueuedMove
from pbem.rulesets.discard.model import Play
from pbem.rulesets.discard.odds import expected_pool
from pbem.rulesets.discard.queueing import QUEUEING
from tests.support.chain import Chain
from tests.support.discard import Game, Game2, cards


def test_the_fifth_seat_has_stars_and_each_gives_two():
    game = Game2(5).opened()
    assert game.table.stacks["Ed"] == ("AX",) and game.table.pool == 10
    assert {len(stack) for stack in game.finished().table.stacks.values()} == {7}


def test_revision_1_still_takes_four_at_most():
    with pytest.raises(PbemError, match="two to four"):
        Game(5)


def test_partners_see_each_others_hands_and_no_more():
    game = Game2(4, partners=True).opened()
    for seat, partner in [("Ada", "Cy"), ("Bo", "Di"), ("Cy", "Ada"), ("Di", "Bo")]:
        assert game.private(seat).partner_hand == game.private(partner).hand
        drawing = game.ruleset.display.draw_private(game.match.view(seat))
        assert f"Your partner {partner}'s hand" in [section.title for section in drawing]
    assert Game2(4).private("Ada").partner_hand == ()


def test_each_partner_is_given_the_sides_total_and_both_win():
    game = Game2(4, partners=True).finished("greedy")
    points, standing = game.table.points, game.match.standing
    first, second = points["Ada"] + points["Cy"], points["Bo"] + points["Di"]
    assert standing.scores == {"Ada": first, "Bo": second, "Cy": first, "Di": second}
    assert standing.winners == (("Ada", "Cy") if first > second else ("Bo", "Di"))


def test_a_card_that_the_partner_draws_leaves_the_notes_on_the_pool():
    game = Game2(4, partners=True).opened()
    while game.match.in_round:
        game.bot_moves("greedy")
        for seat in game.seats:
            assert not set(game.private(seat).seen) & set(game.private(seat).partner_hand)


def test_the_best_bot_uses_its_partners_hand():
    game = Game2(4, partners=True).arranged("Ada", hand="2C 3C 4C 5C 6C 7C 8C", stash="2D 2H 2S")
    view, request = game.match.view("Ada"), game.match.requests()[0]
    for hand, gift in [("3H 4H 5H 6H 7H 8H 9H", "2H"), ("3S 4S 5S 6S 7S 8S 9S", "2S")]:
        private = replace(view.private, partner_hand=cards(hand), seen=())
        seeing = replace(view, private=private)
        assert game.ruleset.bots["best"](seeing, request, Rng(b""), None).give == gift
        pool = expected_pool(seeing)
        assert pool[gift[-1]] < pool["D"]


def test_the_notes_on_the_pool_are_not_drawn_as_cards():
    game = Game2(2).opened()
    notes = game.ruleset.display.draw_private(game.match.view("Ada"))[-1]
    assert "not your cards" in notes.title
    assert all(card in notes.parts[0].text for card in game.private("Ada").seen)


def test_the_first_offer_says_what_is_kept_and_what_may_be_given():
    game = Game2(4).opened()
    (form,) = game.ruleset.notation.forms(game.match.view("Ada"), game.match.requests()[0])
    assert "first card is kept" in form.examples[0].meaning
    assert "any stash card" in form.examples[0].meaning


def test_each_round_is_begun_by_the_next_seat_also_at_once():
    chain = Chain("discard", 3, rounds=4, settings={"at_once": 4})
    assert [chain.table(round).to_play for round in (1, 2, 3, 4)] == ["Ada", "Bo", "Cy", "Ada"]


def test_a_condition_is_about_the_previous_players_stack():
    chain = Chain("discard", 3).play(3)
    ada, bo = chain.view("Ada").private, chain.view("Bo").private
    lines = [
        f"play {card} --give {bo.stash[0]} after {suit}"
        for card, suit in zip(bo.hand, ["clubs", "diamonds", "hearts"], strict=False)
    ]
    kept = ada.hand[-1]
    chain.queue("Bo", *lines).move("Ada", f"play {kept} --give {ada.stash[0]}")
    assert chain.table().stacks["Bo"][-1] == bo.hand["CDH".index(kept[-1])]


@pytest.mark.parametrize("typed", ["Hearts", "heart", "h", "♥\ufe0f", "❤"])
def test_a_condition_as_people_type_it(typed):
    assert QUEUEING.read_condition(typed) == "hearts"


def test_nothing_is_queued_after_a_seats_last_turn():
    game = Game2(2).opened()
    while game.table.ran_short is None:
        game.bot_moves()
    view = game.match.view(game.table.ran_short)
    assert QUEUEING.forms(view) == ()
    with pytest.raises(PbemError, match="last turn"):
        QUEUEING.check(view, Play(view.private.hand[:1], view.private.hand[0]))


def test_the_longest_queue_fits():
    play = Play(cards("10C 2C 3C 4C 5C 6C 7C"), "10C", "10D")
    throwing = Play(cards("10C"), "10C", "10D", cards("10H 10S 10X 2C 3C 4C"))
    for move in (play, throwing):
        queue = Queue((QueuedMove(move, "diamonds"),) * MAX_QUEUED)
        assert len(canonical(to_tree(queue))) <= QUEUEING.max_bytes
