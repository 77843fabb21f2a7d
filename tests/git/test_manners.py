"""sync is a guest in the user's repository, and runs where nobody can answer a question."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from pbem.git.program import without_password
from pbem.sync import games
from tests.support.clones import git, write_script
from tests.support.club import REFEREE, Club

OWN = ("turns/", "moves/", "game.yaml", ".gitattributes")


@pytest.mark.parametrize("name", [REFEREE, "Ada"])
def test_the_users_own_work_stays_as_it_is_and_at_home(table, name):
    table.begin()
    folder = table.folder_of(name)
    with table.meddling() as clone:
        (clone / "README.md").write_text("ours")
    table.sync(name)
    (folder / "README.md").write_text("stashed")
    git(folder, "stash")
    (folder / "README.md").write_text("edited")
    (folder / "staged.txt").write_text("staged")
    git(folder, "add", "staged.txt")
    (folder / "rule.yaml").write_text("rule: secret")
    (folder / "moves").mkdir(exist_ok=True)
    (folder / "moves/key").write_bytes(table.own_key(name).path.read_bytes())
    (folder / "moves/.pbem-unfinished-1").write_text("half a move")
    config = (folder / ".git/config").read_bytes()

    table.play(2)
    table.sync(name)
    status = git(folder, "status", "--porcelain").splitlines()
    assert set(status) - {"?? moves/"} == {" M README.md", "A  staged.txt", "?? rule.yaml"}
    assert (folder / "README.md").read_text() == "edited"
    assert "stashed" in git(folder, "stash", "show", "--patch")
    assert (folder / ".git/config").read_bytes() == config
    ever = set(git(table.remote, "log", "--format=", "--name-only").split())
    assert {path for path in ever if not path.startswith(OWN)} == {"README.md"}
    assert not ever & {"moves/key", "moves/.pbem-unfinished-1"}


@pytest.mark.parametrize("branching", [(), ("switch", "-c", "mine"), ("switch", "--detach")])
def test_a_commit_of_the_users_is_neither_pushed_nor_moved(table, branching):
    table.begin()
    folder = table.folder_of("Ada")
    if branching:
        git(folder, *branching)
    (folder / "diary.txt").write_text("I think it is about primes")
    git(folder, "add", "diary.txt")
    git(folder, "commit", "--message", "Diary")
    head = git(folder, "rev-parse", "HEAD")
    table.play(2)
    assert table.sync("Ada").news.newest == table.newest
    assert git(folder, "rev-parse", "HEAD") == head and "diary.txt" not in table.pushed()


def test_plain_git_and_sync_take_turns_even_after_a_commit_that_was_never_pushed(table):
    table.begin()
    folder = table.folder_of("Ada")
    git(folder, "pull", "--ff-only")
    table.sign("Ada")
    git(folder, "add", "moves")
    git(folder, "commit", "--message", "My move")
    table.bot("Bo")
    table.sync("Ada")
    assert git(folder, "status", "-sb") == "## main...origin/main"
    git(table.folder, "pull")
    out = table.cli(REFEREE, "advance").out
    assert "Ada gave" in out and "Nothing is pushed yet" in out


def test_no_hook_signer_or_filter_of_the_users_is_run(table):
    trap = write_script(table.root / "trap", f"touch '{table.root}/sprung'; exit 1")
    for hook in ("pre-commit", "pre-push", "reference-transaction", "post-index-change"):
        write_script(table.root / "hooks" / hook, str(trap))
    table.host()
    for seat in table.game.seats:
        table.folder_of(seat)
    with table.meddling() as clone:
        (clone / ".gitattributes").write_text("* filter=trap\n")
    git(table.remote, "config", "core.hooksPath", "hooks")
    table.settings.write_text(
        f"[core]\nhooksPath={table.root}/hooks\nautocrlf=true\nfsmonitor={trap}\n"
        f"[commit]\ngpgSign=true\n[push]\ngpgSign=true\n[gpg]\nprogram={trap}\n"
        f'[filter "trap"]\nclean={trap}\nsmudge={trap}\nrequired=true\n'
    )
    for seat in table.game.seats:
        table.join(seat)
    assert table.advance().newest.in_round and table.sync("Ada").errand.notes == []
    assert not (table.root / "sprung").exists()


def test_commits_bear_the_users_name_only_if_git_has_one_and_never_the_move(table):
    table.begin()
    assert git(table.remote, "log", "-1", "--format=%an %s") == "pbem Turn 4"
    table.settings.write_text("[user]\nname=Ada L\nemail=ada@example.org\n")
    table.bot("Ada")
    assert git(table.remote, "log", "-1", "--format=%an: %B") == "Ada L: A move by Ada"


def test_a_locked_index_does_not_stop_the_game(table):
    table.begin()
    table.bot("Ada")
    (table.folder / ".git/index.lock").touch()
    assert "your branch is not" in table.sync().errand.notes[0]
    assert table.pushed_turns() == 6
    (table.folder / ".git/index.lock").unlink()
    table.sync()
    assert git(table.folder, "status", "-sb") == "## main...origin/main"


def test_a_game_inside_another_repository_is_not_that_repository(table, monkeypatch):
    outer = table.clone()
    monkeypatch.setenv("GIT_DIR", str(outer / ".git"))
    club = Club(outer).host()
    club.join("Ada")
    synced = games.sync(club.machine(REFEREE), club.folder)
    assert len(synced.sitting.turns) == 1 and not (synced.carried or synced.errand.errors)
    monkeypatch.delenv("GIT_DIR")
    assert git(table.remote, "for-each-ref") == ""


def test_the_game_follows_a_branch_that_was_renamed(table):
    table.begin()
    git(table.remote, "branch", "--move", "main", "trunk")
    table.play(1)
    assert git(table.remote, "branch", "--format=%(refname:short)") == "trunk"
    assert table.pushed_turns() == table.newest.number + 1


class AsksForPassword(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(401)
        self.send_header("WWW-Authenticate", 'Basic realm="games"')
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.mark.parametrize("user", ["", "ada:hunter2@"])
def test_no_password_is_asked_for_without_a_terminal_and_none_is_shown(table, monkeypatch, user):
    table.host()
    asker = write_script(table.root / "askpass", f"touch '{table.root}/asked'; echo x")
    for name in ("GIT_ASKPASS", "SSH_ASKPASS"):
        monkeypatch.setenv(name, str(asker))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    table.settings.write_text(f"[core]\naskPass={asker}\n")
    with HTTPServer(("127.0.0.1", 0), AsksForPassword) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        url = f"http://{user}127.0.0.1:{server.server_port}/game.git"
        git(table.folder, "remote", "set-url", "origin", url)
        ran = table.cli(REFEREE, "sync", "--json")
        server.shutdown()
    assert ran.json["error"]["code"] == "git-login" and "hunter2" not in ran.out
    assert not (table.root / "asked").exists()


def test_ssh_has_no_way_to_ask_and_is_given_up_on_when_it_hangs(table, monkeypatch):
    table.host()
    seen = table.root / "seen"
    ssh = f"(true </dev/tty && echo terminal; echo $SSH_ASKPASS_REQUIRE) >'{seen}'; sleep 600"
    monkeypatch.setenv("GIT_SSH", str(write_script(table.root / "ssh", ssh)))
    monkeypatch.setenv("PBEM_GIT_TIMEOUT", "2")
    git(table.folder, "remote", "set-url", "origin", "nowhere.invalid:game.git")
    [error] = table.try_sync().errand.errors
    assert error.code == "git-unreachable" and "no answer in 2 seconds" in error.message
    assert seen.read_text() == "never\n"


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://ada:hunter2@example.org/a@b", "https://example.org/a@b"),
        ("https://token@example.org/a", "https://example.org/a"),
        ("ssh://git@example.org:22/a", "ssh://git@example.org:22/a"),
        ("git@example.org:a", "git@example.org:a"),
    ],
)
def test_a_url_is_shown_without_its_secret(url, shown):
    assert without_password(url) == shown
