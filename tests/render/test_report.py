"""What a report puts first, and what it calls the scores."""

import dataclasses
from contextlib import nullcontext

from pbem.player.report import show
from pbem.protocol.answers import not_asked


def test_whose_turn_and_the_deadline_come_first(club):
    club.begin("eleusis", 3, deadline="3 days")
    first = [club.cli(seat, "show").out.splitlines()[1] for seat in ("Ada", "Bo")]
    assert first[0].startswith("  YOUR MOVE: rule, by ") and "Mar 2027" in first[0]
    assert first[1].startswith("  Waiting for Ada, by ")


def test_an_old_turn_says_so_and_offers_no_move(club):
    out = club.begin("discard", 2).play(1).cli("Ada", "show", "--turn", 3).out
    assert "old turn" in out.splitlines()[1] and "pbem move" not in out


def test_the_scores_of_a_first_round_are_not_all_nothing(club):
    club.begin("discard", 2)
    assert "Scores" not in club.cli("Ada", "show").out
    rows = club.play(4).cli("Ada", "show").out.split("Scores")[1].splitlines()[1:3]
    assert all(int(row.split()[1]) > 0 for row in rows)


def test_a_pause_and_a_chain_ahead_of_the_clock_are_told(club):
    club.begin("discard", 2, deadline="3 days").decide("pause")
    assert "paused" in club.cli("Ada", "show").out.splitlines()[2]
    club.wait(days=-2)
    assert "dated later than now" in club.cli("Ada", "bot").err


def test_a_long_first_look_shows_progress(club, monkeypatch):
    told = []
    machine = dataclasses.replace(
        club.begin("discard", 2).machine("newcomer"),
        progress=lambda label: nullcontext(lambda *counts: told.append(counts)),
    )
    monkeypatch.setattr("pbem.player.follower._FILES_FOR_A_BAR", 4)
    show(machine, club.folder)
    assert told == [(done, 4) for done in range(4)]


def test_with_rounds_at_once_a_seat_and_a_deadline_are_named_once(club):
    club.begin("discard", 2, rounds=4, at_once="all", deadline="2 days")
    assert club.cli("Ada", "show").out.startswith("Friday club: DisCardGame, all 4 rounds at once")
    waiting = " ".join(club.cli("referee", "advance").out.split())
    assert waiting.count("Ada") == waiting.count("Wed 3 Mar 2027") == 1
    assert "Ada (contribute in round 1, contribute in round 2," in waiting
    refusal = not_asked(club.newest, "Ada", "`play`").message
    assert refusal.endswith("the game waits for you (contribute) and Bo (contribute).")
    assert "Not replayed: rounds 1, 2, 3 and 4" in club.cli("Ada", "audit").out
