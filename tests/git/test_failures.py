"""Each failure of git is reported as what it is."""

import pytest

from tests.support.clones import git, write_script

NEW_HOST = "Warning: Permanently added 'example.org' (ED25519) to the list of known hosts."


@pytest.mark.parametrize("remote", ["sha1", "sha256"])
@pytest.mark.parametrize("default", ["sha1", "sha256"])
def test_a_new_game_takes_the_hash_that_its_remote_has(table, monkeypatch, remote, default):
    table.remote = table.root / "other.git"
    git(table.root, "init", "--bare", "-b", "main", f"--object-format={remote}", table.remote)
    monkeypatch.setenv("GIT_DEFAULT_HASH", default)
    table.host(seats=2).join("Ada")
    assert len(table.advance().turns) == 1 and table.pushed_turns() == 2


def test_a_repository_of_the_users_with_another_hash_is_named_as_the_cause_and_kept(table):
    table.host()
    (table.folder / ".git").rename(table.root / "clone.git")
    git(table.folder, "init", "--object-format=sha256")
    git(table.folder, "remote", "add", "origin", table.remote)
    assert [error.code for error in table.try_sync().errand.errors] == ["git-hash"]
    (table.folder / ".git").rename(table.root / "sha256.git")
    (table.clone() / ".git").rename(table.folder / ".git")
    table.join("Ada")
    assert table.advance().turns


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("ERROR: Permission to ada/friday.git denied to bo.", "git-rejected"),
        (
            "ERROR: The key you are authenticating with has been marked as read only.",
            "git-rejected",
        ),
        ("git@example.org: Permission denied (publickey).", "git-login"),
        ("ERROR: Repository not found.", "git-unreachable"),
    ],
)
def test_the_servers_reason_is_shown_and_not_sshs_chatter(table, monkeypatch, said, code):
    table.host()
    ssh = write_script(table.root / "ssh", f'echo "{NEW_HOST}" >&2; echo "{said}" >&2; exit 1')
    monkeypatch.setenv("GIT_SSH", str(ssh))
    git(table.folder, "remote", "set-url", "origin", "nowhere.invalid:game.git")
    [error] = table.try_sync().errand.errors
    assert error.code == code and said in error.message and "Permanently" not in error.message


def test_a_clone_of_another_users_is_refused_by_that_name(table, monkeypatch):
    table.host()
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    [error] = table.try_sync().errand.errors
    assert error.code == "git-owner" and str(table.folder) in error.message
    assert "safe.directory" in error.hint


def test_no_hook_in_the_config_is_run(table):
    """git has such hooks from 2.54 on; CI runs this with one that does."""
    table.host().folder_of("Ada")
    trap = write_script(table.root / "trap", f"touch '{table.root}/sprung'; exit 1")
    for folder in table.folders.values():
        git(folder, "config", "hook.a=b.c.command", trap)
        for event in ("pre-push", "reference-transaction", "post-index-change"):
            git(folder, "config", "--add", "hook.a=b.c.event", event)
    table.join("Ada")
    assert table.advance().turns and not (table.root / "sprung").exists()
