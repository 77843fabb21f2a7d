"""Asking who plays."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from pbem.cli.output import say
from pbem.cli.wizard.prompts import ask
from pbem.documents.addresses import read_address
from pbem.documents.game_file import Player, checked_name, find_seat, folded
from pbem.documents.text import one_line
from pbem.errors import PbemError, quoted

_NAME_AND_ADDRESS = re.compile(r"(.*?)[\s,;:=]*(<[^<>]*>|[^\s,;:=<>]*@[^\s,;]*)[\s,;]*")


def ask_host(by_mail: bool) -> Player | None:
    name = ask("Your name at the table (or Enter, if you only referee)", _optional_name)
    if not name:
        return None
    if not by_mail:
        return Player(name)
    question = "Your own address, to hear when it is your move (or Enter)"
    return Player(name, email=ask(question, lambda text: read_address(text) if text else None))


def ask_players(
    host: Player | None, by_mail: bool, check: Callable[[Sequence[Player]], object]
) -> list[Player]:
    """The host sits first. `check` raises the error for a table that the game cannot seat."""
    players = [host] if host else []
    example = "Bo bo@example.org" if by_mail else "Bo"
    say(f"One player a line, in seating order, as in: {example}")
    say("Enter ends the list, and `-` takes back the last line.")
    while True:
        answer = ask(f"Player {len(players) + 1}", partial(_read_line, players, by_mail))
        if isinstance(answer, Player):
            players.append(answer)
        elif answer == "-":
            if players and players[-1] is not host:
                say(f"{players.pop().name} is taken off the list.")
        else:
            try:
                check(players)
                return players
            except PbemError as error:
                say(str(error))


def ask_guests(players: Sequence[Player], host: Player | None) -> list[Player]:
    """Everyone is a guest but the host, and those who are named."""
    others = [player.name for player in players if player is not host]
    say(
        "A guest installs nothing, and plays from your mails; you could see their cards. Anyone "
        "else gets an invitation code, and plays with a key of their own."
    )
    question = "Who will use pbem itself? Names with commas, `all`, or Enter for nobody"
    keyed = ask(question, partial(_read_names, others))
    return [replace(each, guest=each is not host and each.name not in keyed) for each in players]


def _optional_name(text: str) -> str:
    return text and checked_name(one_line(text))


def _read_line(seated: Sequence[Player], by_mail: bool, text: str) -> Player | str:
    """A player, or else the `-` or nothing that was typed."""
    if text in ("", "-"):
        return text
    found = _NAME_AND_ADDRESS.fullmatch(one_line(text)[:400]) if by_mail else None
    if by_mail and not (found and found[1] and "@" not in found[1]):
        raise PbemError("usage", "Write one name and then its address, as in: Bo bo@example.org")
    name = checked_name(found[1].strip('"') if found else one_line(text))
    if any(folded(each.name) == folded(name) for each in seated):
        raise PbemError("same-name", f"Two players are called {quoted(name)}.", "Rename this one.")
    return Player(name, email=read_address(found[2]) if found else None)


def _read_names(names: Sequence[str], text: str) -> list[str]:
    known = {folded(name) for name in names}
    if folded(text) not in known and text.lower() in ("all", "nobody", "none"):
        return list(names) if text.lower() == "all" else []
    parts = [text] if folded(text) in known else re.split(",| and ", text)
    return [find_seat(part.strip(), names) for part in parts if part.strip()]
