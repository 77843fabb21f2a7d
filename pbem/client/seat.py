"""One seat at one turn: it opens the hand, and makes checked drafts of what its player says."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from pbem.client.drafts import SEAT_VERBS, Draft
from pbem.client.report import open_tables
from pbem.crypto.envelope import RANDOM_BYTES
from pbem.crypto.keys import PrivateKey, PublicKey, read_public_key
from pbem.documents.move import Away, Join, MailWhen, NewKey, Resign, SeatAction, WantMail
from pbem.documents.text import one_line
from pbem.documents.times import read_date
from pbem.documents.tree import canonical, to_tree
from pbem.documents.turn import JOIN, Holder, OpenRequest, Turn
from pbem.documents.typed import from_tree
from pbem.engine.completion import complete
from pbem.engine.forms import Form, TextSlot
from pbem.engine.ruleset import Library
from pbem.errors import PbemError, quoted, suggestion
from pbem.protocol.admission import admit, game_over
from pbem.protocol.answers import answerable, as_asked, check_answer, not_asked
from pbem.protocol.game import Game
from pbem.protocol.moves import clear_move, sealed_move
from pbem.protocol.seats import adds_nonce
from pbem.protocol.secrets import NONCE_BYTES
from pbem.render.report import RoundView


@dataclass(frozen=True, kw_only=True)
class SeatClient:
    """The command line, a guest's reply and the page all make their moves through this."""

    game: Game
    turn: Turn
    """The newest turn."""
    holder: Holder
    unlock: Callable[[], PrivateKey]
    """Gives the seat's key. It is called only when there is something to open."""
    library: Library
    now: datetime
    entropy: Callable[[int], bytes]
    zone: tzinfo | None = None
    read_key: Callable[[str], PublicKey] = read_public_key
    """Reads what follows the verb `key`."""
    find: Callable[[int], Turn | None] = lambda number: None
    """An earlier turn, by its number."""

    @cached_property
    def tables(self) -> tuple[RoundView, ...]:
        """The rounds in play, those that await the seat first."""
        key = self.unlock() if self.turn.in_round else None
        return open_tables(self.game, self.turn, self.holder.name, key)

    def table(self, round: int | None = None) -> RoundView:
        if not self.tables:
            raise not_asked(self.turn, self.holder.name, "a move")
        return self.tables[0]

    def forms(self, round: int | None = None) -> list[tuple[OpenRequest, Form]]:
        """Every way to answer the requests that are open to the seat."""
        forms = self.game.ruleset.notation.forms
        return [
            (request, form)
            for table in self.tables
            if table.view
            for request in answerable(self.turn, self.holder.name)
            for form in forms(table.view, as_asked(request))
        ]

    def from_words(
        self, words: Sequence[str], say: str | None = None, round: int | None = None
    ) -> Draft:
        """Any move, as `pbem move` takes it. A bare answer such as `3C` needs no verb."""
        self._check_playing()
        # A whole move in one pair of quotes is the same move.
        words = [*words[0].split(), *words[1:]] if words else [""]
        verb = words[0].lower() if words else ""
        if verb == JOIN and len(words) == 1:
            return self.join(say)
        if verb in SEAT_VERBS:
            action = self._seat_action(verb, " ".join(words[1:]))
            move = clear_move(self.game, self.turn, self.holder, action)
            return self._admitted(Draft(move, one_line(" ".join(words))[:80], verb), say)
        forms = [form for _, form in self.forms(round)]
        words = complete(words, forms) or [""]
        self._check_verb(words[0], forms)
        view = self.table(round).view
        assert view is not None
        action = self.game.ruleset.notation.parse(words, view, self.library)
        draft = self.from_action(action, say, round)
        return replace(draft, unused_flags=_unused_flags(words[0], forms, action))

    def from_action(self, action: Any, say: str | None = None, round: int | None = None) -> Draft:
        table, notation = self.table(round), self.game.ruleset.notation
        assert table.view is not None
        request = check_answer(self.game, self.turn, table.view, action)
        move = sealed_move(self.game, self.turn, request, action, self.entropy(RANDOM_BYTES))
        preview = notation.preview(table.view, action)
        draft = Draft(move, notation.words(action), request.ask, preview, table.round)
        return self._admitted(draft, say)

    def join(self, say: str | None = None, key: str | None = None) -> Draft:
        """`key` is the player's own public key, which an invited seat is to pass to."""
        self._check_playing()
        if self.turn.request_to(self.holder.name, JOIN) is None:
            raise PbemError("joined", "You have joined already.", "Nothing more is needed.")
        stirs = adds_nonce(self.game, self.turn, self.holder, key or self.holder.key)
        action = Join(self.entropy(NONCE_BYTES).hex() if stirs else None, key)
        move = clear_move(self.game, self.turn, self.holder, action)
        return self._admitted(Draft(move, JOIN, JOIN), say)

    def _check_playing(self) -> None:
        if self.turn.standing.over:
            raise game_over()
        if self.holder.name in self.turn.standing.resigned:
            raise PbemError("resigned", "You have resigned.", "You can still follow the game.")

    def _check_verb(self, verb: str, forms: Sequence[Form]) -> None:
        verbs = (*self.game.ruleset.notation.verbs, *SEAT_VERBS)
        if verb in verbs:
            return
        if not forms and re.search(r"\d", verb):
            raise not_asked(self.turn, self.holder.name, "a move")
        hint = "Write `join` alone." if verb == JOIN else suggestion(verb, verbs)
        raise PbemError("bad-words", f"A move does not begin with {quoted(verb)}.", hint)

    def _seat_action(self, verb: str, rest: str) -> SeatAction:
        if bool(rest) == (verb == "resign"):
            form = {"away": "away 2027-01-31", "key": "key NEW.pub", "mail": "mail every-turn"}
            hint = f"Write `{form.get(verb, verb)}`."
            raise PbemError("bad-words", f"That is not how `{verb}` is written.", hint)
        if verb == "away":
            until = read_date(rest.removeprefix("until "), self.zone)
            if until <= self.now:
                raise PbemError("bad-date", f"{rest} has begun already.", "Name a later date.")
            return Away(until)
        if verb == "key":
            return NewKey(self.read_key(rest).line)
        return WantMail(from_tree(rest, MailWhen)) if verb == "mail" else Resign()

    def _admitted(self, draft: Draft, say: str | None) -> Draft:
        draft = draft.saying(say)
        admit(self.game, self.turn, draft.move, max(self.now, self.turn.time))
        return draft


def _unused_flags(verb: str, forms: Sequence[Form], action: object) -> tuple[str, ...]:
    """The verb's flags for sealed text that have no field of their name in the action."""
    stored = canonical(to_tree(action))
    slots = (slot for form in forms if form.verb == verb for slot in form.slots)
    flags = (slot.flag for slot in slots if isinstance(slot, TextSlot) and not slot.public)
    return tuple({flag: None for flag in flags if flag and f'"{flag}":'.encode() not in stored})


def invited_holder(turn: Turn, invitation: PrivateKey) -> Holder:
    """The seat that an invitation's key opens."""
    holder = turn.holder_of_key(invitation.public.line)
    if holder is None or holder.status != "invited":
        raise PbemError(
            "bad-code",
            "That code opens no seat here: it is mistyped, used already, or for another game.",
            "Check it and fetch the newest turn, or ask the referee for `pbem replace`.",
        )
    return holder
