"""Setting up a game that needs no keys and no folder, for practice or a simulation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pbem.documents.game_file import GameFile, checked_name, folded
from pbem.documents.tree import Tree
from pbem.documents.typed import from_tree, under
from pbem.engine.model import Seat
from pbem.engine.ruleset import AnyRuleset, Bot, Shelf
from pbem.errors import PbemError, UsageError, quoted, suggestion
from pbem.protocol.game import settled_options
from pbem.rulesets import find_ruleset
from pbem.storage.shelf import game_file_path, read_written, shelf_for

AnyBot = Bot[Any, Any, Any, Any]


@dataclass(frozen=True)
class Setting:
    ruleset: AnyRuleset
    options: Any
    players: int
    names: tuple[Seat, ...]
    """The game file's players, if it lists as many as are playing."""
    shelf: Shelf

    @property
    def has_god(self) -> bool:
        return "rule" in self.ruleset.verbs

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
    written = read_written(game_file_path(game))
    file = written.typed(GameFile)
    ruleset = find_ruleset(file.game)
    with written.located():
        try:
            from_tree(file.options, ruleset.options_model)
        except PbemError as error:
            raise under(error, "options") from None
    names = tuple(checked_name(player.name) for player in file.players)
    if len({folded(name) for name in names}) < len(names):
        raise PbemError("same-name", "Two players have the same name.", "Rename one of them.")
    count = (len(names) or ruleset.usual_players) if players is None else players
    tree = {**(defaults or {}), **file.options, **dict(map(_read_option, options or ()))}
    return Setting(
        ruleset,
        settled_options(ruleset, tree, count),
        count,
        names if len(names) == count else (),
        shelf_for(ruleset.name),
    )


def _read_option(text: str) -> tuple[str, str]:
    name, _, value = (text if "=" in text else text.replace(":", "=", 1)).partition("=")
    if not value.strip():
        raise UsageError(f"The option {quoted(text)} has no value.", "Write it as NAME=VALUE.")
    return name.strip().lower().replace("-", "_"), value.strip()
