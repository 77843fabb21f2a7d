"""What a reader sees of a game on disk."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from pbem.client.report import first_to_tell, report_from
from pbem.documents.turn import JOIN, Turn
from pbem.errors import PbemError
from pbem.player.follower import Follower, following
from pbem.player.outbox import outbox_of
from pbem.player.seat import OwnSeat, lost_seat
from pbem.render.report import OwnMove, PlayerReport
from pbem.storage.keyring import key_among
from pbem.storage.machine import Machine


def show(
    machine: Machine,
    path: Path,
    number: int | None = None,
    *,
    trust: bool = False,
    round: int | None = None,
) -> PlayerReport:
    """The newest turn, or the one of that number, as the user's key may see it."""
    with following(machine, path, trust=trust) as follower:
        return report_of(follower, number, round)


def report_of(
    follower: Follower, number: int | None = None, round: int | None = None
) -> PlayerReport:
    newest = number in (None, follower.newest.number)
    turn = follower.newest if number is None or newest else _earlier_turn(follower, number)
    seat, key, warnings = None, None, [*follower.warnings]
    if seated := follower.seat_at(turn):
        seat = seated[0].name
        key = seated[1].unlock(follower.machine) if turn.heads else None
        for posted in OwnSeat(follower, *seated).sign_again() if newest else ():
            warnings.append(f"{posted.notes[0]} Send it as you do any move.")
    elif newest and (former := lost_seat(follower)):
        warnings.insert(0, former.sentence)
    since = first_to_tell(follower.record, turn, seat)
    outbox = outbox_of(follower) if newest else None
    report = report_from(follower.game, follower.record, turn, since, seat, key, round, outbox)
    return replace(
        report,
        own_moves=tuple(own_moves(follower)) if newest else (),
        warnings=(*warnings, *report.warnings),
        newest=newest,
        newest_number=follower.newest.number,
    )


def own_moves(follower: Follower) -> list[OwnMove]:
    """The user's moves that are pending or were refused, whether or not they hold a seat."""
    machine, outbox = follower.machine, outbox_of(follower)
    if seated := follower.seat_at(follower.newest):
        return outbox.own_moves(seated[0].name, partial(seated[1].unlock, machine))
    # Someone who has sent in an invitation holds no seat yet, but should hear how it went.
    for sent in reversed(list(outbox.sent.values())):
        holder = follower.newest.holder(sent.seat)
        key = key_among(machine, follower.game.id, [sent.key])
        if key and holder and holder.status == "invited" and sent.words == JOIN:
            return outbox.own_moves(sent.seat, partial(key.unlock, machine))
    return outbox.stranded()


def _earlier_turn(follower: Follower, number: int) -> Turn:
    turn = follower.record.turn(number) if 0 <= number < follower.newest.number else None
    if turn is None:
        hint = f"The newest is {follower.newest.number}."
        raise PbemError("no-such-turn", f"There is no turn {number} here.", hint)
    return turn
