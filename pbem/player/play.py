"""What a player does: joining, moving, or letting a bot move."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from pbem.client.drafts import Draft
from pbem.client.seat import invited_holder
from pbem.documents.turn import JOIN
from pbem.engine.rng import Rng
from pbem.errors import PbemError, quoted, suggestion
from pbem.player.follower import Follower, following
from pbem.player.outbox import pending
from pbem.player.seat import OwnSeat, own_seat
from pbem.player.seat import Posted as Posted
from pbem.protocol.admission import game_over
from pbem.protocol.answers import answerable, as_asked
from pbem.protocol.secrets import invitation_key
from pbem.storage.keyring import usual_key
from pbem.storage.library import is_file, library_for
from pbem.storage.machine import Machine

Review = Callable[[Draft], Draft | None]
"""Sees a draft before it is signed, and gives back what to sign, or None for nothing."""


def join(machine: Machine, path: Path, code: str | None = None, say: str | None = None) -> Posted:
    """Take the seat that lists the user's key, or the one that an invitation code is for."""
    with following(machine, path) as follower:
        game, turn = follower.game, follower.newest
        if turn.standing.over:
            raise game_over()
        invitation = invitation_key(code) if code else None
        if invitation:
            seat = OwnSeat(follower, invited_holder(turn, invitation), usual_key(machine, game.id))
        else:
            seat = own_seat(follower)
        if turn.request_to(seat.holder.name, JOIN) is None:
            return seat.nothing(JOIN)
        draft = seat.client.join(say, seat.key.line if invitation else None)
        machine.home.use_key(game.id, seat.key.path)
        return seat.post(draft, invitation)


def move(
    machine: Machine,
    path: Path,
    words: Sequence[str],
    say: str | None = None,
    *,
    review: Review | None = None,
) -> Posted:
    """Check a move as far as its player may know, and sign it."""
    with following(machine, path) as follower:
        seat = own_seat(follower)
        return post_words(seat, seat.client.from_words(words, say), words, review)


def post_words(seat: OwnSeat, draft: Draft, words: Sequence[str], review: Review | None) -> Posted:
    """Sign the draft that those words made. Warn of any file they name that others can read."""
    reviewed = review(draft) if review else draft
    if reviewed is None:
        return seat.nothing()
    named = [Path(word) for word in words if draft.move.sealed and is_file(word)]
    exposed = [
        f"{path} is in the game folder, which is public. Move it out now."
        for path in named
        if seat.follower.folder.contains(path.expanduser())
    ]
    posted = seat.post(reviewed)
    return replace(posted, notes=(*posted.notes, *exposed))


def bot_move(machine: Machine, path: Path, bot: str = "best") -> Posted:
    """Let a bot join, or answer the first request that it has an answer to."""
    with following(machine, path) as follower:
        game, turn, seat = follower.game, follower.newest, own_seat(follower)
        if bot not in game.ruleset.bots:
            hint = suggestion(bot, game.ruleset.bots)
            raise PbemError("unknown-bot", f"There is no bot called {quoted(bot)}.", hint)
        answered = {sent.request for sent in pending(follower)}
        joining = turn.request_to(seat.holder.name, JOIN)
        if joining and joining.awaited and joining.id not in answered:
            return seat.post(seat.client.join())
        rng, library = Rng(machine.entropy(32)), library_for(game.ruleset.name, files=False)
        for table in seat.client.tables:
            for request in answerable(turn, seat.holder.name):
                if table.view and request.id not in answered:
                    action = game.ruleset.bots[bot](table.view, as_asked(request), rng, library)
                    if action is not None:
                        return seat.post(seat.client.from_action(action, round=table.round))
        return seat.nothing()


def keep_up(follower: Follower) -> list[Posted]:
    """Sign what needs no thought from the player. Each result's `notes` say what was done."""
    seated = follower.seat_at(follower.newest)
    return OwnSeat(follower, *seated).sign_again() if seated else []
