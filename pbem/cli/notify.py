"""`pbem notify`."""

import sys
from getpass import getpass
from pathlib import Path
from typing import Annotated

import typer

from pbem.cli.options import AsJson, KeyFile
from pbem.cli.output import print_json, say, say_verbatim
from pbem.errors import UsageError
from pbem.host.notify.dispatch import set_up, tells_table
from pbem.host.notify.targets import Target, remove_targets, stored_targets
from pbem.storage.folder import TURNS
from pbem.storage.home import Home
from pbem.storage.machine import has_terminal, this_machine


def notify(
    # A list, since the parser's own error for a second word would print that word.
    urls: Annotated[
        list[str] | None,
        typer.Argument(metavar="[URL]", help="One of apprise's; - asks for it. None lists them."),
    ] = None,
    only_me: Annotated[
        bool, typer.Option("--me", help="As referee: tell only of my own moves.")
    ] = False,
    remove: Annotated[
        str | None, typer.Option(metavar="N|all", help="Stop the one of that number.")
    ] = None,
    check: Annotated[bool, typer.Option(help="Send a first message, to try it.")] = True,
    folder: Annotated[
        Path | None,
        typer.Option("-C", metavar="DIR", help="The game. Default: this folder's, or else all."),
    ] = None,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Tell me on Discord, Slack, Telegram or ntfy when I am awaited; as referee, tell the table."""
    machine = this_machine(key)
    if len(urls or ()) + (remove is not None) > 1:
        raise UsageError("It takes one URL, or --remove.", "Put the URL in quotes.")
    if remove is not None:
        remove_targets(machine.home, remove)
    elif urls:
        folder = folder or (Path() if Path(TURNS).is_dir() else None)
        target = set_up(machine, _typed(urls[0]), folder, only_me=only_me, check=check)
        if check and not as_json:
            say(f"{target.service} took a first message. From now on, after each sync:")
    _report(machine.home, as_json)


def _typed(url: str) -> str:
    """With `-` it stays out of the shell's history."""
    if url == "-":
        url = getpass("URL (it is not shown): ") if has_terminal() else sys.stdin.readline()
    return url.lstrip("\ufeff").strip()


def _report(home: Home, as_json: bool) -> None:
    targets = stored_targets(home)
    if as_json:
        listing = [
            {"number": number, "service": each.service, "game": each.game, "me": each.only_me}
            for number, each in enumerate(targets, 1)
        ]
        print_json({"notifications": listing})
        return
    for number, each in enumerate(targets, 1):
        say_verbatim(f"{number}. {each.service}: {_purpose(home, each)}")
    if not targets:
        say("No notifications are set. `pbem notify URL` sets one.")


def _purpose(home: Home, target: Target) -> str:
    if target.game is None:
        also = "" if target.only_me else ", and the table's news of those that you referee"
        return f"your moves in all games{also}"
    folder = next((pin.folder for pin in home.pins() if pin.game == target.game), None)
    what = "the table's news" if tells_table(home, target, target.game) else "your moves"
    return f"{what} in {folder or target.game[:16]}"
