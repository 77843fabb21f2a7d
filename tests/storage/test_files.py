from pathlib import Path

import pytest

from pbem.errors import PbemError
from pbem.storage.files import write_whole


@pytest.fixture
def held_open(monkeypatch):
    """As on Windows, renaming fails as many times as the list has items."""
    refusals, rename = [], Path.replace

    def replace(source, target):
        if refusals:
            raise refusals.pop()
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    return refusals


def test_a_write_outlasts_a_virus_scanner(tmp_path, held_open):
    held_open += [PermissionError(13, "Access is denied")] * 2
    write_whole(tmp_path / "turn", b"new")
    assert (tmp_path / "turn").read_bytes() == b"new"


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, held_open):
    (tmp_path / "turn").write_bytes(b"old")
    held_open += [PermissionError(13, "Access is denied")] * 99
    with pytest.raises(PbemError, match="Access is denied"):
        write_whole(tmp_path / "turn", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
