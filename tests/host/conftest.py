"""Stand-ins for the timers' programs, so that no test can touch the user's own."""

import sys

import pytest

from tests.support.clones import write_script

_CRONTAB = """
case "$1" in
  -l) test -e "$0.broken" && echo "cannot open the spool" >&2 && exit 1
      test -e "$0.table" || { echo "no crontab for ada" >&2; exit 1; }
      /bin/cat "$0.table" ;;
  -r) /bin/rm "$0.table" ;;
  -) /bin/cat > "$0.table" ;;
esac
"""
_RECORDER = """
echo "$*" >> "$0.calls"
case "$*" in
  *is-active*|print*|/Query*) test -e "$0.on" ;;
  *enable*|bootstrap*|/Create*)
    test -e "$0.broken" && echo "Access denied" >&2 && exit 1
    test "$1" = /Create && /bin/cp "$6" "$0.xml"
    : > "$0.on" ;;
  *disable*|bootout*|/Delete*) /bin/rm -f "$0.on" ;;
esac
"""


@pytest.fixture
def timers(tmp_path, monkeypatch):
    """Gives a function that installs one stand-in, on a PATH that holds nothing else."""
    programs, user = tmp_path / "bin", tmp_path / "user"
    programs.mkdir()
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setenv("HOME", str(user))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(user / ".config"))
    monkeypatch.setattr(sys, "platform", "linux")

    def install(name):
        return write_script(programs / name, _CRONTAB if name == "crontab" else _RECORDER)

    return install
