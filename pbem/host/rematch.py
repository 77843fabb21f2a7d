"""A new game with the players and settings of an old one."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pbem.documents.game_file import GameFile, Player
from pbem.documents.times import spell_seconds
from pbem.documents.tree import Tree
from pbem.documents.turn import Holder, Settings
from pbem.errors import PbemError
from pbem.host.plans import plan_of
from pbem.player.follower import following
from pbem.protocol.game import Game, settled_options
from pbem.referee.pace import USUAL_ABSENT_AFTER
from pbem.referee.plan import Plan
from pbem.rulesets import find_ruleset
from pbem.storage.keyring import key_among
from pbem.storage.machine import Machine


@dataclass(frozen=True)
class Rematch:
    plan: Plan
    key_file: Path | None
    """The old game's referee key, if it is the user's."""


def rematch(machine: Machine, old: Path, email: str | None = None) -> Rematch:
    """The seats are as they stand in the old game's newest turn. `email` is the new game's."""
    with following(machine, old) as follower:
        game, holders = follower.game, follower.newest.seats
    settings, is_old_format = game.settings, game.format == 1
    own_key = key_among(machine, game.id, [settings.referee])
    if settings.email and not (own_key or email):
        raise PbemError(
            "no-address",
            f"Moves in that game went to its referee's address, {settings.email}.",
            "Give yours, with --email ADDRESS.",
        )
    file = GameFile(
        game=settings.game,
        name=settings.name,
        players=tuple(map(_player, holders)),
        options=_chosen_options(game),
        deadline=_deadline(settings),
        email=settings.email,
        at_once=str(settings.at_once) if settings.at_once else None,
        page=settings.page,
        absent_after=None if is_old_format else _absent_after(settings.absent_after),
    )
    return Rematch(plan_of(file), own_key.path if own_key else None)


def _player(holder: Holder) -> Player:
    """A guest's key and an invitation's belong to one game, so those are made anew."""
    has_own_key = not holder.guest and holder.status != "invited"
    return Player(holder.name, holder.key if has_own_key else None, holder.email, holder.guest)


def _chosen_options(game: Game) -> dict[str, Tree]:
    """Without those at their defaults, which then follow the number of players."""
    assert isinstance(game.settings.options, dict)
    ruleset, players = find_ruleset(game.settings.game), len(game.seats)
    chosen = dict(game.settings.options)
    settled = settled_options(ruleset, chosen, players)
    for name in game.settings.options:
        others = {each: value for each, value in chosen.items() if each != name}
        with suppress(PbemError):
            if settled_options(ruleset, others, players) == settled:
                chosen = others
    return chosen


def _deadline(settings: Settings) -> str | None:
    if settings.deadline_seconds is None:
        return None
    length = spell_seconds(settings.deadline_seconds)
    if settings.deadline_at is None:
        return length
    hour, minute = divmod(settings.deadline_at, 60)
    return f"{length} at {hour:02}:{minute:02} UTC"


def _absent_after(deadlines: int | None) -> str | None:
    return None if deadlines == USUAL_ABSENT_AFTER else str(deadlines or "never")
