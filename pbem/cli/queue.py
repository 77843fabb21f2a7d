"""`pbem queue`."""

from functools import partial
from typing import Annotated

import typer

from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile, Round
from pbem.cli.output import draw, print_json, say
from pbem.cli.posting import Block, Eml, Output
from pbem.cli.progress import progress_bar
from pbem.cli.review import review
from pbem.errors import UsageError
from pbem.player import play
from pbem.render.round_view import RoundView, draw_queue, under_label
from pbem.storage.machine import this_machine


def queue(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="A move, perhaps with `after WORD`; or `none`. With none, show it."),
    ] = None,
    add: Annotated[bool, typer.Option("--add", help="Put it after those already queued.")] = False,
    round: Round = None,
    eml: Eml = None,
    block: Block = False,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Seal a move now, to be made when my turn comes.

    Of up to 8, the first that is legal and whose condition holds is made.
    `pbem show` lists what can be queued, and `pbem queue none` withdraws it.
    """
    machine = this_machine(key, progress=progress_bar)
    if not words:
        if add:
            raise UsageError("--add has no move to add.", "Write the move after `pbem queue`.")
        _show(play.queued(machine, folder, round=round), as_json)
        return
    output, look = Output(machine, eml, block, as_json), partial(review, as_json=as_json)
    with output.aside():
        posted = play.queue(machine, folder, words, add=add, round=round, review=look)
    output.report(posted, "Nothing was signed: you have no queue.", {"words": posted.words})


def _show(tables: list[RoundView], as_json: bool) -> None:
    if as_json:
        rounds = [
            {"round": each.round, "queue": each.queue, "stopped": each.queue_stopped}
            for each in tables
        ]
        words = [line for each in tables for line in each.queue]
        print_json({"file": None, "queue": words, "rounds": rounds})
    elif drawing := [
        section
        for each in tables
        for section in under_label(f"Round {each.round}", draw_queue(each))
    ]:
        draw(tuple(drawing))
    else:
        say("You have no queue. `pbem show` lists what you can queue.")
