"""The registry of rulesets, by name and revision: pbem's own, and those of other packages."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from pbem.engine.defaults import with_defaults
from pbem.engine.ruleset import AnyRuleset, Ruleset
from pbem.errors import PbemError, quoted, suggestion

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

# Each module has a RULESET. It is imported on demand, so that one game costs the other nothing.
REGISTRY = {
    ("eleusis", 1): "pbem.rulesets.eleusis.ruleset",
    ("eleusis", 2): "pbem.rulesets.eleusis.revision2",
    ("discard", 1): "pbem.rulesets.discard.ruleset",
    ("discard", 2): "pbem.rulesets.discard.revision2",
}
ENTRY_POINT_GROUP = "pbem.rulesets"


def find_ruleset(name: str, revision: int | None = None) -> AnyRuleset:
    """The ruleset of a stored game, or without a revision the newest, for a new game."""
    name = name.casefold()
    known = REGISTRY if (name, 1) in REGISTRY else {**REGISTRY, **added_rulesets()}
    revisions = [number for game, number in known if game == name]
    if revision is None and not revisions:
        hint = suggestion(name, dict.fromkeys(game for game, _ in known))
        raise PbemError("unknown-game", f"There is no game called {quoted(name)}.", hint)
    if revision is not None and revision not in revisions:
        hint = "Install or upgrade the package that has it: ask the host which."
        raise PbemError(
            "upgrade",
            f"This game follows revision {revision} of {quoted(name)}, which this pbem lacks.",
            "Upgrade pbem." if (name, 1) in REGISTRY else f"{hint} Upgrade pbem too.",
        )
    key = name, revision or max(revisions)
    return _built_in(key) if key in REGISTRY else _load(added_rulesets()[key], key)


@cache
def added_rulesets() -> "dict[tuple[str, int], EntryPoint]":
    """The entry points of other packages. `NAME` is a game's revision 1, and `NAME.2` its next.

    Finding them takes longer than most commands do, so it is not done for a built-in game.
    """
    from importlib.metadata import entry_points

    found = {}
    for point in entry_points(group=ENTRY_POINT_GROUP):
        name, _, revision = point.name.casefold().partition(".")
        if (name, 1) not in REGISTRY and (revision or "1").isdecimal():
            found[name, int(revision or 1)] = point
    return found


@cache
def _built_in(key: tuple[str, int]) -> AnyRuleset:
    return with_defaults(import_module(REGISTRY[key]).RULESET)


@cache
def _load(point: "EntryPoint", key: tuple[str, int]) -> AnyRuleset:
    hint = "Upgrade that package, or tell its author."
    try:
        ruleset = point.load()
    except Exception as error:
        message = f"The game {quoted(key[0])} cannot be loaded from {point.value}: {error!r}."
        raise PbemError("broken-game", message, hint) from error
    if not isinstance(ruleset, Ruleset) or (ruleset.name, ruleset.revision) != key:
        message = f"{point.value} is not the ruleset of {quoted(key[0])}, revision {key[1]}."
        raise PbemError("broken-game", message, hint)
    return with_defaults(ruleset)
