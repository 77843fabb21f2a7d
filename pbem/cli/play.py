"""`pbem join`, `pbem move` and `pbem bot`."""

from typing import Annotated

import typer

from pbem.actions import playing
from pbem.actions.playing import Posted
from pbem.cli.keygen import make_key_if_none
from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile, Say
from pbem.cli.output import nearby, print_json, say, say_verbatim
from pbem.errors import UsageError
from pbem.protocol.remarks import on_seats
from pbem.storage.machine import has_terminal, this_machine


def join(
    code: Annotated[str | None, typer.Option(help="My invitation code, if I was sent one.")] = None,
    talk: Say = None,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Take the seat that lists my key, or the one that an invitation is for."""
    machine = this_machine(key)
    if code:
        make_key_if_none(machine)
    posted = playing.join(machine, folder, code, talk)
    game, remarks = posted.game, [each.message for each in on_seats(posted.game, posted.turn)]
    if as_json:
        print_json({"file": posted.file, "id": game.id, "seat": posted.seat, "remarks": remarks})
        return
    say(f"{game.settings.name}: {game.ruleset.title}. You are {posted.seat}.")
    say_verbatim(f"Game id: {game.id}")
    say("Compare the id with the other players: it should be the same for all.")
    for remark in remarks:
        say(f"Note: {remark}")
    _report(posted, "You have joined already, so there is nothing to send.")


def move(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="The move, as `pbem show` offers it. With none, pbem asks."),
    ] = None,
    talk: Say = None,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Check my move, sign it, and put it in moves/.

    Eleusis: `play 7H 8S`, `no-play`, `rule FILE`, `prophet`, `call right`.
    DisCardGame: `contribute 4H 9S`, `play 3H 8H --keep 8H --give 2S`.
    At any time: `away DATE`, `key NEW.pub`, `mail every-turn`, `resign`.
    """
    machine = this_machine(key)
    if words:
        posted = playing.move(machine, folder, words, talk)
    elif has_terminal() and not as_json:
        from pbem.cli.asking import ask_for_move

        posted = ask_for_move(machine, folder, talk)
    else:
        raise UsageError("No move was given.", "`pbem show` lists the moves that are open to you.")
    if as_json:
        print_json({"file": posted.file, "words": posted.words})
    else:
        _report(posted, "Nothing was signed.")


def bot(
    name: Annotated[str, typer.Option("--bot", help="Which bot: best or random.")] = "best",
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Let a bot make my seat's move, from what my seat may see."""
    posted = playing.bot_move(this_machine(key), folder, name)
    if as_json:
        print_json({"file": posted.file})
    else:
        _report(posted, f"The bot has no move to make for {posted.seat} now.", secret=True)


def _report(posted: Posted, if_nothing: str, *, secret: bool = False) -> None:
    """A bot's move is `secret`, since whoever runs it may be playing against it."""
    if posted.file is None:
        say(if_nothing)
        return
    say(f"Signed a move for {posted.seat}." if secret else f"Signed: {posted.words}")
    if posted.replaces:
        say(f"It replaces your pending `{posted.replaces}`, if it reaches the referee in time.")
    say_verbatim(f"It is in {nearby(posted.file)}")
    if (posted.file.parents[1] / ".git").exists() or posted.game.settings.email:
        say("Run `pbem sync` to send it.")
    else:
        say("It counts once the referee has it and runs `pbem advance`.")
