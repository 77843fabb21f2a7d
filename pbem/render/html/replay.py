"""An audited game as a page that is stepped through, one round after another."""

from collections.abc import Sequence
from datetime import tzinfo

from msgspec.structs import replace

from pbem.documents.turn import Turn
from pbem.engine.drawing import Fact, Section
from pbem.engine.model import Model
from pbem.engine.ruleset import AnyState
from pbem.protocol.findings import Audit, RoundReport
from pbem.protocol.game import Game
from pbem.render.direction import isolate_all, isolated
from pbem.render.html.chart import chart_of
from pbem.render.html.frames import Frame, Frames, Sentence
from pbem.render.html.painter import Painter, has_cards
from pbem.render.verdict import draw_round, headline, summary


class Step(Model, frozen=True):
    address: str
    """What follows the `#`. It stays the same in a later replay of the same game."""
    frame: Frame


class Chapter(Model, frozen=True):
    """A stretch of steps that the reader can jump to, and that the slider spans."""

    title: str
    first: int
    last: int
    deal: int | None
    """The first of them with cards on the table."""


class Replay:
    """Is handed the sound turns of an audit in order, and then makes the page."""

    def __init__(self, zone: tzinfo | None = None) -> None:
        self._painter = Painter()
        self._frames = Frames(self._painter, zone)
        self._totals: dict[str, list[int]] = {}
        """By round, in the order of their ending; by place, since a seat can get a new name."""
        self._over = False

    def take(self, game: Game, turn: Turn, state: AnyState | None) -> None:
        self._frames.take(game, turn, state)
        self._over = turn.standing.over
        totals = [turn.standing.scores.get(seat, 0) for seat in turn.names]
        if turn.secret is not None:
            self._totals[str(turn.own_round)] = totals
        elif turn.standing.over and self._totals:
            self._totals[next(reversed(self._totals))] = totals

    def page(self, game: Game | None, audit: Audit) -> str:
        """Without a game, since turn 0 is at fault, the page holds the verdict alone."""
        steps, chapters = self._steps(audit)
        names = [isolated(name) for name in self._frames.names]
        totals = {stop: dict(zip(names, each, strict=True)) for stop, each in self._totals.items()}
        deals = {each.title: each.deal for each in chapters if each.deal is not None}
        opening = min(deals.values(), default=len(steps) - 1)
        addresses = {title: steps[deal].address for title, deal in deals.items()}
        told = {step.frame.turn: step.frame.told for step in steps}
        return self._painter.page(
            "replay.html",
            "replay.js" if steps else None,
            title=isolated(game.title) if game else "An audit",
            game_id=game.id if game else None,
            audit=audit,
            headline=headline(audit),
            summary=summary(audit),
            steps=[(step.address, self._painter.number(step.frame)) for step in steps],
            chapters=chapters,
            opening=opening,
            opening_frame=steps[opening].frame if steps else None,
            finding_is_shown=audit.finding is not None and audit.finding.turn in told,
            rounds=[(draw_round(each), addresses.get(_title(each.round))) for each in audit.rounds],
            chart=chart_of(names, totals),
            talk=[
                (turn, each.text)
                for turn in sorted(told)
                for each in told[turn]
                if each.kind == "talk"
            ],
        )

    def _steps(self, audit: Audit) -> tuple[list[Step], list[Chapter]]:
        reports = {report.round: report for report in audit.rounds}
        steps: list[Step] = []
        chapters, turns = [], set[int]()
        for number, frames in sorted(self._frames.by_round.items()):
            chapters.append(_chapter(_title(number), len(steps), frames))
            for frame in frames:
                again = f"-round-{number}" if frame.turn in turns else ""
                turns.add(frame.turn)
                steps.append(Step(f"turn-{frame.turn}{again}", _opened(frame, reports.get(number))))
        newest = self._frames.newest
        if newest and steps[-1].frame.turn != newest.turn:
            # The last round need not be the last to end, and the result belongs at the end.
            title = "The end" if self._over else "Newest turn"
            chapters.append(Chapter(title, len(steps), len(steps), None))
            steps.append(Step("end", _opened(newest, reports.get(newest.round))))
        return steps, chapters


def _title(round: int) -> str:
    return f"Round {round}" if round else "Joining"


def _chapter(title: str, first: int, frames: Sequence[Frame]) -> Chapter:
    dealt = (at for at, each in enumerate(frames, first) if any(map(has_cards, each.table.drawing)))
    return Chapter(title, first, first + len(frames) - 1, next(dealt, None))


def _opened(frame: Frame, report: RoundReport | None) -> Frame:
    """With what came to light only at the end of its round."""
    if report is None:
        return frame
    told = [
        Sentence(each.text, "disclosed") for each in report.disclosed if each.turn == frame.turn
    ]
    table = frame.table
    if table.has_kept_secret and (facts := isolate_all(report.revealed)):
        parts = (part for section in table.drawing for part in section.parts)
        if facts[-1].text not in (part.text for part in parts if isinstance(part, Fact)):
            later = Section("Revealed at the end of the round", facts)
            table = replace(table, drawing=(later, *table.drawing))
    return replace(frame, told=(*frame.told, *told), table=table)
