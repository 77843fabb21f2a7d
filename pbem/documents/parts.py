"""Copies of a turn that leave out some of its sealed parts, and keep its hash and signature."""

from msgspec.structs import replace

from pbem.documents.turn import Turn
from pbem.engine.model import Seat


def copy_for(turn: Turn, seat: Seat | None, *, body: bool = True) -> Turn:
    """With only that seat's parts, or none. An audit needs the move's `body`; a player does not.

    A turn of format 1 cannot leave anything out.
    """
    if turn.format == 1:
        return turn
    move = turn.move if body or turn.move is None else replace(turn.move, sealed=None)
    envelopes, kept = (_only(parts, seat) for parts in (turn.envelopes, turn.kept))
    return replace(turn, move=move, envelopes=envelopes, snapshot=None, kept=kept)


def _only(parts: dict[Seat, str] | None, seat: Seat | None) -> dict[Seat, str] | None:
    return {seat: parts[seat]} if parts and seat is not None and seat in parts else None


def is_whole(turn: Turn) -> bool:
    if turn.move and turn.move.lacks_body:
        return False
    digests = turn.digests
    return digests is None or (
        turn.snapshot is not None
        and len(turn.envelopes or ()) == len(digests.envelopes)
        and len(turn.kept or ()) == len(digests.kept or ())
    )


def merged(turn: Turn, other: Turn) -> Turn:
    """With every part that either of two copies of one turn has: `turn` itself, if it has them."""
    assert turn.hash == other.hash
    fuller = replace(
        turn,
        move=other.move if turn.move and turn.move.lacks_body else turn.move,
        envelopes={**(turn.envelopes or {}), **(other.envelopes or {})} or None,
        snapshot=turn.snapshot or other.snapshot,
        kept={**(turn.kept or {}), **(other.kept or {})} or None,
    )
    return turn if fuller == turn else fuller
