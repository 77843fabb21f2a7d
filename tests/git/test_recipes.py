"""The recipes in docs/git.md, taken from the page and run."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.clones import git, write_script
from tests.support.club import REFEREE
from tests.support.programs import PBEM, needs

PAGE = (Path(__file__).parents[2] / "docs/git.md").read_text()


def block(language, holding=""):
    [text] = [b for b in re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL) if holding in b]
    return text


def test_actionlint_passes_the_workflow():
    actionlint = needs("actionlint", "actionlint, from conda-forge")
    done = subprocess.run([actionlint, "-"], input=block("yaml"), capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_cron_line_referees_with_a_locked_key_and_is_silent_without_news(table):
    table.host().join("Ada")
    table.own_key(REFEREE).path.write_bytes(table.key(REFEREE).file_text(b"open sesame"))
    home = table.root / "user"
    write_script(home / ".local/bin/pbem", f'exec "{PBEM}" "$@"')
    (home / ".pbem-passphrase").write_text("open sesame\n")
    bare = {"HOME": home, "PATH": os.environ["PATH"], "PBEM_HOME": table.machine(REFEREE).home.path}
    command = block("crontab").split(maxsplit=5)[5]
    for said in ("Turn 1: Ada joins.", ""):
        out = subprocess.check_output(command, shell=True, env=bare, stdin=subprocess.DEVNULL)
        assert out.decode().partition("\n")[2].partition("\n")[0] == said


@pytest.fixture
def run_workflow(table):
    """The Sync step on a fresh machine, with local repositories for the two checkouts."""
    table.host()
    private, work = table.root / "private.git", table.root / "work"
    git(table.root, "init", "--bare", private)
    git(table.root, "clone", private, work)
    journal = work / "home/games" / table.game.id / "journal.sqlite"
    journal.parent.mkdir(parents=True)
    table.machine(REFEREE).home.journal(table.game.id).rename(journal)
    git(work, "add", ".")
    git(work, "commit", "--message", "The journal")
    git(work, "push")
    script = yaml.safe_load(block("yaml"))["jobs"]["sync"]["steps"][-1]["run"]

    def run(decision=""):
        shutil.rmtree(work)
        git(table.root, "clone", private, work / "referee")
        git(table.root, "clone", table.remote, work / "game")
        variables = {
            **os.environ,
            "PATH": f"{Path(PBEM).parent}{os.pathsep}{os.environ['PATH']}",
            "RUNNER_TEMP": str(work),
            "REFEREE_KEY": table.own_key(REFEREE).path.read_text(),
            "REFEREE_PASSPHRASE": "",
            "DECISION": decision,
        }
        return subprocess.run([needs("bash"), "-ec", script], cwd=work, env=variables).returncode

    return run


def test_the_workflow_saves_the_journal_before_it_publishes(table, run_workflow):
    table.join("Ada")
    hook = write_script(table.root / "private.git/hooks/pre-receive", "exit 1")
    assert (run_workflow(), table.pushed_turns()) == (1, 1)
    hook.unlink()
    assert (run_workflow(), table.pushed_turns()) == (0, 2)
    before = table.pushed()
    with table.meddling() as clone:
        git(clone, "rm", "-r", "turns")
    assert (run_workflow(), table.pushed()) == (0, before)
    assert run_workflow("skip Bo --say 'Sorry, Bo'") == 0
    assert table.sync("Ada").news.newest.move.say == "Sorry, Bo"
    assert run_workflow("""skip Cy --say "O'Neil's $(turn)" """) == 0
    table.sync("Ada")
    assert table.show("Ada", 3).turn.move.say == "O'Neil's $(turn)"
    assert run_workflow("skip Ada --say O'Neil") == 0
    assert table.sync("Ada").news.newest.move.say == "O'Neil"
    saved = git(table.root / "private.git", "ls-tree", "-r", "--name-only", "HEAD").split()
    assert {Path(path).parent.name for path in saved} == {"folders", table.game.id}


def test_a_branch_with_commits_of_its_own_is_brought_up_to_date(table):
    table.begin()
    folder = table.folder_of("Ada")
    git(folder, "config", "user.name", "Ada")
    git(folder, "config", "user.email", "ada@example.org")
    git(folder, "commit", "--allow-empty", "--message", "Mine")
    table.play(1)
    table.sign("Ada", "away 2027-03-05")
    table.sync("Ada")
    subprocess.run(block("sh", "git clean"), shell=True, cwd=folder, check=True)
    assert git(folder, "status", "--porcelain") == ""
