"""One seat at one turn: its tables, what it can do at each, and which one a move is for."""

from collections.abc import Callable

from msgspec import Struct

from pbem.client import notation
from pbem.client.outbox import Outbox
from pbem.client.tables import (
    check_in_play,
    choose_round,
    open_table,
    queue_move_of,
    rounds_awaiting,
    rounds_in_order,
)
from pbem.crypto.keys import PrivateKey
from pbem.documents.turn import Holder, OpenRequest, Turn
from pbem.engine.forms import Form
from pbem.engine.ruleset import AnyView
from pbem.errors import PbemError
from pbem.protocol import kept, queues
from pbem.protocol.answers import answerable, as_asked, not_asked
from pbem.protocol.game import Game
from pbem.protocol.rounds import FindTurn, head_of, no_turns
from pbem.render.round_view import RoundView


class SeatTables(Struct, frozen=True, kw_only=True):
    """Each round is opened when it is first asked for.

    Wherever a `round` is left out, it is the only one that fits; several raise `which-round`.
    """

    game: Game
    turn: Turn
    """The newest turn."""
    holder: Holder
    unlock: Callable[[], PrivateKey]
    """Gives the seat's key. It is called only when there is something to open."""
    find: FindTurn = no_turns
    outbox: Outbox | None = None
    """The device's own moves, if it keeps any."""
    _opened: dict[int, RoundView] = {}

    @property
    def tables(self) -> tuple[RoundView, ...]:
        """The rounds in play, those that await the seat first."""
        return tuple(map(self.table, rounds_in_order(self.turn, self.holder.name, self.answered)))

    @property
    def answered(self) -> set[str]:
        return self.outbox.answered() if self.outbox else set()

    def table(self, round: int | None = None) -> RoundView:
        round = self._round_to_move_in(round)
        if round not in self._opened:
            self._opened[round] = open_table(
                self.game, self.turn, round, self.holder.name, self.unlock(), self.find, self.outbox
            )
        return self._opened[round]

    def view(self, round: int | None = None) -> AnyView:
        view = self.table(round).view
        assert view is not None
        return view

    def forms(self, round: int | None = None) -> list[tuple[OpenRequest, Form]]:
        """Every way to answer the requests that are open to the seat, in one round or in all."""
        return [
            (request, form)
            for request in answerable(self.turn, self.holder.name, round)
            for form in self.game.ruleset.notation.forms(
                self.view(request.round), as_asked(request)
            )
        ]

    def keeps_secret(self, round: int | None) -> bool:
        """Whether the seat has committed to one in that round. This needs no key."""
        if round is None or not kept.is_in_use(self.game):
            return False
        return self.holder.name in (head_of(self.turn, round, self.find).keepers or ())

    def queue_forms(self, round: int | None = None) -> list[Form]:
        """What the seat could queue. In a game without queues, nothing."""
        if self.game.format == 1 or self.holder.name in self.turn.standing.resigned:
            return []
        rounds = self.turn.heads if round is None else [round]
        return [
            form for each in rounds for form in notation.queue_forms(self.game, self.view(each))
        ]

    def _own_queue(self, round: int) -> queues.Queue:
        if not self.table(round).has_queue:
            return queues.Queue()
        move, _ = queue_move_of(self.turn, round, self.holder.name, self.find, self.outbox)
        queue = queues.open_own_queue(self.game, move, self.unlock()) if move else None
        if queue is None:
            message = "Your queue cannot be opened here, so nothing can be added to it."
            raise PbemError("bad-queue", message, "Queue its moves afresh.")
        return queue

    def _round_to_move_in(self, round: int | None, verb: str = "") -> int:
        turn, seat = self.turn, self.holder.name
        if round is not None:
            check_in_play(turn, round)
            return round
        if not turn.heads:
            raise not_asked(turn, seat, "a move")
        if len(turn.heads) == 1:
            return next(iter(turn.heads))
        awaiting = rounds_awaiting(turn, seat, self.answered) or rounds_awaiting(turn, seat)
        fitting = {each.round or 0 for each, form in self.forms() if form.verb == verb}
        if fitting and fitting.isdisjoint(awaiting):
            awaiting = []
        if not (awaiting or fitting):
            raise not_asked(turn, seat, "a move")
        return choose_round(turn, awaiting, fitting)

    def _round_to_queue_in(self, round: int | None, fits: Callable[[int], bool]) -> int:
        if round is not None:
            check_in_play(self.turn, round)
            return round
        if not self.turn.heads:
            message = "No round is being played, so there is nothing to queue."
            raise PbemError("cannot-queue", message, "Queue once the cards are dealt.")
        return choose_round(self.turn, [*filter(fits, self.turn.heads)] or [min(self.turn.heads)])
