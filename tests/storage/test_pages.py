"""Where a page may be written."""

import os
import shutil

import pytest


@pytest.fixture
def game(club):
    return club.begin("discard", 2)


def refusal(game, command, file):
    return game.cli("Ada", command, "--html", file, "--json").json["error"]["code"]


def test_a_page_with_a_hand_is_never_written_in_a_game_folder(game, tmp_path):
    (tmp_path / "way-in").symlink_to(game.folder)
    (tmp_path / "link.html").symlink_to(game.folder / "hand.html")
    (game.folder / "way-out.html").symlink_to(tmp_path / "served.html")
    copy = shutil.copytree(game.folder, tmp_path / "copy", symlinks=True)
    before = game.files()
    for file in (
        game.folder / "hand.html",
        game.folder / "turns" / "hand.html",
        tmp_path / "homes" / ".." / "game" / "hand.html",
        tmp_path / "way-in" / "hand.html",
        tmp_path / "link.html",
        game.folder / "way-out.html",
        copy / "hand.html",
    ):
        assert refusal(game, "show", file) == "private-page"
    assert game.files() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_it_is_for_its_owner_alone_even_where_another_page_was(game, tmp_path):
    file = game.folder / ".." / "hand.html"
    file.write_text("old")
    file.chmod(0o644)
    assert game.cli("Ada", "show", "--html", file, "--json").json["html"] == str(file.resolve())
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("reader", "command"), [("onlooker", "show"), ("Ada", "audit")])
def test_a_public_page_may_lie_in_the_folder_and_follows_no_link_there(
    game, tmp_path, reader, command
):
    notes, file = tmp_path / "notes.html", game.folder / "index.html"
    notes.write_text("mine")
    file.symlink_to(notes)
    assert game.cli(reader, command, "--html", file).status == 0
    assert "Friday club" in file.read_text(encoding="utf-8")
    assert notes.read_text() == "mine"


def test_no_page_takes_the_place_of_something_else(game, tmp_path):
    before = game.files()
    key = game.machine("Ada").home.own_key
    for file in (key, game.folder / "game.yaml", game.folder / "turns" / "9.html", tmp_path):
        assert refusal(game, "audit", file) == "bad-page-path"
    assert game.files() == before


def test_a_place_that_cannot_be_written_is_a_plain_error(game, tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for file in (tmp_path / "missing" / "a.html", tmp_path / "loop" / "a.html", "a" * 300):
        assert refusal(game, "show", tmp_path / file) == "file-error"
