"""`pbem new`."""

import unicodedata
from pathlib import Path
from typing import Annotated

import typer

from pbem.actions.hosting import Hosted, new_game, read_plan
from pbem.cli.keygen import make_key_if_none
from pbem.cli.options import AsJson, KeyFile
from pbem.cli.output import nearby, print_json, say, say_verbatim
from pbem.documents.game_file import GameFile, Player
from pbem.engine.words import listed
from pbem.errors import UsageError, quoted
from pbem.protocol.remarks import on_seats
from pbem.storage.machine import this_machine
from pbem.storage.shelf import presets


def new(
    game: Annotated[str, typer.Argument(help="A game file, or a preset.", autocompletion=presets)],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The game's new folder.")],
    players: Annotated[
        list[str] | None,
        typer.Option(
            "--player",
            metavar="NAME[=KEY.pub]",
            help="Once a seat, in order. Without a key, the seat gets an invitation code.",
        ),
    ] = None,
    name: Annotated[str | None, typer.Option(help="The game's title.")] = None,
    deadline: Annotated[
        str | None, typer.Option(metavar="TIME", help="The time for each move, as in '3 days'.")
    ] = None,
    options: Annotated[
        list[str] | None,
        typer.Option("--option", metavar="NAME=VALUE", help="One of the game's options."),
    ] = None,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Make a game, with me as its referee."""
    machine, plan = this_machine(key), read_plan(game)
    seats = tuple(map(_player, players or ()))
    changes = GameFile(game, name and _typed(name), seats, read_options(options), deadline)
    make_key_if_none(machine)
    hosted = new_game(machine, plan, folder, changes)
    if as_json:
        print_json(
            {
                "id": hosted.game.id,
                "folder": hosted.folder,
                "invitations": hosted.invitations,
                "advice": hosted.advice,
            }
        )
    else:
        _report(hosted)


def read_options(options: list[str] | None) -> dict[str, str]:
    for option in options or ():
        if "=" not in option:
            raise UsageError(f"--option {quoted(option)} has no value.", "Write NAME=VALUE.")
    pairs = (option.partition("=") for option in options or ())
    return {name.strip(): value.strip() for name, _, value in pairs}


def _typed(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def _player(text: str) -> Player:
    name, _, key = text.partition("=")
    return Player(_typed(name), key.strip() or None)


def _report(hosted: Hosted) -> None:
    game = hosted.game
    say(f"{game.settings.name}: a game of {game.ruleset.title} for {listed(game.seats)}.")
    say_verbatim(f"Folder:  {nearby(hosted.folder)}\nGame id: {game.id}")
    for note in (*hosted.advice, *(remark.message for remark in on_seats(game, game.first))):
        say(f"Note: {note}")
    if hosted.invitations:
        say("\nSend each of these to that player alone:")
        for seat, code in hosted.invitations.items():
            say_verbatim(f"  {seat}: pbem join --code {code}")
    say("\nYou are the referee. When the players have run `pbem join`, run `pbem advance`.")
    say_verbatim(f"Back up your key, for the game dies with it: {hosted.key_file}")
