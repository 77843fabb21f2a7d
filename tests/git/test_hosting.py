"""`pbem new --git`."""

import pytest

from tests.support.clones import git
from tests.support.club import REFEREE, pbem


def new(table, url=None, folder=None):
    players = [word for name in ("Ada", "Bo", "Cy") for word in ("--player", name)]
    words = ("new", "discard", folder or table.folder, *players, f"--git={url or table.remote}")
    return pbem(*words, "--json", home=table.machine(REFEREE).home.path)


def seed(table, files, branch="main"):
    clone = table.clone()
    for name, text in files.items():
        (clone / name).parent.mkdir(exist_ok=True)
        (clone / name).write_text(text)
    git(clone, "add", ".")
    git(clone, "commit", "--message", "First")
    git(clone, "push", "origin", f"HEAD:refs/heads/{branch}")


def test_clone_join_and_sync_is_all_that_a_player_does(table):
    code = new(table).json["invitations"]["Bo"]
    assert set(table.pushed()) == {".gitattributes", "game.yaml", "turns/0000.yaml"}
    assert table.cli("Bo", "join", "--code", code).status == 0
    assert "Pushed your move." in table.cli("Bo", "sync").out
    assert table.cli(REFEREE, "sync", "--json").json["turns"] == [1]
    assert "Turn 1: Bo joins." in table.cli("Bo", "sync").out


@pytest.mark.parametrize("other_branch", [False, True])
def test_the_game_goes_on_the_branch_that_a_clone_checks_out(table, other_branch):
    if other_branch:
        seed(table, {"README.md": "elsewhere"})
    git(table.remote, "symbolic-ref", "HEAD", "refs/heads/games/friday")
    assert new(table).status == 0
    assert table.audit_of(table.clone()).ok
    assert git(table.folder, "status", "-sb") == "## games/friday...origin/games/friday"


def test_a_remote_that_is_not_empty_keeps_what_it_had(table):
    seed(table, {"README.md": "Friday club", ".gitattributes": "*.png binary\n* text=auto\n"})
    assert new(table).status == 0
    clone = table.clone("--config", "core.autocrlf=true")
    assert (clone / "README.md").read_text() == "Friday club"
    assert (clone / ".gitattributes").read_text().startswith("*.png binary")
    assert (clone / "turns/0000.yaml").read_bytes() == table.turn_file(0).read_bytes()
    assert git(table.folder, "status", "--porcelain") == ""


def test_a_remote_that_holds_another_game_is_left_alone(table):
    new(table)
    before = table.tip
    ran = new(table, folder=table.root / "second")
    assert (ran.status, ran.json["error"]["code"], table.tip) == (1, "git-in-use", before)


def test_a_first_push_that_fails_keeps_the_invitations_and_is_finished_by_sync(table):
    with table.unreachable():
        ran = new(table)
    assert (ran.status, ran.json["error"]["code"]) == (1, "git-unreachable")
    assert len(ran.json["invitations"]) == 3
    table.sync()
    assert table.audit_of(table.clone()).ok


def test_only_the_games_own_files_are_pushed(table):
    table.folder.mkdir()
    (table.folder / "my-rule.yaml").write_text("rule: secret")
    new(table)
    assert set(table.pushed()) == {".gitattributes", "game.yaml", "turns/0000.yaml"}


def test_a_path_is_taken_from_the_current_folder_and_stays_text(table, monkeypatch):
    table.remote = table.remote.rename(table.root / "it's $(a) game; é.git")
    monkeypatch.chdir(table.root)
    assert new(table, table.remote.name).status == 0
    assert table.pushed_turns() == 1


@pytest.mark.parametrize("url", ["--upload-pack=true", "ext::true", "a\nb", " "])
def test_what_is_no_url_is_refused_before_a_game_is_made(table, url):
    assert new(table, url).status == 2 and not table.folder.exists()


def test_without_git_no_game_is_made(table, monkeypatch):
    monkeypatch.setenv("PATH", str(table.root))
    assert new(table).json["error"]["code"] == "no-git" and not table.folder.exists()
