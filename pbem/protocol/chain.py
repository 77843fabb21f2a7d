"""The checks that tie turns into one chain. They need no secret and replay nothing."""

from collections.abc import Iterable
from contextlib import suppress

from pbem.crypto.keys import read_public_key
from pbem.crypto.signature import verify
from pbem.documents.loader import load_tree
from pbem.documents.move import Move
from pbem.documents.notice import Notice
from pbem.documents.signed import Signed, read_signed, signed_from_tree, signed_part, signed_tree
from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.protocol.game import Game
from pbem.protocol.secrets import is_nonce, round_key

ASK_REFEREE = "Get the turn again from the referee."
UNREADABLE = "unreadable-turn"


def read_turn(game: Game, file: bytes, source: str) -> Turn:
    """The turn in a file, if this game's referee signed it for this game."""
    try:
        turn = read_signed(file, source, Turn)
    except PbemError as error:
        if error.code == "damaged" and bears_signature(game, file, Turn, [game.settings.referee]):
            message = f"{error.message} A newer pbem may have written it."
            raise PbemError(UNREADABLE, message, "Upgrade pbem, or ask the referee.") from None
        raise
    check_belongs(game, turn)
    return turn


def bears_signature(game: Game, file: bytes, model: type[Signed], keys: Iterable[str]) -> bool:
    """Whether one of those keys signed, for this game, content that this pbem cannot read.

    A fault in a field that no signature covers does not count: anyone could have put it there.
    """
    try:
        tree = load_tree(file, "")
    except PbemError:
        return False
    if not isinstance(tree, dict) or tree.get("game") != game.id:
        return False
    with suppress(PbemError):
        signed_from_tree(signed_tree(tree), "", model)
        return False
    namespace, message = model.namespace(), signed_part(tree)
    signature = str(tree.get("signature", ""))
    return any(verify(read_public_key(key), namespace, message, signature) for key in keys)


def check_belongs(game: Game, turn: Turn) -> None:
    """Refuse a turn that this game's referee did not sign for this game."""
    if (turn.game if turn.number else turn.hash) != game.id or turn.number < 0:
        raise PbemError("wrong-game", f"Turn {turn.number} is from another game.", ASK_REFEREE)
    if not turn.is_signed_by(game.settings.referee):
        raise PbemError(
            "bad-signature",
            f"Turn {turn.number} does not bear the referee's signature: it is forged, or was "
            "changed after it was signed.",
            ASK_REFEREE,
        )


def is_notice_of(game: Game, notice: Notice) -> bool:
    """Whether this game's referee signed it, for one of this game's seats."""
    addressed = notice.game == game.id and (game.format > 1 or notice.seat in game.seats)
    return addressed and notice.is_signed_by(game.settings.referee)


def check_follows(previous: Turn, turn: Turn) -> Move:
    """The move of a turn that is linked to the one before."""
    if turn.previous != previous.hash:
        raise PbemError(
            "fork",
            f"It follows another turn {previous.number} than the one here, which the referee also "
            "signed: there are two histories.",
        )
    if turn.time < previous.time:
        raise PbemError("time-went-back", f"It is dated earlier than turn {previous.number}.")
    if turn.move is None:
        raise PbemError("invented-move", "It holds no move that caused it.")
    return turn.move


def check_seen(move: Move, hash_here: str | None) -> None:
    """Refuse a move whose sender saw another turn than this chain has under that number."""
    if move.seen.hash != hash_here:
        raise PbemError(
            "fork",
            f"The move was made after a turn {move.seen.turn} that is not in this chain.",
            "Compare that turn's file with the other players'.",
        )


def revealed_secret(game: Game, turn: Turn) -> bytes | None:
    """The turn's secret, if it is the one that turn 0 committed to for the turn's round."""
    number, keys = turn.own_round or 0, game.settings.round_keys
    if not (turn.secret and is_nonce(turn.secret) and 0 < number <= len(keys)):
        return None
    secret = bytes.fromhex(turn.secret)
    return secret if round_key(secret).public.line == keys[number - 1] else None
