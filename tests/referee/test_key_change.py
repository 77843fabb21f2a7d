"""No move vanishes when its seat changes key."""

import pytest

from pbem.documents.notice import Notice
from pbem.protocol.sealing import open_reason
from pbem.storage.folder import MOVES, REFUSED, Folder
from pbem.sync.decisions import replace_seat
from tests.support.cheat import Cheat
from tests.support.club import REFEREE, Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path).begin("discard", 2)


def delayed_move(club, seat):
    """Signed now, and out of moves/ until the function returned is called."""
    posted = club.bot(seat)
    posted.file.unlink()
    return lambda: Folder(club.folder).write_move(posted.move)


def test_a_move_that_comes_after_the_change_of_key_earns_a_notice_to_the_new_key(club):
    arrive = delayed_move(club, "Ada")
    club.move("Ada", f"key '{club.own_key('new').line}'")
    club.advance()
    arrive()
    [refusal] = club.advance().refused
    assert refusal.code == "old-key" and "forged" not in refusal.message
    folder = Folder(club.folder)
    [notice] = (folder.document(REFUSED, name, Notice) for name in folder.names(REFUSED))
    assert open_reason(notice.sealed, club.key("new")).code == "old-key"
    assert not folder.names(MOVES)


@pytest.mark.parametrize("format", [1, 2])
def test_a_change_of_key_waits_for_the_seats_play_that_is_on_hold(tmp_path, format):
    club = Cheat(tmp_path, format=format).begin("eleusis", 5, prophet_auction="yes")
    club.move("Ada", "rule alternate-colours")
    club.advance()
    [declarer] = club.awaited
    club.move(declarer, f"play {club.card(right=True)}")
    club.advance()
    [seat] = club.awaited
    play = club.move(seat, "no-play").move
    club.move(declarer, "prophet")
    club.advance()
    for bidder in set(club.awaited) & {seat}:
        club.move(bidder, "bid no")
    change = club.move(seat, f"key '{club.own_key('new').line}'").move
    assert change not in [turn.move for turn in club.advance().turns]
    for bidder in club.awaited:
        club.move(bidder, "bid no")
    advanced = club.advance()
    assert [turn.move for turn in advanced.turns[-2:]] == [play, change] and not advanced.refused


def test_a_replaced_players_move_is_not_called_forged_and_the_successor_is_not_bothered(club):
    arrive = delayed_move(club, "Ada")
    replace_seat(club.machine(REFEREE), club.folder, "Ada", club.key("new").public)
    arrive()
    [refusal] = club.advance().refused
    assert "replaced" in refusal.message and "forged" not in refusal.message
    assert not Folder(club.folder).names(REFUSED)
