"""Making the sealed parts of turns again by replay, for a referee who has only copies."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from pbem.documents.parts import is_whole
from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.protocol.chain import check_follows
from pbem.protocol.game import Game
from pbem.protocol.rounds import round_of, still_needed
from pbem.protocol.step import step


def restored(
    game: Game, turns: Iterable[Turn], secret_of: Callable[[int], bytes]
) -> Iterator[Turn]:
    """Each turn of a chain from turn 0 on, whole. A move's body cannot be made again."""
    previous, needed = game.first, dict[int, Turn]()
    for turn in turns:
        if not is_whole(turn):
            move = check_follows(previous, turn)
            round = round_of(game, previous, move)
            secret = secret_of(round) if round else None
            try:
                due = step(game, previous, move, secret, turn.time, needed.get).turn
            except PbemError as error:
                raise _cannot(turn, error.message) from None
            if due.hash != turn.hash:
                raise _cannot(turn, "It is not the turn that follows from its move.")
            turn = replace(due, signature=turn.signature)
        previous, needed = turn, still_needed(needed, turn)
        yield turn


def _cannot(turn: Turn, reason: str) -> PbemError:
    message = f"Turn {turn.number} lacks sealed parts, which cannot be made again. {reason}"
    return PbemError("damaged", message, "Get a fuller copy of it from a player.")
