"""The turns of a game as frames of a replay, sorted by round."""

from collections import Counter
from datetime import tzinfo
from typing import Literal

from msgspec.structs import replace

from pbem.documents.events import is_talk
from pbem.documents.turn import Turn
from pbem.engine.drawing import Drawing, Fact, Section
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import AnyState
from pbem.errors import PbemError
from pbem.protocol.game import Game
from pbem.render.direction import isolate_all
from pbem.render.html.new_cards import NewCards
from pbem.render.html.painter import Painter
from pbem.render.round_view import draw_table
from pbem.render.scores import draw_scores, running_scores
from pbem.render.sentences import local_time, tell_stored

_NONSENSE = (Section("The table", (Fact("", "It is not one that the rules can lead to."),)),)


class Sentence(Model, frozen=True):
    text: str
    kind: Literal["event", "talk", "disclosed"]


class Table(Model, frozen=True):
    """A round as it lay. Of an `unverified` one, only the public table is known."""

    drawing: Drawing = ()
    unverified: bool = False
    has_kept_secret: bool = False


class Frame(Model, frozen=True):
    """One turn, seen from one round's table. Round 0 is all that comes before the first."""

    turn: int
    round: int
    time: str
    told: tuple[Sentence, ...]
    table: Table
    scores: Section
    paused: bool


class Frames:
    """Is handed the turns in order.

    With rounds at once, talk and decisions belong to no round. They are shown in each round that
    was in play, beside its table as it then lay.
    """

    def __init__(self, painter: Painter, zone: tzinfo | None) -> None:
        self.by_round: dict[int, list[Frame]] = {}
        self.newest: Frame | None = None
        self.names: tuple[Seat, ...] = ()
        self._painter = painter
        self._zone = zone
        self._new_cards: dict[tuple[int, tuple[Seat, ...]], NewCards] = {}
        """By round and names: cards under a seat's new name have not moved."""
        self._tables: dict[int, Table] = {}
        self._points: dict[int, list[int]] = {}
        """So far in each round; by place, since a seat can get a new name."""

    def take(self, game: Game, turn: Turn, state: AnyState | None) -> None:
        self.names, own = turn.names, turn.own_round
        if own:
            self._lay(game, turn, state, own)
        told = tuple(
            Sentence(
                tell_stored(game.ruleset, event, self._zone), "talk" if is_talk(event) else "event"
            )
            for event in turn.events
        )
        running = Counter[Seat]()
        for number in turn.heads:
            running.update(dict(zip(turn.names, self._points.get(number, ()), strict=False)))
        last = self.newest.round if self.newest else 0
        for number in [own] if own else sorted(turn.heads) or [last]:
            here = replace(turn, requests=tuple(turn.requests_in(number)))
            self.newest = Frame(
                turn=turn.number,
                round=number,
                time=local_time(turn.time, self._zone),
                told=told,
                table=self._tables.get(number, Table()),
                scores=draw_scores(here, self._zone, running),
                paused=bool(turn.paused),
            )
            self.by_round.setdefault(number, []).append(self.newest)

    def _lay(self, game: Game, turn: Turn, state: AnyState | None, number: int) -> None:
        new_cards = self._new_cards.setdefault((number, turn.names), NewCards())
        try:
            if state is None:
                drawing = new_cards.marked(draw_table(game, turn))
            else:
                drawing = new_cards.marked(game.ruleset.display.draw_open(isolate_all(state)))
            for section in drawing:
                self._painter.paint(section)
            points = running_scores(game, [turn])
        except (PbemError, LookupError, ValueError):
            # Until its round is revealed, nothing proves that a signed table makes sense.
            if state is not None:
                raise
            drawing, points = _NONSENSE, {}
        self._tables[number] = Table(drawing, turn.in_round and state is None, bool(turn.keepers))
        self._points[number] = [points[seat] for seat in turn.names] if points else []
