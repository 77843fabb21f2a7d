"""The options that many commands share."""

from pathlib import Path
from typing import Annotated

import typer

HERE = Path()

GameFolder = Annotated[
    Path, typer.Option("-C", metavar="DIR", help="The game's folder.", show_default=False)
]
KeyFile = Annotated[
    Path | None,
    typer.Option(
        "--key",
        metavar="FILE",
        help="My private key. Default: PBEM_KEY, the last used in this game, or keygen's.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Say = Annotated[
    str | None, typer.Option("--say", metavar="TEXT", help="Table talk, shown with the move.")
]
Round = Annotated[
    int | None, typer.Option("--round", metavar="R", help="Which round, if several are in play.")
]
