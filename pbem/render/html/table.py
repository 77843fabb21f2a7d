"""One reader's report of a turn, as a page."""

from datetime import tzinfo

from pbem.render.html.painter import Painter
from pbem.render.report import (
    PlayerReport,
    draw_happened,
    draw_heading,
    draw_moves,
    draw_private,
    draw_scores,
    draw_table,
)


def table_page(report: PlayerReport, zone: tzinfo | None = None) -> str:
    game, heading = report.game, draw_heading(report, zone)
    return Painter().page(
        "table.html",
        title=heading.title,
        heading=heading,
        warnings=report.warnings,
        table=draw_table(game, report.turn),
        mine=draw_private(game, report.view),
        moves=draw_moves(report, by_reply=False) if report.newest else None,
        scores=draw_scores(report.turn, zone),
        happened=draw_happened(report, zone),
        reveal=report.reveal,
        revealed=draw_table(game, report.reveal) if report.reveal else (),
    )
