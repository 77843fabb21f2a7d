import os
import plistlib
import re
import shutil
import subprocess
from datetime import timedelta
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pbem.host.timers.task_scheduler import TaskScheduler
from pbem.host.timers.timer import Job
from pbem.mail.servers.account import Account, Server, store_account
from tests.support.club import REFEREE, pbem
from tests.support.programs import needs

ODD = 'Ada\'s "games" 100% $HOME %h \\% \\\\ é'
SYSTEMD_ANALYZE = shutil.which("systemd-analyze")


def beside(program, ending):
    return Path(f"{program}.{ending}")


def as_cron_runs_it(line):
    """crontab(5): the command ends at the first % that no backslash escapes."""
    command = line.split(" ", 5)[5]
    assert not re.search(r"(?<!\\)%", command) and "\\\\" not in command
    return ["/bin/sh", "-c", command.replace("\\%", "%")]


def test_the_cron_line_referees_with_a_locked_key_from_an_odd_home(club, timers, monkeypatch):
    club.host().join("Ada")
    club.own_key(REFEREE).path.write_bytes(club.key(REFEREE).file_text(b"open sesame"))
    home = club.machine(REFEREE).home.path.rename(club.root / ODD)
    table = beside(timers("crontab"), "table")
    assert "cannot ask for the passphrase" in pbem("schedule", "on", home=home).out.replace(
        "\n ", ""
    )
    monkeypatch.setenv("PBEM_PASSPHRASE_COMMAND", "echo open sesame")
    monkeypatch.setenv("PBEM_MAIL_PASSWORD", "hunter2")
    assert pbem("schedule", "on", "--json", home=home).json["warnings"] == []
    assert "hunter2" not in (home / "schedule.json").read_text() + table.read_text()

    [line] = table.read_text().splitlines()
    assert line.startswith("*/10 * * * * ")
    (club.root / "pbem.py").write_text("raise SystemExit('not the real one')")
    bare = {"PBEM_NOW": club.now.isoformat()}
    done = subprocess.run(as_cron_runs_it(line), env=bare, cwd=club.root, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert club.newest.number == 1
    assert "Turn 1: Ada joins." in (home / "schedule.log").read_text()
    assert "went well" in pbem("schedule", "status", home=home).out


def test_the_rest_of_a_crontab_keeps_its_bytes_and_each_home_has_its_own_line(timers, tmp_path):
    table, mine = beside(timers("crontab"), "table"), b"# caf\xe9\r\n\nMAILTO=''\n@daily backup\n"
    table.write_bytes(mine)
    for home, every in (("a", "5 minutes"), ("b", "1 hour"), ("a", "7min")):
        assert pbem("schedule", "on", "--every", every, home=tmp_path / home).status == 0
    added = table.read_bytes().removeprefix(mine).splitlines()
    assert [line.split()[0] for line in added] == [b"0", b"*/7"]
    (tmp_path / "b/schedule.json").unlink()
    for home in "ab":
        assert "are off" in pbem("schedule", "off", home=tmp_path / home).out
    assert table.read_bytes() == mine
    assert "No syncs were" in pbem("schedule", "off", home=tmp_path / "a").out


def test_a_crontab_that_cannot_be_read_is_not_overwritten(timers):
    crontab = timers("crontab")
    beside(crontab, "table").write_text("@daily backup\n")
    beside(crontab, "broken").touch()
    error = pbem("schedule", "on", "--json").json["error"]
    assert error["code"] == "timer-failed" and "cannot open the spool" in error["message"]
    assert beside(crontab, "table").read_text() == "@daily backup\n"
    assert pbem("schedule", "status", "--json").json["timer"] is None


def test_systemd_is_preferred_and_changing_the_timer_leaves_one_job(timers, tmp_path):
    table, systemctl = beside(timers("crontab"), "table"), timers("systemctl")
    units = tmp_path / "user/.config/systemd/user"
    assert pbem("schedule", "on", "--json").json["timer"] == "systemd"
    assert sorted(path.suffix for path in units.iterdir()) == [".service", ".timer"]
    assert pbem("schedule", "on", "--timer", "cron", "--json").json["on"]
    assert not (list(units.iterdir()) or beside(systemctl, "on").exists())

    beside(systemctl, "broken").touch()
    assert "Access denied" in pbem("schedule", "on").err
    assert not list(units.iterdir())
    assert pbem("schedule", "status", "--json").json["timer"] == "cron"
    table.unlink()
    assert "no longer has the job" in pbem("schedule", "status").out


def test_systemd_itself_reads_the_units(timers, tmp_path):
    analyze = SYSTEMD_ANALYZE or needs("systemd-analyze", "systemd")
    timers("systemctl")
    assert pbem("schedule", "on", home=tmp_path / ODD).status == 0
    units = sorted((tmp_path / "user/.config/systemd/user").iterdir())
    variables = {**os.environ, "XDG_RUNTIME_DIR": str(tmp_path)}
    command = [analyze, "--user", "--man=no", "verify", *units]
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert done.returncode == 0 and "pbem-sync" not in done.stderr
    escaped = r'''/Ada's \"games\" 100%% $$HOME %%h \\%% \\\\ é"'''
    assert units[0].read_text().rstrip().endswith(escaped)


def test_launchd_is_given_the_words_as_they_are(timers, tmp_path):
    launchctl = timers("launchctl")
    for _ in range(2):
        assert pbem("schedule", "on", "--timer", "launchd", home=tmp_path / ODD).status == 0
    [file] = (tmp_path / "user/Library/LaunchAgents").iterdir()
    agent = plistlib.loads(file.read_bytes())
    assert (agent["Label"], agent["StartInterval"]) == (file.stem, 600)
    assert agent["ProgramArguments"][-3:] == ["schedule", "run", str(tmp_path / ODD)]
    assert pbem("schedule", "off", home=tmp_path / ODD).status == 0
    calls = beside(launchctl, "calls").read_text().splitlines()
    domain = f"gui/{os.getuid()}"
    once = [f"bootstrap {domain} {file}", f"bootout {domain}/{file.stem}"]
    assert [call for call in calls if call.startswith("boot")] == once * 2
    assert not file.exists()


def test_task_scheduler_is_given_xml_and_no_path_that_it_would_misread(timers, tmp_path):
    schtasks = timers("schtasks")
    words = (r"C:\Program Files\pythonw.exe", "run", r"C:\Zoë & O'Neil\100% pbem")
    TaskScheduler().install(Job("pbem-sync", words, 10))
    task = ElementTree.parse(beside(schtasks, "xml"))
    assert task.findtext(".//{*}Command") == r'"C:\Program Files\pythonw.exe"'
    assert task.findtext(".//{*}Arguments") == r'''run "C:\Zoë & O'Neil\100% pbem"'''
    assert task.findtext(".//{*}Interval") == "PT10M"
    ran = pbem("schedule", "on", "--timer", "schtasks", "--json", home=tmp_path / "%TEMP%")
    assert ran.json["error"]["code"] == "bad-path"


@pytest.mark.parametrize(
    ("home", "words", "code"),
    [
        ("home", ["--every", "2 hours"], "bad-duration"),
        ("home", ["--every", "90s"], "bad-duration"),
        ("home", ["--timer", "launchd"], "no-timer"),
        ("two\nlines", [], "bad-path"),
    ],
)
def test_what_no_timer_can_do_is_refused(timers, tmp_path, home, words, code):
    crontab = timers("crontab")
    ran = pbem("schedule", "on", "--json", *words, home=tmp_path / home)
    assert ran.json["error"]["code"] == code
    assert not (beside(crontab, "table").exists() or (tmp_path / home).exists())


def test_a_mailbox_with_no_password_command_is_warned_of(club, timers):
    timers("crontab")
    home, server = club.machine(REFEREE).home, Server("127.0.0.1", 1, "tls")
    store_account(home, Account(address="a@example.org", user="a", imap=server, smtp=server))
    [warning] = pbem("schedule", "on", "--json", home=home.path).json["warnings"]
    assert "mail password" in warning


def test_status_tells_a_referee_when_scheduled_syncs_stop_or_keep_failing(
    club, timers, monkeypatch
):
    timers("crontab")
    # A scheduled run takes on the stored environment.
    monkeypatch.setattr(os, "environ", dict(os.environ))
    club.host().join("Ada")

    def run(*words, name=REFEREE):
        return pbem(*words, home=club.machine(name).home.path, now=club.now)

    home = club.machine(REFEREE).home.path
    run("schedule", "on")
    run("schedule", "on", name="Ada")
    assert run("status", "--json").json.get("warnings", []) == []
    club.now += timedelta(minutes=31)
    assert "No scheduled sync has run since" in run("status").out
    assert run("status", "--json", name="Ada").json.get("warnings", []) == []

    (home / "mail").mkdir()
    (home / "mail/account.json").write_text("{")
    for warnings in (0, 0, 1):
        assert run("schedule", "run", home).status == 1
        assert len(run("status", "--json").json.get("warnings", [])) == warnings
    assert "account.json is damaged" in (home / "schedule.log").read_text()
    (home / "mail/account.json").unlink()
    assert run("schedule", "run", home).status == 0
    assert run("status", "--json").json.get("warnings", []) == []
