"""Typed access to an archive's notes. Each feature declares its own kind beside its code."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from pbem.storage.archive import Archive

T = TypeVar("T")


class NoteKind(Struct, Generic[T], frozen=True):
    """Named values of one type, in a journal or a record.

    `kind` is stored in users' files, so a released one keeps its spelling.
    """

    kind: str
    model: type[T]

    def get(self, archive: Archive, name: str) -> T | None:
        return archive.note(self.kind, name, self.model)

    def all(self, archive: Archive) -> dict[str, T]:
        """By name, in the order of their last writing."""
        return archive.notes(self.kind, self.model)

    def set(self, archive: Archive, name: str, value: T) -> None:
        archive.set_note(self.kind, name, value)

    def drop(self, archive: Archive, names: Sequence[str]) -> None:
        archive.drop_notes(self.kind, names)
