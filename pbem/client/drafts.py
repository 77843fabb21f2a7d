"""From the words of a move to a checked action, for a player at a terminal or a guest by mail."""

from collections.abc import Callable, Sequence
from datetime import datetime, tzinfo
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pbem.crypto.envelope import RANDOM_BYTES
from pbem.crypto.keys import PrivateKey, PublicKey
from pbem.documents.move import Away, MailWhen, Move, NewKey, Resign, SeatAction, WantMail
from pbem.documents.text import one_line
from pbem.documents.times import read_date
from pbem.documents.turn import Holder, OpenRequest, Turn
from pbem.documents.typed import from_tree
from pbem.engine.forms import Preview
from pbem.engine.ruleset import AnyView, Library
from pbem.errors import PbemError, quoted, suggestion
from pbem.protocol.admission import admit, game_over
from pbem.protocol.answers import check_answer, not_asked
from pbem.protocol.game import Game
from pbem.protocol.moves import clear_move, sealed_move
from pbem.render.direction import isolated

SEAT_VERBS = ("away", "resign", "key", "mail")


class Draft(Struct, frozen=True):
    """A move that has passed every check that its player can make. It is not yet signed."""

    move: Move
    words: str
    ask: str
    preview: Preview = Preview()
    round: int | None = None
    unused_flags: tuple[str, ...] = ()
    """The flags by which the move could have taken sealed text, and did not."""

    def signed(
        self, key: PrivateKey, counter: int | None = None, invitation: PrivateKey | None = None
    ) -> Move:
        """A join by invitation is signed by the invitation's key too."""
        move = replace(self.move, counter=counter or self.move.counter).signed_by(key)
        return move.signed_by(invitation, "cosignature") if invitation else move

    def saying(self, text: str | None) -> "Draft":
        """The same move with other table talk, or with none."""
        return replace(self, move=replace(self.move, say=one_line(text or "") or None))

    @property
    def public(self) -> tuple[str, ...]:
        """All that it shows the table, beyond the plain words of the move."""
        talk = [f'You say: "{isolated(self.move.say)}"'] if self.move.say else []
        return (*self.preview.public, *talk)


class Drafter(Struct, frozen=True):
    """Drafts one seat's moves at one turn."""

    game: Game
    turn: Turn
    holder: Holder
    view: AnyView | None
    library: Library
    now: datetime
    zone: tzinfo | None
    entropy: Callable[[int], bytes]
    read_key: Callable[[str], PublicKey]

    def from_words(self, words: Sequence[str], say: str | None = None) -> Draft:
        if self.turn.standing.over:
            raise game_over()
        if self.holder.name in self.turn.standing.resigned:
            raise PbemError("resigned", "You have resigned.", "You can still follow the game.")
        # A whole move in one pair of quotes is the same move.
        words = [*words[0].split(), *words[1:]] if words else []
        verb, verbs = (words or [""])[0].lower(), (*self.game.ruleset.notation.verbs, *SEAT_VERBS)
        if verb not in verbs:
            hint = "Run `pbem join`." if verb == "join" else suggestion(verb, verbs)
            raise PbemError("bad-words", f"A move does not begin with {quoted(verb)}.", hint)
        if verb in SEAT_VERBS:
            action = self._seat_action(verb, " ".join(words[1:]))
            move = clear_move(self.game, self.turn, self.holder, action)
            return self._finished(move, one_line(" ".join(words))[:80], verb, say)
        if self.view is None:
            raise not_asked(self.turn, self.holder.name, "a move")
        return self.from_action(
            self.game.ruleset.notation.parse(words, self.view, self.library), say
        )

    def from_action(self, action: Any, say: str | None = None) -> Draft:
        assert self.view is not None
        request: OpenRequest = check_answer(self.game, self.turn, self.view, action)
        move = sealed_move(self.game, self.turn, request, action, self.entropy(RANDOM_BYTES))
        return self._finished(move, self.game.ruleset.notation.words(action), request.ask, say)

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

    def _finished(self, move: Move, words: str, ask: str, say: str | None) -> Draft:
        move = replace(move, say=one_line(say or "") or None)
        admit(self.game, self.turn, move, max(self.now, self.turn.time))
        return Draft(move, words, ask)
