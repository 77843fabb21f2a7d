"""The manual is run: each page's `console` blocks in order, in an empty folder."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import PBEM, needs

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"([^\n]*)\n\n```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def script_of(page):
    """The commands, and each YAML block whose file is named at the end of the line before it."""
    lines = []
    for lead, language, text in BLOCK.findall(page.read_text("utf-8")):
        if language == "yaml" and (named := re.search(r"`([\w-]+\.yaml)`:$", lead)):
            lines.append(f"cat > {named[1]} <<'END'\n{text}END")
        if language == "console":
            lines += re.findall(r"^\$ ((?:.*\\\n)*.*)", text, re.MULTILINE)
    # The figures come from long runs; a few games show that the command is right.
    return re.sub(r"--games \d+", "--games 3", "\n".join(lines))


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```console" in page.read_text("utf-8")],
    ids=lambda p: p.name,
)
def test_the_commands_run(page, tmp_path):
    script = script_of(page)
    for program, package in (("age", "age"), ("ssh-keygen", "openssh-client"), ("git", "git")):
        if re.search(rf"(^|[ |(]){program} ", script, re.MULTILINE):
            needs(program, package)
    path = f"{Path(PBEM).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {"PATH": path, "TMPDIR": str(tmp_path), "HOME": str(tmp_path)}
    done = subprocess.run(
        [needs("bash"), "-exo", "pipefail", "-c", script],
        cwd=tmp_path,
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-1500:] + done.stderr[-1500:]
    assert "+ pbem " in done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for target, heading in re.findall(
        r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_python_example_runs(tmp_path, monkeypatch):
    blocks = BLOCK.findall((ROOT / "docs/compatibility.md").read_text("utf-8"))
    (example,) = [text for _, language, text in blocks if language == "python"]
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert (tmp_path / "club/turns/0004.yaml").exists()
