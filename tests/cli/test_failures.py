"""Ordinary trouble with streams and paths gets a message, and never a traceback."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")


def in_a_shell(command):
    line = f"{sys.executable} -m pbem {command}"
    return subprocess.run(["bash", "-c", line], capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("status --json >/dev/full", 1, "pbem: Cannot write the output: No space left on device."),
        ("show -C nowhere --json >/dev/full", 1, "pbem: There is no game"),
        ("show -C nowhere 2>/dev/full", 1, ""),
        ("show -C nowhere --json | true", 0, ""),
        ("status <&- >&-", 0, ""),
    ],
)
def test_a_stream_that_is_closed_or_full(command, status, said):
    ran = in_a_shell(command)
    assert (ran.returncode, ran.stderr.startswith(said)) == (status, True)
    assert len(ran.stderr.splitlines()) == (2 if said else 0)


def test_a_loop_of_links_and_a_home_that_is_not_there(club, tmp_path):
    club.host()
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for arguments, named in ((["-C", tmp_path / "loop"], "loop"), (["--key", "~nosuch/k"], "~no")):
        error = club.cli("Ada", "show", *arguments, "--json").json["error"]
        assert (error["code"], named in error["message"]) == ("file-error", True)


def test_ctrl_c_while_the_libraries_load():
    script = (
        "import sys\n"
        "class Interrupt:\n"
        "    def find_spec(self, name, *rest):\n"
        "        if name in ('typer', 'msgspec'): raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupt())\n"
        "from pbem.cli.main import main\n"
        "main()"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (ran.returncode, ran.stderr) == (1, b"")
