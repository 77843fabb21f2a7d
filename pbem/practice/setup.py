"""A game that needs no keys and no folder, set up for practice or a simulation."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from pbem.documents.tree import Tree
from pbem.engine.bots import AnyBot
from pbem.engine.model import Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyRuleset, Document, Library
from pbem.errors import UsageError, quoted, suggestion
from pbem.protocol.game import settled_options


class Setting(Struct, frozen=True):
    ruleset: AnyRuleset
    options: Any
    players: int
    names: tuple[Seat, ...]
    """The game file's players, if it lists as many as are playing."""
    library: Library

    @classmethod
    def of(
        cls,
        ruleset: AnyRuleset,
        library: Library,
        players: int | None = None,
        options: Mapping[str, Tree] | None = None,
    ) -> "Setting":
        """One round, unless the options, spelled as in a game file, say otherwise."""
        count = ruleset.usual_players if players is None else players
        wanted = {**known_options(ruleset, {"rounds": "1"}), **(options or {})}
        return cls(ruleset, settled_options(ruleset, wanted, count), count, (), library)

    def bot(self, name: str) -> AnyBot:
        bots = self.ruleset.bots
        if name.lower() not in bots:
            message = f"{self.ruleset.title} has no bot called {quoted(name)}."
            raise UsageError(message, suggestion(name, bots))
        return bots[name.lower()]


def known_options(ruleset: AnyRuleset, options: Mapping[str, Tree]) -> dict[str, Tree]:
    """Those of the options that this game has."""
    known = ruleset.models.options.__struct_fields__
    return {name: value for name, value in options.items() if name in known}


class SeededLibrary(Struct, frozen=True):
    """The same documents, with entropy that follows from a seed."""

    library: Library
    rng: Rng

    def names(self) -> Sequence[str]:
        return self.library.names()

    def find(self, name: str, model: type[Document]) -> Document | None:
        return self.library.find(name, model)

    def place(self, name: str, keys: Sequence[str]) -> str:
        return self.library.place(name, keys)

    def entropy(self) -> bytes:
        return bytes(self.rng.below(256) for _ in range(32))
