"""Secrets that a seat keeps from the referee: committing to one, carrying it, and opening it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from pbem.crypto.envelope import RANDOM_BYTES, seal, unseal
from pbem.crypto.keys import PrivateKey, PublicKey, read_public_key
from pbem.documents.move import Commitment, NewKey
from pbem.documents.tree import Tree, from_json
from pbem.documents.turn import Holder, Turn
from pbem.documents.typed import from_tree
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import Opened
from pbem.errors import PbemError
from pbem.protocol import secrets
from pbem.protocol.game import Game
from pbem.protocol.refusals import malformed
from pbem.protocol.sealing import padded, required

_ADDRESS_MAX_BYTES = 128
_MAX_ROOTS = 32
_ENVELOPE = re.compile(
    "-----BEGIN AGE ENCRYPTED FILE-----\n[A-Za-z0-9+/=\n]{1,16384}-----END AGE ENCRYPTED FILE-----"
)


class _Kept(Model, frozen=True):
    game: str
    round: int
    content: Tree


def is_in_use(game: Game) -> bool:
    keeping = game.ruleset.keeping
    return game.format > 1 and keeping is not None and keeping.in_use(game.options)


def commit(
    game: Game, round: int, content: object, key: PrivateKey, randomness: bytes
) -> Commitment:
    assert game.ruleset.keeping is not None
    secret = secrets.kept_secret(secrets.kept_root(key, game.id), round)
    public = secrets.kept_key(secret, game.id, round).public
    size = _ADDRESS_MAX_BYTES + game.ruleset.keeping.max_bytes(content)
    plaintext = padded(_Kept(game.id, round, content), size)
    return Commitment(public.line, seal(public, plaintext, randomness))


def own_seed(game: Game, round: int, key: PrivateKey) -> bytes:
    """The seed that will come out with what this key commits to in that round."""
    return secrets.kept_seed(secrets.kept_secret(secrets.kept_root(key, game.id), round))


def check_commitment(commitment: Commitment) -> None:
    """All that the referee can tell of one: that a turn can hold it."""
    is_key = read_public_key(commitment.key).line == commitment.key
    if not (is_key and _ENVELOPE.fullmatch(commitment.sealed)):
        raise malformed()


def own_secret(game: Game, head: Turn, holder: Holder, key: PrivateKey) -> bytes | None:
    """The secret behind the seat's commitment in that round, if `key` has it or was handed it."""
    commitment, round = (head.keepers or {}).get(holder.name), head.round or 0
    for root in _roots(game, holder, key) if commitment else ():
        secret = secrets.kept_secret(root, round)
        if secrets.kept_key(secret, game.id, round).public.line == commitment:
            return secret
    return None


def open_kept(game: Game, newest: Turn, head: Turn, seat: Seat, key: PrivateKey) -> Opened | None:
    """On the keeper's device. None if the seat keeps nothing in the head's round."""
    holder = newest.holder(seat)
    secret = own_secret(game, head, holder, key) if holder else None
    return open_with(game, head, seat, secret) if secret else None


def open_with(game: Game, head: Turn, seat: Seat, secret: bytes) -> Opened | None:
    """None unless the secret is the one committed to, and opens what was made for this round."""
    assert game.ruleset.keeping is not None
    key = secrets.kept_key(secret, game.id, head.round or 0)
    if key.public.line != (head.keepers or {}).get(seat):
        return None
    sealed = required((head.kept or {}).get(seat), head, f"what {seat} keeps")
    with suppress(PbemError):
        kept = from_tree(from_json(unseal(key, sealed)), _Kept)
        if (kept.game, kept.round) == (game.id, head.round):
            content = from_tree(kept.content, game.ruleset.keeping.model)
            return Opened(content, secrets.kept_seed(secret))
    return None


def key_change(
    game: Game, holder: Holder, key: PrivateKey, new: PublicKey, randomness: bytes
) -> NewKey:
    """It carries every round's secret, since a commitment may be taken in just before it."""
    if holder.guest or not is_in_use(game):
        return NewKey(new.line)
    roots = [root.hex() for root in _roots(game, holder, key)][:_MAX_ROOTS]
    return NewKey(new.line, seal(new, padded(roots, 1), randomness[:RANDOM_BYTES]))


def _roots(game: Game, holder: Holder, key: PrivateKey) -> Iterator[bytes]:
    yield secrets.kept_root(key, game.id)
    with suppress(PbemError):
        carried = from_tree(from_json(unseal(key, holder.carried or "")), tuple[str, ...])
        yield from (bytes.fromhex(root) for root in carried if secrets.is_nonce(root))
