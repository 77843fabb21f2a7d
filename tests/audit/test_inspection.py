"""`pbem inspect` on the files of format 2."""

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
