"""An audited game as a page that is stepped through, turn by turn."""

from datetime import tzinfo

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
    talk: bool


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
        self._deals: dict[int, Frame] = {}
        self._totals: dict[str, dict[Seat, int]] = {}

    def take(self, game: Game, turn: Turn, state: AnyState | None) -> None:
        told = tuple(
            Sentence(tell_stored(game.ruleset, event, self._zone), _is_talk(event))
            for event in turn.events
        )
        number = turn.standing.round
        frame = Frame(
            turn=turn.number,
            round=number,
            time=local_time(turn.time, self._zone),
            told=told,
            table=self._table(game, turn, state),
            scores=draw_scores(turn, self._zone),
            unverified=turn.in_round and state is None,
        )
        self._frames.append(frame)
        if any(map(has_cards, frame.table)):
            self._deals.setdefault(number, frame)
        if number and not turn.in_round:
            self._totals[str(number)] = turn.standing.scores

    def _table(self, game: Game, turn: Turn, state: AnyState | None) -> Drawing:
        if state is not None:
            return game.ruleset.draw_open(state)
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
        frames = self._frames
        return self._painter.page(
            "replay.html",
            "replay.js" if frames else None,
            title=f"{game.settings.name}: {game.ruleset.title}" if game else "An audit",
            game_id=game.id if game else None,
            audit=audit,
            headline=headline(audit),
            summary=summary(audit),
            frames=[self._painter.paint(frame).strip("<>") for frame in frames],
            opening=next(iter(self._deals.values()), frames[-1] if frames else None),
            rounds=[(draw_round(each), self._deals.get(each.round)) for each in audit.rounds],
            chart=chart_of(game.seats, self._totals) if game else None,
            talk=[(frame.turn, each.text) for frame in frames for each in frame.told if each.talk],
        )


def _is_talk(event: object) -> bool:
    return isinstance(event, dict) and event.get("event") == Said.__struct_config__.tag
