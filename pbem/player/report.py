"""What a reader sees of a game."""

from pathlib import Path

from msgspec.structs import replace

from pbem.crypto.keys import PrivateKey
from pbem.documents.turn import Turn
from pbem.engine.model import Seat
from pbem.errors import PbemError
from pbem.player.follower import Follower, following
from pbem.player.outbox import Sent, own_moves
from pbem.protocol.game import Game
from pbem.protocol.sealing import open_view
from pbem.render.report import OwnMove, PlayerReport
from pbem.storage.archive import Archive
from pbem.storage.keyring import key_among
from pbem.storage.machine import Machine

MAX_TOLD = 60
"""The most turns that one sight tells of."""
_TOLD_TO_ONLOOKERS = 8


def show(
    machine: Machine, path: Path, number: int | None = None, *, trust: bool = False
) -> PlayerReport:
    """The newest turn, or the one of that number, as the user's key may see it."""
    with following(machine, path, trust=trust) as follower:
        return report_of(follower, number)


def report_of(follower: Follower, number: int | None = None) -> PlayerReport:
    newest = number in (None, follower.newest.number)
    turn = follower.newest if number is None or newest else _earlier_turn(follower, number)
    seat, key, mine, since = None, None, [], turn.number - _TOLD_TO_ONLOOKERS + 1
    if seated := follower.seat_at(turn):
        seat = seated[0].name
        key = seated[1].unlock(follower.machine) if turn.in_round else None
        mine = own_moves(follower, seat, seated[1]) if newest else []
        moved = follower.record.last_move_of(seat, turn.number) or 0
        since = max(moved, turn.number - MAX_TOLD + 1)
    elif newest:
        mine = _own_join(follower)
    sight = report_from(follower.game, follower.record, turn, since, seat, key)
    return replace(sight, own_moves=tuple(mine), warnings=tuple(follower.warnings), newest=newest)


def report_from(
    game: Game, archive: Archive, turn: Turn, since: int, seat: Seat | None, key: PrivateKey | None
) -> PlayerReport:
    """A seat's sight of a turn, from turn `since` on. Without its key, its cards are left out."""
    happened = archive.happenings(since, turn.number)
    reveals = [each.turn for each in happened if each.reveals and each.turn < turn.number]
    view = open_view(game, turn, seat, key) if seat and key and turn.in_round else None
    reveal = archive.turn(reveals[-1]) if reveals else None
    return PlayerReport(game, turn, seat, view, tuple(happened[-MAX_TOLD:]), reveal)


def _earlier_turn(follower: Follower, number: int) -> Turn:
    turn = follower.record.turn(number) if 0 <= number < follower.newest.number else None
    if turn is None:
        hint = f"The newest is {follower.newest.number}."
        raise PbemError("no-such-turn", f"There is no turn {number} here.", hint)
    return turn


def _own_join(follower: Follower) -> list[OwnMove]:
    """Someone who has sent in an invitation holds no seat yet, but should hear how it went."""
    for sent in reversed(follower.record.notes("sent", Sent).values()):
        holder = follower.newest.holder(sent.seat)
        key = key_among(follower.machine, follower.game.id, [sent.key])
        if key and holder and holder.status == "invited" and sent.words == "join":
            return own_moves(follower, sent.seat, key)
    return []
