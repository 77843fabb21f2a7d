"""Several rounds in one chain: each as if alone, and none dropped, added or swapped unseen."""

from unittest import mock

import pytest
from msgspec.structs import replace

from pbem.documents.move import End, OpenRound, Resign, Talk
from pbem.engine.rng import Rng
from pbem.errors import PbemError
from pbem.protocol import step
from pbem.protocol.answers import answerable
from pbem.protocol.rounds import head_of
from pbem.protocol.sealing import open_body, open_snapshot
from tests.support.chain import Chain

SHORT = {"eleusis": {"hand": 5, "sudden_death": 6}, "discard": {"rounds": 3, "stash": 5}}


def at_once(number=3, game="discard"):
    return Chain(game, 3, settings={"at_once": number}, **SHORT[game])


def finding(chain):
    found = chain.audit().finding
    assert (found.turn, found.signer) == (chain.newest.number, chain.referee.public.fingerprint)
    return found.code


def scores_by_round(chain):
    """Each round's moves come from a stream of its own, however the rounds are interleaved."""
    rngs = {round: Rng(bytes([round])) for round in (1, 2, 3)}
    while chain.awaited():
        round = list(chain.newest.heads)[len(chain.turns) % len(chain.newest.heads)]
        request = answerable(chain.newest, chain.awaited(round)[0], round)[0]
        chain.move(request.seat, chain.bot_action(request, rngs[round]), round)
    audit = chain.audit()
    assert audit.complete
    return [each.scores for each in audit.rounds], chain.newest.standing


@pytest.mark.parametrize("game", SHORT)
def test_with_the_same_secrets_and_moves_each_round_scores_as_it_does_alone(game):
    alone = scores_by_round(at_once(1, game))
    assert len(alone[0]) == 3
    assert scores_by_round(at_once(2, game)) == scores_by_round(at_once(3, game)) == alone


@pytest.mark.parametrize("game", SHORT)
def test_each_round_has_its_own_leader_and_the_next_opens_when_one_ends(game):
    chain = at_once(2, game)
    assert [(each.round, each.leader) for each in chain.newest.rounds] == [(1, "Ada"), (2, "Bo")]
    chain.play(round=2)
    assert [(each.round, each.leader) for each in chain.newest.rounds] == [(1, "Ada"), (3, "Cy")]


def test_a_key_change_a_replacement_and_a_resignation_hold_for_every_round():
    chain = at_once()
    hands = [chain.hand(seat, round) for seat in ("Ada", "Bo") for round in (1, 2, 3)]
    chain.change_key("Ada").replace_seat("Bo", "Zed").send("Cy", Resign())
    assert [chain.hand(seat, round) for seat in ("Ada", "Zed") for round in (1, 2, 3)] == hands
    assert set(chain.awaited()) == {"Ada", "Zed"}
    assert chain.play().audit().complete


def test_whoever_joins_by_invitation_in_mid_game_can_open_their_cards_at_every_table():
    chain = at_once()
    hands = [chain.hand("Bo", round) for round in (1, 2, 3)]
    chain.invite("Bo").accept_invitation("Bo")
    assert [chain.hand("Bo", round) for round in (1, 2, 3)] == hands
    assert chain.play().audit().complete


def test_ending_the_game_reveals_every_round():
    chain = at_once().play(4).decide(End())
    assert chain.events(-4) == ["referee-stopped", *["round-ended"] * 3, "game-ended"]
    audit = chain.audit()
    assert audit.complete and [each.scores for each in audit.rounds] == [None] * 3


def test_a_move_for_one_round_does_not_count_in_another():
    chain = at_once()
    move = chain.signed_answer("Ada", chain.bot_action(chain.newest.requests[0]), 1)
    other = chain.newest.request_to("Ada", "contribute", 2).id
    codes = []
    for changes in ({"round": 2}, {"request": other}, {"round": 2, "request": other}):
        for bent in (
            replace(move, **changes),
            replace(move, **changes).signed_by(chain.keys["Ada"]),
        ):
            with pytest.raises(PbemError) as error:
                chain.next_turn(bent)
            codes.append(error.value.code)
    assert codes[::2] == ["bad-signature"] * 3
    assert codes[1::2] == ["bad-move", "bad-move", "bad-envelope"]


def test_one_rounds_secret_opens_nothing_of_another():
    chain = at_once().play(1, round=2).play(round=1)
    secret = bytes.fromhex(next(turn.secret for turn in chain.turns if turn.secret))
    with pytest.raises(PbemError, match="another key"):
        open_snapshot(chain.head(2), secret)
    with pytest.raises(PbemError, match="another key"):
        open_body(chain.head(2).move, secret)


def test_a_round_that_was_dropped_is_caught():
    chain = at_once()
    turn = chain.next_turn(chain.signed_clear("Ada", Talk(), "Hello"))
    requests = tuple(each for each in turn.requests if each.round != 3)
    chain.publish(replace(turn, rounds=turn.rounds[:2], requests=requests))
    assert finding(chain) == "wrong-rounds"


def test_a_round_that_was_never_opened_is_caught():
    chain = at_once(2).play(round=1)
    chain.turns.pop()
    with mock.patch.object(step, "check_order"):
        chain.take(chain.signed_clear("Ada", Talk(), "Hello"), automatic=False)
    assert finding(chain) == "round-passed-over"


def test_a_round_that_was_reopened_or_added_is_caught():
    chain = at_once(2)
    first = chain.newest.rounds[0]
    chain.play(round=1)
    turn = chain.next_turn(chain.signed_clear("Ada", Talk(), "Hello"))
    assert finding(chain.publish(replace(turn, rounds=(first, *turn.rounds)))) == "wrong-rounds"
    chain = at_once(2)
    with mock.patch.object(step, "check_order"):
        chain.decide(OpenRound())
    assert finding(chain) == "round-not-due"


def test_a_stale_head_is_caught_by_the_audit_and_a_false_one_by_a_player():
    chain = at_once().say("Ada", "Hello")
    old = chain.newest.rounds
    turn = chain.play(1, round=1).next_turn(chain.signed_clear("Ada", Talk(), "Again"))
    assert finding(chain.publish(replace(turn, rounds=old))) == "wrong-rounds"
    false = replace(turn, rounds=(replace(turn.rounds[0], turn=old[0].turn), *turn.rounds[1:]))
    with pytest.raises(PbemError, match="two histories"):
        head_of(false, 1, chain.find)
