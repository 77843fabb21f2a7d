"""A fault in a turn that is forced loses no move, and never keeps a game from being ended."""

from unittest import mock

import pytest

from pbem.documents.move import End, Resign
from pbem.errors import PbemError
from pbem.protocol import queues
from pbem.sync import decisions
from tests.support.chain import Chain
from tests.support.club import REFEREE, Club


@pytest.fixture(params=[KeyError("7H"), PbemError("rule-limit", "7H")], ids=["crash", "refusal"])
def stuck(request, tmp_path):
    """The awaited seat's queue trips the rules, and Ada's talk comes after it."""
    club = Club(tmp_path, format=2)
    club.begin("eleusis", 3, deadline="1 day", rounds=1)
    club.move("Ada", "rule card.red --begins Bo")
    club.advance()
    club.queue("Bo", f"play {club.hand('Bo')[0]}")
    with mock.patch.object(queues, "fire", side_effect=request.param) as club.fire:
        club.advance()
        club.say("Ada", "Well?")
        yield club


def test_a_run_reports_it_and_keeps_the_waiting_moves_until_it_is_mended(stuck):
    stuck.wait(days=3)
    advanced = stuck.advance()
    assert (advanced.turns, advanced.refused) == ((), ())
    assert "Bo's queue cannot be run" in advanced.notes[0] and "7H" not in advanced.notes[0]
    with pytest.raises(PbemError) as error:
        decisions.skip(stuck.machine(REFEREE), stuck.folder, "Bo")
    assert error.value.code == "unplayable"
    stuck.fire.side_effect, stuck.fire.return_value = None, ("illegal",)
    assert "Well?" in [turn.move.say for turn in stuck.advance().turns]


def test_the_seats_own_move_gets_past_it(stuck):
    stuck.move("Bo", "no-play")
    advanced = stuck.advance()
    assert (len(advanced.turns), advanced.notes, stuck.awaited) == (2, (), ["Cy"])


def test_the_game_can_still_be_ended(stuck):
    decisions.end(stuck.machine(REFEREE), stuck.folder)
    assert stuck.audit().complete


@pytest.mark.parametrize("at_once", [1, 2])
def test_the_end_may_come_before_a_round_that_is_to_be_opened(at_once):
    chain = Chain("discard", 2, settings={"at_once": at_once}, rounds=3, stash=5).play(round=1)
    chain.turns.pop()
    audit = chain.decide(End()).audit()
    assert audit.complete and len(audit.rounds) == at_once


def test_and_before_an_update_but_only_once():
    chain = Chain("discard", 3, settings={"at_once": 2}, rounds=3, stash=5)
    chain.take(chain.signed_clear("Cy", Resign()), automatic=False)
    chain.take(chain.signed_decision(End()), automatic=False)
    assert [each.behind for each in chain.newest.rounds] == ["end", "end"]
    with pytest.raises(PbemError) as error:
        chain.decide(End())
    assert error.value.code == "round-passed-over"
    chain.turns.pop()
    assert chain.decide(End()).audit().complete
