"""Settings that someone has edited by hand."""

import pytest

from pbem.errors import PbemError
from pbem.storage.home import Home

FOLDERS = '["Café\xa0club"]\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_read_the_same_however_notepad_saved_them(tmp_path, encoding):
    (tmp_path / "keys.json").write_bytes(FOLDERS.encode(encoding))
    assert Home(tmp_path).read("keys.json", list[str]) == ["Café\xa0club"]


def test_settings_in_a_code_page_are_refused_by_name(tmp_path):
    (tmp_path / "keys.json").write_bytes(FOLDERS.encode("cp1252"))
    with pytest.raises(PbemError, match=r"keys\.json is damaged.*utf-8"):
        Home(tmp_path).read("keys.json", list[str])
