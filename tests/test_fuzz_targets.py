"""The fuzz targets in bench/ still fit the code. A stand-in for atheris gives each a few inputs."""

import runpy
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

TARGETS = sorted((Path(__file__).parents[1] / "bench/fuzz").glob("*.py"))
INPUTS = [b"", b"play 7H", bytes(range(120, 152))]


@pytest.mark.parametrize("target", TARGETS, ids=lambda path: path.stem)
def test_it_runs(target, tmp_path, monkeypatch):
    given, results = [], []
    atheris = SimpleNamespace(
        instrument_imports=lambda include: nullcontext(),
        Setup=lambda arguments, one_input: given.append(one_input),
        Fuzz=lambda: results.extend(map(given[0], INPUTS)),
    )
    monkeypatch.setitem(sys.modules, "atheris", atheris)
    monkeypatch.setattr(sys, "argv", [target.name, str(tmp_path)])
    runpy.run_path(str(target), run_name="__main__")
    assert len(results) == len(INPUTS)
