"""`pbem join`, `pbem move` and `pbem bot`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from pbem.cli.keygen import make_key_if_none
from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile, Say
from pbem.cli.output import nearby, print_json, say, say_verbatim, warn
from pbem.cli.review import review
from pbem.errors import UsageError
from pbem.player import play
from pbem.player.play import Posted
from pbem.protocol.remarks import on_seats
from pbem.storage.machine import Machine, has_terminal, this_machine

Eml = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also write it as a mail, ready to send.")
]
Block = Annotated[
    bool, typer.Option("--block", help="Also print it as text, to paste in a mail or a chat.")
]


def join(
    code: Annotated[str | None, typer.Option(help="My invitation code, if I was sent one.")] = None,
    talk: Say = None,
    eml: Eml = None,
    block: Block = False,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Take the seat that lists my key, or the one that an invitation is for."""
    machine = this_machine(key)
    if code:
        make_key_if_none(machine)
    posted = play.join(machine, folder, code, talk)
    game, remarks = posted.game, [each.message for each in on_seats(posted.game, posted.turn)]
    copies = _copies(machine, posted, eml, block)
    if as_json:
        facts = {"id": game.id, "seat": posted.seat, "remarks": remarks}
        print_json({"file": posted.file, **facts, **copies})
        return
    with _beside(copies):
        say(f"{game.title}. You are {posted.seat}.")
        say_verbatim(f"Game id: {game.id}")
        say("Compare the id with the other players: it should be the same for all.")
        for remark in remarks:
            say(f"Note: {remark}")
        _report(posted, "You have joined already, so there is nothing to send.", copies)


def move(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="The move, as `pbem show` offers it. With none, pbem asks."),
    ] = None,
    talk: Say = None,
    eml: Eml = None,
    block: Block = False,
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
        with redirect_stdout(sys.stderr if block else sys.stdout):
            posted = play.move(
                machine, folder, words, talk, review=partial(review, as_json=as_json)
            )
    elif has_terminal() and not as_json:
        from pbem.cli.prompt import ask_for_move

        posted = ask_for_move(machine, folder, talk)
    else:
        raise UsageError("No move was given.", "`pbem show` lists the moves that are open to you.")
    for note in posted.notes:
        warn(f"Beware: {note}")
    copies = _copies(machine, posted, eml, block)
    if as_json:
        facts = {"words": posted.words, "public": posted.public, "warnings": posted.warnings}
        print_json({"file": posted.file, **facts, **copies})
        return
    with _beside(copies):
        _report(posted, "Nothing was signed.", copies)


def bot(
    name: Annotated[str, typer.Option("--bot", help="Which bot: best or random.")] = "best",
    eml: Eml = None,
    block: Block = False,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> None:
    """Let a bot make my seat's move, from what my seat may see."""
    machine = this_machine(key)
    posted = play.bot_move(machine, folder, name)
    copies = _copies(machine, posted, eml, block)
    if as_json:
        print_json({"file": posted.file, **copies})
        return
    with _beside(copies):
        _report(posted, f"The bot has no move to make for {posted.seat} now.", copies, secret=True)


def _copies(machine: Machine, posted: Posted, eml: Path | None, block: bool) -> dict[str, str]:
    """The move as a mail and as a block, where those were asked for."""
    copies = {}
    if posted.move and eml:
        from pbem.mail.composing.move_mail import write_move_mail

        write_move_mail(posted.game, posted.turn, posted.move, machine.now(), eml)
        copies["eml"] = str(eml)
    if posted.move and block:
        from pbem.documents.block import to_block

        copies["block"] = to_block(posted.move.kind(), posted.move.file_bytes())
    return copies


@contextmanager
def _beside(copies: dict[str, str]) -> Iterator[None]:
    """A block is alone on standard output: what is said about it names the cards."""
    with redirect_stdout(sys.stderr if "block" in copies else sys.stdout):
        yield
    if "block" in copies:
        say_verbatim(copies["block"])


def _report(
    posted: Posted, if_nothing: str, copies: dict[str, str], *, secret: bool = False
) -> None:
    """A bot's move is `secret`, since whoever runs it may be playing against it."""
    if posted.file is None:
        say(if_nothing)
        return
    say(f"Signed a move for {posted.seat}." if secret else f"Signed: {posted.words}")
    if posted.replaces:
        say(f"It replaces your pending `{posted.replaces}`, if it reaches the referee in time.")
    say_verbatim(f"It is in {nearby(posted.file)}")
    to = posted.game.settings.email or "the referee"
    if "eml" in copies:
        say_verbatim(
            f"Open {copies['eml']} in your mail program and send it, or attach it, to {to}."
        )
    elif copies:
        say(f"Send this to {to}, from the BEGIN line to the END line:\n")
    elif (posted.file.parents[1] / ".git").exists():
        say("Run `pbem sync` to send it.")
    elif posted.game.settings.email:
        say(f"Run `pbem sync` to send it, or attach that file to a mail to {to}.")
    else:
        say("It counts once the referee has it and runs `pbem advance`.")
