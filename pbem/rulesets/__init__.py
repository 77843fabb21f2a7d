"""The registry of rulesets, by name and revision."""

from importlib import import_module

from pbem.engine.ruleset import AnyRuleset
from pbem.errors import PbemError, quoted, suggestion

# Each module has a RULESET. It is imported on demand, so that one game costs the other nothing.
REGISTRY = {
    ("eleusis", 1): "pbem.rulesets.eleusis.ruleset",
    ("discard", 1): "pbem.rulesets.discard.ruleset",
}


def find_ruleset(name: str, revision: int | None = None) -> AnyRuleset:
    """The ruleset of a stored game, or without a revision the newest, for a new game."""
    if revision is None:
        revisions = [number for known, number in REGISTRY if known == name.casefold()]
        if not revisions:
            names = dict.fromkeys(known for known, _ in REGISTRY)
            raise PbemError(
                "unknown-game", f"There is no game called {quoted(name)}.", suggestion(name, names)
            )
        revision = max(revisions)
    name = name.casefold()
    if (name, revision) not in REGISTRY:
        raise PbemError(
            "upgrade",
            f"This game follows revision {revision} of {quoted(name)}, which this pbem lacks.",
            "Upgrade pbem.",
        )
    ruleset: AnyRuleset = import_module(REGISTRY[name, revision]).RULESET
    return ruleset
