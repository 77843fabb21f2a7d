"""Joining and moving: checking, signing, and putting the move in moves/."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pbem.client.drafts import Draft, Drafter
from pbem.crypto.keys import PrivateKey, PublicKey
from pbem.documents.move import Join, Move
from pbem.documents.text import one_line
from pbem.documents.turn import JOIN, Holder, Turn
from pbem.engine.rng import Rng
from pbem.errors import PbemError, quoted, suggestion
from pbem.player import outbox
from pbem.player.follower import Follower, following
from pbem.protocol.admission import admit, game_over
from pbem.protocol.answers import answerable, as_asked
from pbem.protocol.game import Game
from pbem.protocol.moves import clear_move
from pbem.protocol.sealing import open_view
from pbem.protocol.seats import adds_nonce
from pbem.protocol.secrets import NONCE_BYTES, invitation_key
from pbem.storage.keyring import OwnKey, own_key, public_key_from, usual_key
from pbem.storage.library import is_file, library_for
from pbem.storage.machine import Machine


class Posted(Struct, frozen=True):
    """A signed move in moves/. Without `move` and `file`, there was nothing to send."""

    game: Game
    turn: Turn
    seat: str
    words: str
    move: Move | None = None
    file: Path | None = None
    replaces: str | None = None
    """The words of the pending move that this one stands in for."""
    exposed: tuple[Path, ...] = ()
    """Files that went into a sealed move, and lie open in the game folder."""


def join(machine: Machine, path: Path, code: str | None = None, say: str | None = None) -> Posted:
    """Take the seat that lists the user's key, or the one that an invitation code is for."""
    with following(machine, path) as follower:
        game, turn = follower.game, follower.newest
        if turn.standing.over:
            raise game_over()
        invitation = invitation_key(code) if code else None
        holder, key = _invited(follower, invitation) if invitation else seat_of(follower)
        if turn.request_to(holder.name, JOIN) is None:
            return Posted(game, turn, holder.name, JOIN)
        stirs = adds_nonce(game, turn, holder, key.line)
        nonce = machine.entropy(NONCE_BYTES).hex() if stirs else None
        move = clear_move(game, turn, holder, Join(nonce, key.line if invitation else None))
        move = replace(move, say=one_line(say or "") or None)
        admit(game, turn, move, turn.time)
        machine.home.use_key(game.id, key.path)
        return post(follower, key, Draft(move, JOIN, JOIN), invitation)


def move(machine: Machine, path: Path, words: Sequence[str], say: str | None = None) -> Posted:
    """Check a move as far as its player may know, and sign it."""
    with following(machine, path) as follower:
        holder, key = seat_of(follower)
        draft = drafter_for(follower, holder, key).from_words(words, say)
        return post_words(follower, key, draft, words)


def post_words(follower: Follower, key: OwnKey, draft: Draft, words: Sequence[str]) -> Posted:
    """Sign the draft that those words made, and note any secret of theirs that is not one."""
    named = [Path(word) for word in words if draft.move.sealed and is_file(word)]
    exposed = tuple(path for path in named if follower.folder.contains(path.expanduser()))
    return replace(post(follower, key, draft), exposed=exposed)


def bot_move(machine: Machine, path: Path, bot: str = "best") -> Posted:
    """Let a bot join, or answer the first request that it has an answer to."""
    with following(machine, path) as follower:
        game, turn = follower.game, follower.newest
        holder, key = seat_of(follower)
        if bot not in game.ruleset.bots:
            hint = suggestion(bot, game.ruleset.bots)
            raise PbemError("unknown-bot", f"There is no bot called {quoted(bot)}.", hint)
        answered = {sent.request for sent in outbox.pending(follower)}
        joining = turn.request_to(holder.name, JOIN)
        if not joining or not joining.awaited or joining.id in answered:
            drafter, rng = drafter_for(follower, holder, key), Rng(machine.entropy(32))
            library = library_for(game.ruleset.name, files=False)
            for request in answerable(turn, holder.name):
                if drafter.view and request.id not in answered:
                    action = game.ruleset.bots[bot](drafter.view, as_asked(request), rng, library)
                    if action is not None:
                        return post(follower, key, drafter.from_action(action))
            return Posted(game, turn, holder.name, "")
    return join(machine, path)


def seat_of(follower: Follower) -> tuple[Holder, OwnKey]:
    if seated := follower.seat_at(follower.newest):
        return seated
    key = usual_key(follower.machine, follower.game.id)
    if any(sent.key == key.line for sent in outbox.pending(follower)):
        message = "Your join is pending: the referee has not taken it in yet."
        raise PbemError("no-seat", message, "Try again when the next turn is here.")
    invited = any(holder.status == "invited" for holder in follower.newest.seats)
    raise PbemError(
        "no-seat",
        f"The key {key.path} holds no seat in this game.",
        "Name your key with --key FILE"
        + (", or run `pbem join --code CODE`." if invited else ", or ask for `pbem replace`."),
    )


def drafter_for(follower: Follower, holder: Holder, key: OwnKey) -> Drafter:
    machine, game, turn = follower.machine, follower.game, follower.newest

    def read_key(text: str) -> PublicKey:
        public = public_key_from(text)
        # If the private half lies beside it, the seat can follow without being told.
        with suppress(PbemError):
            if (private := own_key(Path(text.removesuffix(".pub")))).file.public == public:
                machine.home.use_key(game.id, private.path)
        return public

    view = open_view(game, turn, holder.name, key.unlock(machine)) if turn.in_round else None
    library = library_for(game.ruleset.name)
    return Drafter(
        game, turn, holder, view, library, machine.now(), machine.zone, machine.entropy, read_key
    )


def post(
    follower: Follower, key: OwnKey, draft: Draft, invitation: PrivateKey | None = None
) -> Posted:
    """Sign a draft. It stands in for any earlier answer to its request that is still pending."""
    seat, request = draft.move.seat or "", draft.move.request
    earlier = next((sent for sent in outbox.pending(follower) if sent.request == request), None)
    signed = replace(draft.move, counter=outbox.next_counter(follower, seat, request))
    signed = signed.signed_by(key.unlock(follower.machine))
    if invitation:
        signed = signed.signed_by(invitation, "cosignature")
    file = follower.folder.write_move(signed)
    outbox.remember(follower, signed, key, draft.words)
    replaces = earlier.words if earlier else None
    return Posted(follower.game, follower.newest, seat, draft.words, signed, file, replaces)


def _invited(follower: Follower, invitation: PrivateKey) -> tuple[Holder, OwnKey]:
    holder = follower.newest.holder_of_key(invitation.public.line)
    if holder is None or holder.status != "invited":
        raise PbemError(
            "bad-code",
            "That code opens no seat here: it is mistyped, used already, or for another game.",
            "Check it and fetch the newest turn, or ask the referee for `pbem replace`.",
        )
    return holder, usual_key(follower.machine, follower.game.id)
