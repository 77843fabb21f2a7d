"""Someone without the referee's key meddles with turns/. It is found, and nobody is accused."""

import shutil

import pytest

from tests.support.cheat import DEAL, Cheat, played


@pytest.fixture
def game(tmp_path):
    return played(tmp_path / "ours")


def found(game):
    finding = game.audit().finding
    assert finding.signer is None and "No signature says who did this" in finding.message
    return finding.turn, finding.code


@pytest.mark.parametrize("number", [0, 1, DEAL])
def test_a_turn_dropped(game, number):
    game.turn_file(number).unlink()
    assert found(game) == (number, "missing-turn")


def test_a_turn_dropped_and_the_rest_renumbered(game):
    for number in range(DEAL, game.newest.number):
        game.turn_file(number + 1).replace(game.turn_file(number))
    assert found(game) == (DEAL, "misplaced-turn")


@pytest.mark.parametrize("number", [0, DEAL])
def test_a_turn_repeated(game, number):
    shutil.copy(game.turn_file(number), game.turn_file(number + 1))
    assert found(game) == (number + 1, "misplaced-turn")


def test_two_turns_swapped(game):
    one, other = game.turn_file(DEAL), game.turn_file(DEAL + 1)
    first, second = one.read_bytes(), other.read_bytes()
    one.write_bytes(second)
    other.write_bytes(first)
    assert found(game) == (DEAL, "misplaced-turn")
    assert "turns/0005.yaml holds turn 6" in game.audit().finding.message


@pytest.mark.parametrize(("number", "first_misfit"), [(0, 1), (2, 2)])
def test_a_turn_from_another_game_of_the_same_referee(game, tmp_path, number, first_misfit):
    other = played(tmp_path / "theirs", "discard")
    assert other.game.referee == game.game.referee
    shutil.copy(other.turn_file(number), game.turn_file(number))
    assert found(game) == (first_misfit, "wrong-game")


def test_a_turn_signed_by_a_player(game):
    game.turn_file(DEAL).write_bytes(game.turn(DEAL).signed_by(game.key("Bo")).file_bytes())
    assert found(game) == (DEAL, "bad-signature")


@pytest.mark.parametrize(("data", "code"), [(b"", "empty-file"), (b"\x89PNG\xff", "bad-encoding")])
def test_a_turn_overwritten(game, data, code):
    game.turn_file(DEAL).write_bytes(data)
    assert found(game) == (DEAL, code)


def test_a_chain_cut_short_anywhere_is_incomplete_and_not_wrong(game):
    for number in range(game.newest.number, 0, -1):
        game.turn_file(number).unlink()
        audit = game.audit()
        assert (audit.ok, audit.complete, audit.turns) == (True, False, number)
    assert "incomplete" in game.cli("Bo", "audit").out


def test_copies_and_stray_files_do_no_harm(game):
    shutil.copy(game.turn_file(DEAL), game.folder / "turns" / "0005 (1).yaml")
    (game.folder / "turns" / ".DS_Store").write_bytes(b"\0\1")
    assert game.audit().complete


@pytest.mark.parametrize("spelling", ['"\\x73ecret":', "sec\ufeffret:"])
def test_a_respelled_reveal_does_not_pass_for_a_withheld_one(game, spelling):
    file = game.turn_file(game.newest.number)
    file.write_bytes(file.read_bytes().replace(b"\nsecret:", b"\n" + spelling.encode()))
    assert b"secret" not in file.read_bytes()
    assert game.audit().complete


def test_an_empty_folder_is_no_game(tmp_path):
    assert Cheat(tmp_path).cli("Bo", "audit", "--json").json["error"]["code"] == "no-game"
