"""From a guest's words to their move. It is made at the turn that they were shown."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from pbem.client.drafts import SEAT_VERBS, Drafter
from pbem.crypto.keys import PrivateKey, read_public_key
from pbem.documents.move import Join, Move
from pbem.documents.text import one_line
from pbem.documents.turn import JOIN, Holder, Turn
from pbem.engine.model import Seat
from pbem.errors import PbemError, quoted
from pbem.mail.guests.reply_parser import Understood, understand
from pbem.mail.guests.tokens import is_withdrawn, requests_of
from pbem.protocol.admission import admit, game_over
from pbem.protocol.moves import clear_move
from pbem.protocol.sealing import open_view
from pbem.protocol.secrets import guest_key
from pbem.referee.session import Referee
from pbem.storage.library import library_for

_ANSWER_THE_NEWEST = "Always reply to the newest mail, which is now this one."


def key_of_guest(referee: Referee, seat: Seat) -> PrivateKey:
    return guest_key(referee.key, referee.game.settings.nonce, seat)


def guests_move(referee: Referee, seat: Seat, turn: Turn | None, lines: Sequence[str]) -> Move:
    """Not yet signed. `turn` is that of the reply's code. Errors are for the guest alone."""
    holder = turn.holder(seat) if turn else None
    if referee.newest.standing.over:
        raise game_over()
    if not (turn and holder):
        message = "It came without the code that shows that it is from you."
        raise PbemError("no-token", message, "Reply to this mail, and keep its last line.")
    if is_withdrawn(referee, turn, seat):
        message = "It answers a mail from before the referee named this address for your seat."
        raise PbemError("stale", message, _ANSWER_THE_NEWEST)
    asks = [each.ask for each in turn.requests if each.seat == seat]
    understood = understand(
        lines, (*referee.game.ruleset.notation.verbs, *SEAT_VERBS, JOIN), asks, seat
    )
    try:
        move = _move_from(referee, turn, holder, understood)
    except PbemError as error:
        raise (_too_late() if _is_past(referee, turn, holder) else error) from None
    if move.request not in referee.newest.open_ids():
        raise _too_late()
    return move


def _move_from(referee: Referee, turn: Turn, holder: Holder, understood: Understood) -> Move:
    game, machine, words = referee.game, referee.machine, understood.words
    if words[0] == JOIN:
        if re.search(r"[\w?]", "".join(words[1:])):
            raise PbemError("bad-words", "That is not how to join.", "Reply with `join` alone.")
        if turn.request_to(holder.name, JOIN) is None:
            raise PbemError("joined", "You have joined already.")
        move = clear_move(game, turn, holder, Join())
        move = replace(move, say=one_line(understood.say or "") or None)
        admit(game, turn, move, referee.now())
        return move
    key = key_of_guest(referee, holder.name)
    view = open_view(game, turn, holder.name, key) if turn.in_round else None
    # A guest's words must never name a file of the referee's.
    library = library_for(game.ruleset.name, files=False)
    drafter = Drafter(
        game,
        turn,
        holder,
        view,
        library,
        referee.now(),
        machine.zone,
        machine.entropy,
        read_public_key,
    )
    try:
        return drafter.from_words(words, understood.say).move
    except PbemError as error:
        if error.code != "unknown-rule":
            raise _for_guest(error, words) from None
        name = " ".join(words[1:]).partition(" --")[0]
        if words[0] == "rule" and " " in name and "--starter" in words and "--says" not in words:
            return drafter.from_words(("rule", "--says", *words[1:]), understood.say).move
        close = f"{error.hint} " if error.hint.startswith("Did you") else ""
        hint = "For a rule in your own words, add a line such as `starter 4H`." * (
            words[0] == "rule"
        )
        raise PbemError(
            error.code, f"No rule is called {quoted(name, 60)}.", close + hint
        ) from None


def _for_guest(error: PbemError, words: tuple[str, ...]) -> PbemError:
    if words[0] == "key":
        hint = "Reply `key`, then the whole line of a .pub file, which begins ssh-ed25519."
        return PbemError(error.code, error.message, hint)
    if words[0] == "rule" and error.code == "rule-syntax":
        hint = f"{error.hint} If those are plain words, begin with `rule says:`."
        return PbemError(error.code, error.message, hint)
    return error


def _is_past(referee: Referee, turn: Turn, holder: Holder) -> bool:
    """The seat's requests have changed since that turn, and none that it owed is still open."""
    then, newest = set(requests_of(turn, holder)), referee.newest
    mine = [each for each in newest.requests if each.seat == holder.name and not each.optional]
    if any(each.id in then for each in mine):
        return False
    return then != set(requests_of(newest, newest.holder(holder.name) or holder))


def _too_late() -> PbemError:
    message = "It answers an earlier mail, and the game has moved on since."
    return PbemError("stale", message, _ANSWER_THE_NEWEST)
