"""The run fires queues, and takes queues, talk and answers in the order that loses nothing."""

import os
import shutil

import pytest

from tests.support import mishaps
from tests.support.club import Club
from tests.support.laps import dealt, events, queue_a_lap


@pytest.fixture
def table(club):
    return dealt(club, "eleusis", deadline="3 days")


def after(club, seat):
    scientists = club.game.seats[1:]
    return scientists[(scientists.index(seat) + 1) % len(scientists)]


@pytest.mark.parametrize("game", ["eleusis", "discard"])
def test_one_advance_plays_a_queued_lap(club, game):
    first = dealt(club, game).awaited
    queued = queue_a_lap(club)
    advanced = club.advance()
    assert len(events(advanced, "queue-fired")) == queued and advanced.refused == ()
    assert club.awaited == first
    club.decide("end")
    assert club.audit().ok and club.audit().complete


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork: POSIX")
def test_advance_killed_at_every_write_of_a_queued_lap(tmp_path):
    club, twin = (dealt(Club(tmp_path / name), "eleusis", 3) for name in ("game", "twin"))
    queued = queue_a_lap(club)
    shutil.copytree(club.folder, twin.folder, dirs_exist_ok=True)
    assert len(events(twin.advance(), "queue-fired")) == queued
    kills = mishaps.CHANGES, "signal=KILL:when={}"
    stopped_at = set()
    for status in mishaps.at_every_write(club.root, club.advance, *kills, page_stride=9):
        stopped_at.add(club.newest.number)
        club.advance()
        assert status == mishaps.KILLED and club.files() == twin.files()
    assert len(stopped_at) == 2 * queued + 1


def test_a_new_queue_is_in_place_before_the_play_that_would_fire_the_old_one(table):
    [first] = table.awaited
    second = after(table, first)
    old, new = list(dict.fromkeys(table.hand(second)))[:2]
    table.queue(second, f"play {old}")
    table.advance()
    table.queue(second, f"play {new}")
    table.move(first, f"play {table.hand(first)[0]}")
    assert events(table.advance(), "played")[-1]["cards"] == [new]


def test_a_queue_sent_with_a_play_is_for_the_turn_after_it(table):
    [first] = table.awaited
    now, later = list(dict.fromkeys(table.hand(first)))[:2]
    table.move(first, f"play {now}")
    table.queue(first, f"play {later}")
    assert [each["cards"] for each in events(table.advance(), "played")] == [[now]]
    assert table.newest.queue_of(first, 1)


def test_a_declaration_is_not_overtaken_by_the_next_seats_queue(club):
    [first] = dealt(club, "eleusis", 5).awaited
    club.move(first, f"play {club.hand(first)[0]}")
    club.advance()
    second = after(club, first)
    club.queue(second, f"play {club.hand(second)[0]}")
    declaration = club.move(first, "prophet").move
    advanced = club.advance()
    assert advanced.turns[0].move == declaration and advanced.refused == ()


def test_pending_moves_of_different_topics_all_count_and_talk_keeps_its_order(table):
    table.move("Bo", f"key '{table.own_key('new').line}'")
    table.move("Bo", "away 2027-03-20")
    table.move("Bo", "away 2027-03-10")
    table.move("Bo", "mail every-turn")
    remarks = [f"Remark {number}" for number in range(12)]
    for remark in remarks:
        table.say("Bo", remark)
    advanced = table.advance()
    holder = advanced.newest.holder("Bo")
    assert [each["text"] for each in events(advanced, "said")] == remarks
    assert (holder.away.day, holder.mail, holder.key) == (
        10,
        "every-turn",
        table.own_key("new").line,
    )
    assert advanced.refused == ()


def test_a_default_move_fires_the_next_seats_queue(table):
    second = after(table, table.awaited[0])
    table.queue(second, f"play {table.hand(second)[0]}")
    table.wait(days=4)
    advanced = table.advance()
    assert len(events(advanced, "missed-deadline")) == len(events(advanced, "queue-fired")) == 1
