"""Where notifications go. A URL is a secret: it is stored in the home, and never shown."""

from hashlib import sha256

from pbem.engine.model import Model
from pbem.errors import PbemError
from pbem.storage.home import Home

_TARGETS = "notify.json"


class Target(Model, frozen=True):
    url: str
    service: str
    """What to call it instead: `Discord`."""
    game: str | None = None
    """The id of its one game, or None for every game."""
    only_me: bool = False
    """It is no table's channel, even in a game that the user referees."""

    @property
    def id(self) -> str:
        """Two targets with one URL share it, so no game tells that URL anything twice."""
        return sha256(self.url.encode()).hexdigest()[:16]


def has_targets(home: Home) -> bool:
    """Cheap, so that a command need load nothing for a user who has set none."""
    return (home.path / _TARGETS).exists()


def stored_targets(home: Home) -> list[Target]:
    return home.read(_TARGETS, list[Target]) or []


def targets_of(targets: list[Target], game_id: str) -> list[Target]:
    """Where a URL is set both for this game and for all, the game's own setting counts."""
    fitting = [each for scope in (None, game_id) for each in targets if each.game == scope]
    return list({each.id: each for each in fitting}.values())


def add_target(home: Home, target: Target) -> None:
    others = [
        each for each in stored_targets(home) if (each.id, each.game) != (target.id, target.game)
    ]
    home.write(_TARGETS, [*others, target])


def remove_targets(home: Home, which: str) -> None:
    """`which` is a place in the list, from 1, or a URL, or `all`."""
    targets = stored_targets(home)
    places = enumerate(targets, 1)
    removed = [each for place, each in places if which.strip() in (str(place), each.url, "all")]
    if not removed:
        message = "No such notification is set."
        raise PbemError("unknown-notification", message, "`pbem notify` lists them, by number.")
    home.write(_TARGETS, [each for each in targets if each not in removed])
