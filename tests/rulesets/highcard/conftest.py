"""Makes this folder's package look installed, as `pip install -e` would."""

import tomllib
from pathlib import Path

import pytest

from pbem.rulesets import added_rulesets

FOLDER = Path(__file__).parent


@pytest.fixture(autouse=True)
def site(monkeypatch, tmp_path_factory):
    """The folder of its metadata."""
    project = tomllib.loads((FOLDER / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    info = tmp_path_factory.mktemp("site") / f"{project['name']}-{project['version']}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    lines = []
    for group, points in project["entry-points"].items():
        lines += [f"[{group}]", *(f"{name} = {value}" for name, value in points.items())]
    (info / "entry_points.txt").write_text("\n".join(lines) + "\n")
    monkeypatch.syspath_prepend(FOLDER)
    monkeypatch.syspath_prepend(info.parent)
    added_rulesets.cache_clear()
    yield info
    added_rulesets.cache_clear()
