"""The one strict reader of YAML. Every scalar is text, so a player may be called `No`."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import yaml
from msgspec import Struct

from pbem.documents.text import decode
from pbem.documents.tree import Place, Tree
from pbem.documents.typed import Misfit, from_tree
from pbem.documents.yaml_faults import explained
from pbem.engine.model import FORBIDDEN
from pbem.errors import PbemError, quoted

T = TypeVar("T")

MAX_BYTES = 1024 * 1024
"""The largest file of any kind. A turn is some tens of kilobytes."""
MAX_WRITTEN_BYTES = 64 * 1024
"""The largest game, rule, key or move file."""
MAX_DEPTH = 16
MAX_VALUES = 100_000

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FENCE = re.compile("^```[a-z]*$", re.MULTILINE)
_SMART_QUOTES = "“”‘’„«»"
_QUOTE_IT = "Put the value in straight quotes."
_WRONG_FILE = "Check that it is the right file."
_TOO_DEEP = f"It is nested more than {MAX_DEPTH} deep.", _WRONG_FILE, "too-deep"


class Written(Struct, frozen=True):
    """A file that a person wrote, with the line of every value."""

    source: str
    tree: Tree
    lines: dict[Place, int]

    def typed(self, model: type[T]) -> T:
        with self.located():
            return from_tree(self.tree, model)

    @contextmanager
    def located(self) -> Iterator[None]:
        """Adds the file's name and the line to an error about one of its values."""
        try:
            yield
        except Misfit as error:
            places = (error.place[:length] for length in range(len(error.place), 0, -1))
            line = next((self.lines[place] for place in places if place in self.lines), None)
            where = f"{self.source}, line {line}" if line else self.source
            raise PbemError(error.code, f"{where}: {error.message}", error.hint) from None


def load_written(data: bytes, source: str) -> Written:
    """Read a person's file: text is composed (NFC), and a key with no value is left out."""
    builder = _WrittenBuilder(_text_of(data, source, MAX_WRITTEN_BYTES), source)
    return Written(source, builder.build(), builder.lines)


def load_tree(data: bytes, source: str, most_bytes: int = MAX_BYTES) -> Tree:
    """Read a signed file, changing none of its values."""
    return _Builder(_text_of(data, source, most_bytes), source).build()


def too_large(source: str, most_bytes: int) -> PbemError:
    return PbemError(
        "too-large",
        f"{source} is larger than the limit of {most_bytes // 1024} KiB.",
        _WRONG_FILE,
    )


def _text_of(data: bytes, source: str, most_bytes: int) -> str:
    if len(data) > most_bytes:
        raise too_large(source, most_bytes)
    text = decode(data, source)
    # A file that was copied from a chat may still be in its code fence.
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


class _Builder:
    """Builds the tree from parser events, since composing deep nesting crashes the C loader."""

    def __init__(self, text: str, source: str) -> None:
        self.text = text
        self.source = source
        self.values = 0

    def build(self) -> Tree:
        try:
            self.next_event = _PARSER(self.text).get_event
            return self.only_document()
        except yaml.YAMLError as error:
            if isinstance(error, yaml.MarkedYAMLError) and "nesting" in (error.problem or ""):
                # The scanner reads ahead, and can meet its own limit before an event meets ours.
                raise self.error(error.problem_mark, *_TOO_DEEP) from None
            raise explained(error, self.text, self.source) from None

    def only_document(self) -> Tree:
        tree = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                if tree is not None:
                    raise self.error(
                        event.start_mark, "A second document begins.", "Keep one to a file."
                    )
                tree = self.value(event, ())
        if tree is None:
            raise PbemError("empty-file", f"{self.source} is empty.", "Check that it was saved.")
        return tree

    def value(self, event: Any, place: Place) -> Tree:
        self.values += 1
        if event.anchor or event.tag:
            raise self.error(
                event.start_mark, "Tags (!), anchors (&) and aliases (*) are not read.", _QUOTE_IT
            )
        if self.values > MAX_VALUES:
            reason = f"There are more than {MAX_VALUES:,} values."
            raise self.error(event.start_mark, reason, _WRONG_FILE, "too-large")
        if type(event) is yaml.ScalarEvent:
            return self.scalar(event)
        if len(place) >= MAX_DEPTH:
            raise self.error(event.start_mark, *_TOO_DEEP)
        return self.items(place) if type(event) is yaml.SequenceStartEvent else self.entries(place)

    def scalar(self, event: Any) -> str:
        text: str = event.value
        if found := FORBIDDEN.search(text):
            what = "a tab" if found[0] == "\t" else f"the control code {found[0]!a}"
            raise self.error(
                event.start_mark, f"The text holds {what}.", "Use a space instead.", "bad-text"
            )
        return text

    def items(self, place: Place) -> list[Tree]:
        items: list[Tree] = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.value(event, (*place, len(items))))
        return items

    def entries(self, place: Place) -> dict[str, Tree]:
        entries: dict[str, Tree] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            if not isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
                raise self.error(
                    event.start_mark, "A list or a map stands where a key should.", _QUOTE_IT
                )
            key = self.key(event, place)
            if key in entries:
                reason = f"The key {quoted(key)} is given twice."
                raise self.error(
                    event.start_mark, reason, "Remove one of the two.", "duplicate-key"
                )
            entries[key] = self.value(self.next_event(), (*place, key))
        return entries

    def key(self, event: Any, place: Place) -> str:
        key: str = self.value(event, place)
        return key

    def error(self, mark: Any, reason: str, hint: str, code: str = "bad-yaml") -> PbemError:
        return PbemError(code, f"{self.source}, line {mark.line + 1}: {reason}", hint)


class _WrittenBuilder(_Builder):
    def __init__(self, text: str, source: str) -> None:
        super().__init__(text, source)
        self.lines: dict[Place, int] = {}

    def value(self, event: Any, place: Place) -> Tree:
        self.lines.setdefault(place, event.start_mark.line + 1)
        return super().value(event, place)

    def key(self, event: Any, place: Place) -> str:
        key = super().key(event, place)
        self.lines[(*place, key)] = event.start_mark.line + 1
        return key

    def scalar(self, event: Any) -> str:
        text = unicodedata.normalize("NFC", super().scalar(event)).strip()
        if not event.style and text and {text[0], text[-1]} <= set(_SMART_QUOTES):
            reason = f"{quoted(text)} is in smart quotes, which YAML takes as part of the text."
            raise self.error(event.start_mark, reason, "Use straight quotes, or none.")
        return text

    def entries(self, place: Place) -> dict[str, Tree]:
        return {key: value for key, value in super().entries(place).items() if value != ""}
