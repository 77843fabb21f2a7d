"""One reader's sight of a turn, as a page."""

from datetime import tzinfo

from pbem.render.html.painter import Painter
from pbem.render.report import (
    PlayerReport,
    draw_happened,
    draw_heading,
    draw_moves,
    draw_scores,
    draw_table,
)


def table_page(sight: PlayerReport, zone: tzinfo | None = None) -> str:
    game, heading = sight.game, draw_heading(sight)
    return Painter().page(
        "table.html",
        title=heading.title,
        heading=heading,
        warnings=sight.warnings,
        table=draw_table(game, sight.turn),
        mine=game.ruleset.display.draw_private(sight.view) if sight.view else (),
        moves=draw_moves(sight, by_reply=False) if sight.newest else None,
        scores=draw_scores(sight.turn, zone),
        happened=draw_happened(sight, zone),
        reveal=sight.reveal,
        revealed=draw_table(game, sight.reveal) if sight.reveal else (),
    )
