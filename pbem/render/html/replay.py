"""An audited game as a page that is stepped through, turn by turn."""

from datetime import tzinfo
from typing import Literal

from msgspec.structs import replace

from pbem.documents.events import Said
from pbem.documents.turn import Turn
from pbem.engine.drawing import Drawing, Fact, Section
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import AnyState
from pbem.errors import PbemError
from pbem.protocol.audit import Audit
from pbem.protocol.game import Game
from pbem.render.html.chart import chart_of
from pbem.render.html.painter import Painter, has_cards
from pbem.render.report import draw_scores, draw_table
from pbem.render.sentences import local_time, tell_stored
from pbem.render.verdict import draw_round, headline, summary


class Sentence(Model, frozen=True):
    text: str
    kind: Literal["event", "talk", "disclosed"]


class Frame(Model, frozen=True):
    """One turn of a replay. In an `unverified` one, only the public table is known."""

    turn: int
    round: int
    time: str
    told: tuple[Sentence, ...]
    table: Drawing
    scores: Section
    unverified: bool


class Replay:
    """Is handed the sound turns of an audit in order, and then makes the page."""

    def __init__(self, zone: tzinfo | None = None) -> None:
        self._zone = zone
        self._painter = Painter()
        self._frames: list[Frame] = []
        self._deals: dict[int, int] = {}
        self._totals: dict[str, list[int]] = {}
        """By round, in the order of their ending; by place, since a seat can get a new name."""
        self._names: tuple[Seat, ...] = ()

    def take(self, game: Game, turn: Turn, state: AnyState | None) -> None:
        told = tuple(
            Sentence(tell_stored(game.ruleset, event, self._zone), _kind(event))
            for event in turn.events
        )
        number = turn.own_round or turn.standing.round
        frame = Frame(
            turn=turn.number,
            round=number,
            time=local_time(turn.time, self._zone),
            told=told,
            table=self._table(game, turn, state),
            scores=draw_scores(turn, self._zone),
            unverified=turn.in_round and state is None,
        )
        if turn.table is None and self._frames:
            # With rounds at once, talk and decisions belong to no round; the last table stays.
            last = self._frames[-1]
            frame = replace(frame, round=last.round, table=last.table, unverified=last.unverified)
        elif any(map(has_cards, frame.table)):
            self._deals.setdefault(number, turn.number)
        self._frames.append(frame)
        self._names = turn.names
        totals = [turn.standing.scores.get(seat, 0) for seat in turn.names]
        if turn.secret is not None:
            self._totals[str(number)] = totals
        elif turn.standing.over and self._totals:
            self._totals[next(reversed(self._totals))] = totals

    def _table(self, game: Game, turn: Turn, state: AnyState | None) -> Drawing:
        if state is not None:
            return game.ruleset.display.draw_open(state)
        try:
            drawing = draw_table(game, turn)
            for section in drawing:
                self._painter.paint(section)
        except (PbemError, LookupError, ValueError):
            # Until its round is revealed, nothing proves that a signed table makes sense.
            return (Section("The table", (Fact("", "It is not one that the rules can lead to."),)),)
        return drawing

    def page(self, game: Game | None, audit: Audit) -> str:
        """Without a game, since turn 0 is at fault, the page holds the verdict alone."""
        frames = list(self._frames)
        for secret in (each for report in audit.rounds for each in report.disclosed):
            told = (*frames[secret.turn].told, Sentence(secret.text, "disclosed"))
            frames[secret.turn] = replace(frames[secret.turn], told=told)
        totals = {
            stop: dict(zip(self._names, each, strict=True)) for stop, each in self._totals.items()
        }
        opening = min(self._deals.values(), default=len(frames) - 1)
        return self._painter.page(
            "replay.html",
            "replay.js" if frames else None,
            title=game.title if game else "An audit",
            game_id=game.id if game else None,
            audit=audit,
            headline=headline(audit),
            summary=summary(audit),
            frames=[self._painter.paint(frame).strip("<>") for frame in frames],
            opening=frames[opening] if frames else None,
            rounds=[(draw_round(each), self._deals.get(each.round)) for each in audit.rounds],
            chart=chart_of(self._names, totals),
            talk=[
                (frame.turn, each.text)
                for frame in frames
                for each in frame.told
                if each.kind == "talk"
            ],
        )


def _kind(event: object) -> Literal["event", "talk"]:
    said = isinstance(event, dict) and event.get("event") == Said.__struct_config__.tag
    return "talk" if said else "event"
