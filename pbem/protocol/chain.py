"""The checks that tie turns into one chain. They need no secret and replay nothing."""

from pbem.documents.move import Move
from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.protocol.game import Game
from pbem.protocol.secrets import is_nonce, round_key

ASK_REFEREE = "Get the turn again from the referee."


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


def check_follows(previous: Turn, turn: Turn) -> Move:
    """The move of a turn that is linked to the one before."""
    if turn.previous != previous.hash:
        raise PbemError(
            "fork",
            f"Turn {turn.number} follows another turn {previous.number} than the one here, so the "
            "referee has signed two histories.",
        )
    if turn.time < previous.time:
        raise PbemError("time-went-back", f"Turn {turn.number} is dated before the turn before it.")
    if turn.move is None:
        raise PbemError("invented-move", f"Turn {turn.number} holds no move that caused it.")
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
    number, keys = turn.standing.round, game.settings.round_keys
    if not (turn.secret and is_nonce(turn.secret) and 0 < number <= len(keys)):
        return None
    secret = bytes.fromhex(turn.secret)
    return secret if round_key(secret).public.line == keys[number - 1] else None
