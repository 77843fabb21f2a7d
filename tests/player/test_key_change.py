"""No signed move vanishes at a change of key: it counts, is signed again, or its player is told."""

import pytest

from pbem.crypto.keys import PrivateKey
from pbem.errors import PbemError
from pbem.storage.keyring import make_key
from pbem.sync.decisions import replace_seat
from tests.support.club import REFEREE

ELSEWHERE = PrivateKey(b"e" * 32).public


@pytest.fixture(params=[1, 2])
def game(club, request):
    return club.begin("discard", 2, format=request.param)


def move_behind_a_change_of_key(game, new_key):
    """The referee takes the change in before Ada's move, which she made without knowing."""
    game.move("Ada", f"key '{new_key}'")
    late = game.bot("Ada")
    late.file.unlink()
    game.advance()
    return late


@pytest.mark.parametrize("arrives", [True, False])
def test_the_move_is_signed_again_where_the_new_key_is_at_hand(game, tmp_path, arrives):
    new = make_key(game.machine("Ada"), tmp_path / "new")
    late = move_behind_a_change_of_key(game, f"{new.path}.pub")
    if arrives:
        late.file.write_bytes(late.move.file_bytes())
        assert [each.code for each in game.advance().refused] == ["old-key"]
    assert "signed again" in game.cli("Ada", "sync").out
    assert [(each.state, each.words) for each in game.show("Ada").own_moves] == [
        ("pending", late.words)
    ]
    (turn,) = game.advance().turns
    assert turn.move.sealed == late.move.sealed and game.show("Ada").own_moves == ()


def test_its_player_is_told_where_the_new_key_is_elsewhere(game):
    late = move_behind_a_change_of_key(game, ELSEWHERE.line)
    report = game.show("Ada")
    assert [(each.code, each.words) for each in report.own_moves] == [("old-key", late.words)]
    assert "to a new one" in report.warnings[0]


def test_a_refusal_is_told_even_if_a_later_move_went_in(club):
    club.begin("discard", 2, deadline="1 day", format=2)
    late = club.bot("Ada")
    late.file.unlink()
    club.move("Ada", "mail every-turn").file.unlink()
    club.cli("Ada", "say", "Hello")
    club.wait(days=2)
    club.advance()
    lines = club.cli("Ada", "show").out.splitlines()
    assert f"`{late.words}` was refused" in lines[2]


def test_a_replaced_player_is_told_so(game):
    game.show("Ada")
    replace_seat(game.machine(REFEREE), game.folder, "Ada", key=ELSEWHERE)
    assert "You were replaced" in game.cli("Ada", "show").out
    with pytest.raises(PbemError, match="You were replaced"):
        game.move("Ada", "resign")
