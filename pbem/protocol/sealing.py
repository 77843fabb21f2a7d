"""What goes into each kind of envelope, and how it is padded."""

from typing import Any

from pbem.crypto.envelope import seal, unseal
from pbem.crypto.keys import PrivateKey, PublicKey, read_public_key
from pbem.documents.move import Move, MoveBody
from pbem.documents.notice import Reason
from pbem.documents.text import one_line
from pbem.documents.tree import canonical, from_json, to_tree
from pbem.documents.turn import Holder, OpenRequest, Snapshot, Turn
from pbem.documents.typed import from_tree
from pbem.engine.model import Seat
from pbem.engine.ruleset import AnyState, AnyView, State, View
from pbem.errors import PbemError
from pbem.protocol.answers import answerable, as_asked
from pbem.protocol.game import Game
from pbem.protocol.secrets import envelope_randomness, round_key
from pbem.protocol.soundness import making_sense, unsound

_BODY_MAX_BYTES = 320
_SNAPSHOT_MAX_BYTES = 64
_NOTICE_MAX_BYTES = 4096
_MAX_REASON_BYTES = 960


def _padded(value: object, room: int) -> bytes:
    """Canonical JSON, spaces and a newline. What outgrows its room takes a multiple of it."""
    text = canonical(to_tree(value))
    return text.ljust(-(-len(text) // room) * room) + b"\n"


def _seal_reproducibly(secret: bytes, turn: int, recipient: PublicKey, plaintext: bytes) -> str:
    return seal(recipient, plaintext, envelope_randomness(secret, turn, recipient, plaintext))


def seal_private(game: Game, state: AnyState, holder: Holder, secret: bytes, turn: int) -> str:
    room = game.ruleset.sizes.private(game.options, state.table, holder.name)
    plaintext = _padded(game.ruleset.rules.private(state, holder.name), room)
    return _seal_reproducibly(secret, turn, read_public_key(holder.key), plaintext)


def open_view(game: Game, turn: Turn, seat: Seat, key: PrivateKey) -> AnyView:
    """What a seat may see in a turn of a round in play."""
    tree = from_json(unseal(key, (turn.envelopes or {}).get(seat, "")))
    try:
        private = from_tree(tree, game.ruleset.models.private)
    except PbemError as error:
        raise unsound(turn, f"in {seat}'s envelope, {error.message}") from None
    view = View(game.options, game.table(turn), seat, private)
    with making_sense(turn, f"{seat}'s envelope"):
        game.ruleset.display.draw_private(view)
        for request in answerable(turn, seat):
            game.ruleset.notation.offers(view, as_asked(request))
    return view


def seal_snapshot(game: Game, state: AnyState, position: int, secret: bytes, turn: int) -> str:
    room = _SNAPSHOT_MAX_BYTES + game.ruleset.sizes.hidden(game.options, state.table)
    plaintext = _padded(Snapshot(position, state.hidden), room)
    return _seal_reproducibly(secret, turn, round_key(secret).public, plaintext)


def open_snapshot(turn: Turn, secret: bytes) -> Snapshot:
    return from_tree(from_json(unseal(round_key(secret), turn.snapshot or "")), Snapshot)


def open_state(game: Game, turn: Turn, secret: bytes) -> tuple[AnyState, int]:
    """The whole round as a turn leaves it, and the position of its lot."""
    snapshot = open_snapshot(turn, secret)
    hidden = from_tree(snapshot.hidden, game.ruleset.models.hidden)
    return State(game.options, game.table(turn), hidden), snapshot.position


def seal_action(
    game: Game, turn: Turn, request: OpenRequest, action: object, randomness: bytes
) -> str:
    body = MoveBody(game.id, request.seat, request.id, action)
    plaintext = _padded(body, _BODY_MAX_BYTES + game.ruleset.sizes.action(request.ask, action))
    return seal(game.round_key(turn.standing.round), plaintext, randomness)


def open_action(game: Game, move: Move, secret: bytes) -> Any:
    body = from_tree(from_json(unseal(round_key(secret), move.sealed or "")), MoveBody)
    if (body.game, body.seat, body.request) != (move.game, move.seat, move.request):
        raise PbemError(
            "wrong-envelope",
            "The move is wrapped round an envelope that was made for another.",
            "Make your own move with `pbem move`.",
        )
    return from_tree(body.action, game.ruleset.models.action)


def seal_reason(holder_key: str, error: PbemError, randomness: bytes) -> str:
    reason = Reason(error.code, _fitted(error.message), _fitted(error.hint))
    return seal(read_public_key(holder_key), _padded(reason, _NOTICE_MAX_BYTES), randomness)


def _fitted(text: str) -> str:
    """Short enough for two to fit a notice, even if JSON doubles every byte."""
    return one_line(text).encode()[:_MAX_REASON_BYTES].decode(errors="ignore")


def open_reason(sealed: str, key: PrivateKey) -> Reason:
    return from_tree(from_json(unseal(key, sealed)), Reason)
