"""One expression of a rule, and errors that point into it."""

import ast

from msgspec import Struct

from pbem.errors import PbemError, quoted

SYNTAX = "rule-syntax"
NAME = "rule-name"
TYPE = "rule-type"
LIMIT = "rule-limit"


class ExpressionFault(PbemError):
    """`keys` lead to the expression in a rule file."""

    def __init__(self, keys: tuple[str, ...], code: str, message: str, hint: str) -> None:
        super().__init__(code, message, hint)
        self.keys = keys


class Source(Struct, frozen=True):
    keys: tuple[str, ...]
    """Where the text stands in a rule file: ("rule",), or ("where", "low")."""
    text: str

    @property
    def field(self) -> str:
        return ".".join(self.keys)

    def fault_at(self, start: int, end: int, code: str, reason: str, hint: str) -> PbemError:
        """An error about `text[start:end]`. `reason` carries on a sentence that the piece opens."""
        row = self.text.count("\n", 0, start) + 1
        column = start - self.text.rfind("\n", 0, start)
        place = f"line {row}, column {column}" if "\n" in self.text else f"column {column}"
        piece = quoted(self.text[start:end].replace("\n", " "))
        message = f"In {self.field}, {place}: {piece} {reason}."
        return ExpressionFault(self.keys, code, message, hint)

    def fault(self, node: ast.expr, code: str, reason: str, hint: str) -> PbemError:
        return self.fault_at(*self._span(node), code, reason, hint)

    def excerpt(self, node: ast.expr) -> str:
        """The node as its author wrote it, for a hint; `...` if that is too long to help."""
        start, end = self._span(node)
        text = " ".join(self.text[start:end].split())
        return text if len(text) <= 40 else "..."

    def _span(self, node: ast.expr) -> tuple[int, int]:
        # The parser saw the text on one line, without the space before it.
        indent = len(self.text) - len(self.text.lstrip())
        return indent + node.col_offset, indent + (node.end_col_offset or node.col_offset)
