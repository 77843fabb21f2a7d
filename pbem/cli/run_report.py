"""Telling the referee what a run did. All of it is public."""

from collections.abc import Sequence
from datetime import tzinfo
from pathlib import Path
from typing import Annotated

import typer

from pbem.cli.output import nearby, say
from pbem.documents.turn import OpenRequest, Turn
from pbem.engine.words import listed
from pbem.protocol.game import Game
from pbem.referee.run import Advanced
from pbem.render.direction import isolated
from pbem.render.sentences import by_when, in_round, local_time, tell_turn

TrustClock = Annotated[
    bool,
    typer.Option("--trust-clock", help="The clock is right, though the game has slept for months."),
]

_MAX_LISTED = 10


def run_json(advanced: Advanced) -> dict[str, object]:
    turns = [turn.number for turn in advanced.turns]
    return {
        "turns": turns,
        "refused": advanced.refused,
        "repairs": advanced.repairs,
        "notes": advanced.notes,
    }


def report_run(advanced: Advanced, zone: tzinfo | None) -> None:
    _say_some(advanced.notes)
    _say_some(advanced.repairs)
    narrate(advanced.game, advanced.turns, zone)
    _say_some([_refusal(nearby(each.file), each.message) for each in advanced.refused])
    newest = advanced.newest
    awaited = [each for each in newest.requests if each.awaited]
    nothing = "" if advanced.turns else "Nothing new. "
    if awaited:
        say(f"{nothing}Waiting for {_awaited(advanced.game, awaited, zone)}.")
    else:
        say(f"{nothing}The game is over, and anyone can check it with `pbem audit`.")
    for late in dict.fromkeys(each.seat for each in advanced.unhurried):
        say(f"{isolated(late)} is late, and gets no default move unless you use `pbem skip`.")
    if awaited and newest.paused:
        say("The game is paused: no deadline falls until `pbem resume`.")
    _say_some(advanced.sent)


def _awaited(game: Game, requests: Sequence[OpenRequest], zone: tzinfo | None) -> str:
    """Each seat once, with all that it owes, and the deadline that falls first."""
    asks: dict[str, list[str]] = {}
    for each in requests:
        asks.setdefault(each.seat, []).append(each.ask + in_round(game, each.round))
    seats = listed([f"{isolated(seat)} ({', '.join(owed)})" for seat, owed in asks.items()])
    dues = {each.due for each in requests}
    first = min(filter(None, dues), default=None)
    if first and len(dues) > 1:
        return f"{seats}; the next deadline is {local_time(first, zone)}"
    return seats + by_when(first, zone)


def narrate(game: Game, turns: Sequence[Turn], zone: tzinfo | None) -> None:
    for turn in turns:
        where = f", round {turn.round}" if game.at_once > 1 and turn.round else ""
        if turn.events:
            say(f"Turn {turn.number}{where}: {tell_turn(game.ruleset, turn.events, zone)}")


def _refusal(file: str, message: str) -> str:
    return f"Refused: {message}" if Path(file).name in message else f"Refused {file}: {message}"


def _say_some(lines: Sequence[str]) -> None:
    for line in lines[:_MAX_LISTED]:
        say(line)
    if len(lines) > _MAX_LISTED:
        say(f"... and {len(lines) - _MAX_LISTED:,} more like these.")
