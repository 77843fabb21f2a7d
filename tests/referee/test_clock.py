"""A wrong clock is not acted on, and a chain that is ahead of the clock is pointed out."""

import pytest

from tests.support.club import REFEREE, Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path).begin("discard", 2, deadline="3 days")


@pytest.mark.parametrize("command", [("advance",), ("sync",), ("skip", "Ada"), ("extend", "1d")])
def test_no_turn_is_dated_by_a_clock_with_the_wrong_year(club, command):
    club.bot("Bo")
    before = club.files()
    club.wait(days=365)
    ran = club.cli(REFEREE, *command, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (1, "clock-jump")
    assert club.files() == before
    club.wait(days=-365)
    assert [turn.move.seat for turn in club.advance().turns] == ["Bo"]


def test_a_host_who_was_away_for_a_year_can_say_so(club):
    club.wait(days=365)
    assert club.cli(REFEREE, "advance", "--trust-clock", "--json").json["turns"]
    club.wait(days=4)
    assert club.advance().turns


def test_a_long_absence_that_was_announced_is_no_jump(club):
    for seat in ("Ada", "Bo"):
        club.move(seat, "away 2028-02-01")
    club.advance()
    club.wait(days=340)
    assert club.advance().turns


def test_a_game_without_deadlines_may_sleep_for_years(tmp_path):
    club = Club(tmp_path).begin("discard", 2)
    club.wait(days=1000)
    club.bot("Bo")
    assert club.advance().turns
    club.wait(days=-1000)
    assert "2029-11-25 12:00 UTC, ahead of" in club.cli(REFEREE, "advance").out


@pytest.mark.parametrize("command", ["advance", "sync"])
def test_every_run_says_so_while_the_chain_is_ahead_of_the_clock(club, command):
    club.wait(days=30)
    assert not club.advance().notes
    club.wait(days=-20)
    assert club.cli(REFEREE, command).out.count("2027-03-31 12:00 UTC, ahead of") == 1
