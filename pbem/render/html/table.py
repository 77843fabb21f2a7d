"""One reader's report of a turn, as a page."""

from datetime import tzinfo

from pbem.engine.drawing import Drawing, Section
from pbem.engine.model import Model
from pbem.render.html.painter import Painter
from pbem.render.report import (
    PlayerReport,
    draw_happened,
    draw_heading,
    draw_moves,
    draw_status,
    moves_at,
    other_moves,
    shown_tables,
    tell_own_move,
    tell_table,
    unanswered,
)
from pbem.render.round_view import RoundView, draw_own, draw_table
from pbem.render.scores import draw_scores, running_scores


class ShownTable(Model, frozen=True):
    """One table of the page, with the reader's own cards and the moves that are open there."""

    public: Drawing
    own: Drawing = ()
    moves: Section | None = None
    round: int = 0
    state: str = ""
    awaits_reader: bool = False
    unfolded: bool = True


def table_page(report: PlayerReport, zone: tzinfo | None = None) -> str:
    game, turn = report.game, report.turn
    heading, status = draw_heading(report, zone), draw_status(report, zone).parts
    at_once = game.at_once > 1 and bool(report.tables)
    if at_once:
        tables = [_one_of_several(report, each) for each in report.tables]
        moves = Section("Also open to you", other_moves(report, by_reply=False))
    else:
        own = draw_own(game, report.tables[0]) if report.view else ()
        tables, moves = [ShownTable(draw_table(game, turn), own)], draw_moves(report, False)
    running = running_scores(game, (table.head for table in report.tables))
    return Painter().page(
        "table.html",
        title=heading.title,
        status=status,
        tone=_tone(report),
        refusals=[tell_own_move(move) for move in report.own_moves if move.state == "refused"],
        small_print=heading.parts[len(status) :],
        warnings=report.warnings,
        at_once=at_once,
        tables=tables,
        moves=moves if report.newest else None,
        scores=draw_scores(turn, zone, running),
        happened=draw_happened(report, zone),
        reveals=[(end.own_round, draw_table(game, end)) for end in report.reveals],
    )


def _tone(report: PlayerReport) -> str:
    if not report.newest:
        return "old"
    return "mine-to-move" if unanswered(report) else "waiting"


def _one_of_several(report: PlayerReport, table: RoundView) -> ShownTable:
    awaits = any(each.round == table.round for each in unanswered(report))
    offers = moves_at(report, table, by_reply=False) if report.view and report.newest else ()
    return ShownTable(
        public=draw_table(report.game, table.head),
        own=draw_own(report.game, table) if report.view else (),
        moves=Section("Your move" if awaits else "Open to you", tuple(offers)),
        round=table.round,
        state=tell_table(report, table),
        awaits_reader=awaits and report.newest,
        unfolded=table in shown_tables(report),
    )
