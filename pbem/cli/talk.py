"""`pbem say`."""

from typing import Annotated

import typer

from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile
from pbem.cli.posting import Block, Eml, Output
from pbem.cli.progress import progress_bar
from pbem.player import play
from pbem.storage.machine import this_machine


def say(
    text: Annotated[list[str], typer.Argument(help="What to say. `@Name` has that player mailed.")],
    eml: Eml = None,
    block: Block = False,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Say something to the whole table, with no move."""
    machine = this_machine(key, progress=progress_bar)
    posted = play.say(machine, folder, " ".join(text))
    Output(machine, eml, block, as_json).report(posted, "Nothing was signed.")
