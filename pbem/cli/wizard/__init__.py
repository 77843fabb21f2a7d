"""`pbem new` with no arguments. No part of the game is made until the last question is answered."""

import typer

from pbem.cli.output import say
from pbem.cli.wizard.making import make
from pbem.cli.wizard.questions import ask_everything
from pbem.errors import PbemError
from pbem.storage.machine import Machine


def ask_and_make(machine: Machine) -> int:
    say("A few questions, and your game is set up. Enter takes the answer in [brackets].")
    say("Ctrl-C stops, and no game is made before the last question.")
    try:
        answers = ask_everything(machine)
    except (typer.Abort, KeyboardInterrupt, EOFError):
        say()
        raise PbemError("stopped", "Stopped. No game was made.") from None
    return make(machine, answers)
