"""`pbem advance`."""

from pathlib import Path
from typing import Annotated

import typer

from pbem.actions import advancing
from pbem.actions.inbox import Letter
from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile
from pbem.cli.output import print_json
from pbem.cli.sitting import report_sitting, sitting_json
from pbem.documents.move import Move
from pbem.documents.signed import read_signed
from pbem.storage.files import read_named
from pbem.storage.machine import this_machine


def advance(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="More moves to take in.")
    ] = None,
    adopt: Annotated[
        bool,
        typer.Option("--adopt", help="On a new machine: take the folder's turns as the chain."),
    ] = False,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> int:
    """As referee: take in the moves, apply deadlines, and write the next turns."""
    machine = this_machine(key)
    letters = [
        Letter(read_signed(read_named(file, Move.MOST_BYTES), str(file), Move), str(file))
        for file in files or ()
    ]
    sitting = advancing.advance(machine, folder, letters, adopt=adopt)
    if as_json:
        print_json(sitting_json(sitting))
    else:
        report_sitting(sitting, machine.zone)
    named = {letter.source for letter in letters}
    return int(any(refusal.file in named for refusal in sitting.refused))
