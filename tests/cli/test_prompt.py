import io

from tests.support.club import REFEREE


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def test_move_asks_again_after_a_mistake_and_signs_only_what_is_confirmed(club, monkeypatch):
    club.begin("eleusis", 3).play(runs=1)
    (seat,) = club.awaited
    card = club.hand(seat)[0]
    typed = f"play 7Z\nno-play\nn\npbem move play {card}\ny\n"
    monkeypatch.setattr("sys.stdin", Keyboard(typed))
    out = club.cli(seat, "move").out
    assert "not a card" in out
    assert f"Signed: play {card}" in out
    assert f"{seat} played {card}" in club.cli(REFEREE, "advance").out


def test_an_empty_answer_leaves_without_signing(club, monkeypatch):
    club.begin("discard", 2)
    monkeypatch.setattr("sys.stdin", Keyboard("\n"))
    assert "Nothing was signed" in club.cli("Ada", "move").out
    assert club.advance().turns == ()
