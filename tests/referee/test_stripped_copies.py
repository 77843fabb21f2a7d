"""Anyone can strip a sealed part from a file of format 2. That is damage, and never a refusal."""

import pytest
from msgspec.structs import replace

from pbem.documents.parts import copy_for
from pbem.errors import PbemError
from pbem.storage.folder import MOVES, REFUSED, Folder
from tests.support.club import REFEREE
from tests.support.laps import dealt, events, queue_a_lap


@pytest.fixture
def table(club):
    return dealt(club, "eleusis")


def strip(club, *, body=True):
    for number in range(club.newest.number + 1):
        club.turn_file(number).write_bytes(
            copy_for(club.turn(number), "Bo", body=body).file_bytes()
        )


def lose_journal(club):
    club.machine(REFEREE).home.journal(club.game.id).unlink()


@pytest.mark.parametrize("together", [False, True])
def test_a_stripped_move_does_not_stop_the_whole_one(table, together):
    posted, folder = table.bot(table.awaited[0]), Folder(table.folder)
    posted.file.unlink()
    folder.write(MOVES, "!first", replace(posted.move, sealed=None).file_bytes())
    if not together:
        assert [each.code for each in table.advance().refused] == ["damaged"]
    folder.write_move(posted.move)
    assert table.advance().turns[0].move == posted.move
    assert folder.names(REFUSED) == folder.names(MOVES) == []


def test_stripped_turns_are_put_back_from_the_journal(table):
    whole = table.files()
    strip(table, body=False)
    assert "put back" in table.advance().repairs[0]
    assert table.files() == whole and table.advance().repairs == ()


def test_adopting_a_players_copy_makes_the_missing_parts_again(table):
    [first] = table.awaited
    waiting = next(seat for seat in ("Bo", "Cy") if seat != first)
    table.queue(waiting, f"play {table.hand(waiting)[0]}")
    table.advance()
    whole = table.files()
    strip(table)
    lose_journal(table)
    table.advance(adopt=True)
    assert table.files() == whole
    queued = queue_a_lap(table)
    assert len(events(table.advance(), "queue-fired")) >= queued


def test_a_turn_that_the_journal_lacks_is_not_held_against_a_move(club):
    club.begin("discard", 2, format=2, rounds=2, at_once=2)
    posted, head = club.bot("Ada"), club.turn_file(club.newest.heads[1])
    lost = head.rename(club.root / head.name)
    lose_journal(club)
    with pytest.raises(PbemError, match="is needed"):
        club.advance(adopt=True)
    lost.rename(head)
    assert club.advance().turns[0].move == posted.move


def test_a_copy_without_the_moves_cannot_be_adopted_and_a_fuller_one_then_can(table):
    whole = table.files()
    strip(table, body=False)
    lose_journal(table)
    with pytest.raises(PbemError, match="fuller copy"):
        table.advance(adopt=True)
    for name, file in whole.items():
        (table.folder / name).write_bytes(file)
    assert table.advance(adopt=True).newest.in_round
