"""The arguments that `practice` and `simulate` share."""

from secrets import randbelow
from typing import Annotated

import typer

from pbem.storage.library import presets

GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help="A preset (eleusis, discard, discard-plus) or a game file.",
        autocompletion=presets,
    ),
]
Players = Annotated[
    int | None,
    typer.Option(metavar="N", help="How many play. Default: the game file's, or the usual number."),
]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="An option of the game. May be repeated."),
]
RuleName = Annotated[
    str | None,
    typer.Option(
        "--rule",
        metavar="RULE",
        help="The bot God's rule: a library name, a file or an expression.",
    ),
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="Decides all that is random. Default: a fresh one.")
]


def chosen_seed(seed: int | None) -> int:
    """A fresh seed is short enough to type again."""
    return randbelow(1_000_000) if seed is None else seed
