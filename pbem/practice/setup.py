"""Setting up a game that needs no keys and no folder, for practice or a simulation."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pbem.documents.game_file import checked_name, folded
from pbem.documents.tree import Tree
from pbem.engine.model import Seat
from pbem.engine.ruleset import AnyRuleset, Bot, Library
from pbem.errors import PbemError, UsageError, quoted, suggestion
from pbem.referee.plan import read_options, read_plan
from pbem.storage.library import library_for

AnyBot = Bot[Any, Any, Any, Any]


class Setting(Struct, frozen=True):
    ruleset: AnyRuleset
    options: Any
    players: int
    names: tuple[Seat, ...]
    """The game file's players, if it lists as many as are playing."""
    library: Library

    @property
    def has_god(self) -> bool:
        return "rule" in self.ruleset.notation.verbs

    def bot(self, name: str) -> AnyBot:
        bots = self.ruleset.bots
        if name.lower() not in bots:
            message = f"{self.ruleset.title} has no bot called {quoted(name)}."
            raise UsageError(message, suggestion(name, bots))
        return bots[name.lower()]

    def require_god(self, flag: str) -> None:
        """Refuse a flag about God's rule in a game that has none."""
        if not self.has_god:
            raise UsageError(f"{self.ruleset.title} has no God and no rule.", f"Leave out {flag}.")


def read_setting(
    game: str,
    players: int | None = None,
    options: Sequence[str] | None = None,
    defaults: Mapping[str, Tree] | None = None,
) -> Setting:
    """From a preset or a game file, which overrules `defaults` and yields to `options`."""
    plan = read_plan(game)
    file, ruleset = plan.file, plan.ruleset
    names = tuple(checked_name(player.name) for player in file.players)
    if len({folded(name) for name in names}) < len(names):
        raise PbemError("same-name", "Two players have the same name.", "Rename one of them.")
    count = (len(names) or ruleset.usual_players) if players is None else players
    wanted = {**(defaults or {}), **file.options, **read_options(options)}
    settled = replace(plan, file=replace(file, options=wanted)).options(count)
    seats = names if len(names) == count else ()
    return Setting(ruleset, settled, count, seats, library_for(ruleset.name))
