"""`pbem inspect` on the files of format 2."""

import pytest
from msgspec.structs import replace

from tests.support.laps import dealt


def test_a_queue_is_sealed_until_its_round_is_revealed(club, tmp_path):
    dealt(club, "eleusis")
    seat = next(seat for seat in ("Bo", "Cy") if seat not in club.awaited)
    words = f"play {club.hand(seat)[0]} after red"
    move, file = club.queue(seat, words).move, tmp_path / "queue.yaml"
    file.write_bytes(move.file_bytes())
    number = club.advance().newest.number
    assert f"queues by {seat}" in club.cli("Ada", "inspect", club.turn_file(number)).out
    assert "a queue, sealed until round 1" in club.cli("Ada", "inspect", file).out
    club.decide("end")
    assert f"queue {words}" in club.cli("Ada", "inspect", file).out
    file.write_bytes(replace(move, sealed=None).file_bytes())
    stripped = club.cli("Ada", "inspect", file)
    assert stripped.status == 0 and "lacks the sealed part" in stripped.out


@pytest.mark.parametrize("first_line", ["pbme: turn\n", "bem: turn\n", ""])
def test_a_turn_with_a_damaged_first_line_is_not_taken_for_its_move(club, tmp_path, first_line):
    dealt(club, "eleusis")
    _, rest = club.turn_file(club.advance().newest.number).read_text().split("\n", 1)
    file = tmp_path / "turn.yaml"
    file.write_text(first_line + rest)
    ran = club.cli("Ada", "inspect", file, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (1, "wrong-file")


def test_a_turn_is_read_with_its_keys_in_any_order(club, tmp_path):
    dealt(club, "eleusis")
    newest = club.advance().newest
    first_line, rest = club.turn_file(newest.number).read_text().split("\n", 1)
    file = tmp_path / "turn.yaml"
    file.write_text(f"{rest}{first_line}\n")
    assert club.cli("Ada", "inspect", file, "--json").json["hash"] == newest.hash
