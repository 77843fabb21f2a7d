"""A YAML parser's complaint, as the mistake that a person probably made."""

import re

import yaml

from pbem.engine.model import FORBIDDEN
from pbem.errors import PbemError


def explained(error: yaml.YAMLError, text: str, source: str) -> PbemError:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        suspects = (n for n, line in enumerate(lines, 1) if FORBIDDEN.search(line.expandtabs()))
        message = f"{source}, line {next(suspects, 1)}: It holds a control code."
        return PbemError("bad-text", message, "Save it as plain text, in UTF-8.")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    for mark in marks:
        if cause := _likely_cause(lines[min(mark.line, len(lines) - 1)], mark.column):
            break
    else:
        # A quote that is never closed is noticed only at the end of the file.
        mark = marks[-1 if "quoted" in (error.context or "") else 0]
        cause = f"This is not YAML ({error.problem}).", "Check the indentation and the quotes."
    reason, hint = cause
    return PbemError("bad-yaml", f"{source}, line {mark.line + 1}: {reason}", hint)


def _likely_cause(line: str, column: int) -> tuple[str, str] | None:
    if "\t" in line:
        return "YAML does not allow a tab here.", "Use spaces instead."
    if any(quote in line for quote in "“”„"):
        return "These are smart quotes.", "Use straight ones, from a plain text editor."
    found = re.match(r"[ -]{0,40}(\w{1,40}): +(?:[\[{\"'@`%]|.*: )", line)
    if found and column > found.end(1):
        return (
            "YAML reads a bracket, a quote or a colon in this value as its own.",
            f"Write `{found[1]}: >-` and put the value, indented, on the next line.",
        )
    return None
