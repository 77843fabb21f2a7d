"""`pbem keygen`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from pbem.cli.options import AsJson
from pbem.cli.output import print_json, say, say_verbatim, warn
from pbem.errors import UsageError
from pbem.storage.keyring import make_key, own_keys, public_half
from pbem.storage.machine import Machine, has_terminal, this_machine


def keygen(
    file: Annotated[
        Path | None, typer.Argument(help="Where to write it. Default: pbem's own directory.")
    ] = None,
    passphrase: Annotated[
        bool, typer.Option("--passphrase", help="Ask for a passphrase to lock it with.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Make my key, as FILE and FILE.pub. It never overwrites."""
    key = make_key(this_machine(), file, _new_passphrase() if passphrase else b"")
    if as_json:
        print_json({"file": key.path, "public_file": public_half(key.path), "public_key": key.line})
        return
    say_verbatim(f"Your key is in {key.path}")
    say("Keep it secret, and back it up. Send its public half to the host:")
    say_verbatim(f"\n{key.line}")


def make_key_if_none(machine: Machine) -> None:
    """So that a newcomer's first command just works."""
    if next(own_keys(machine, None), None) is None:
        warn(f"You had no key, so one was made: {make_key(machine).path}")


def _new_passphrase() -> bytes:
    if not has_terminal():
        raise UsageError("A passphrase can only be typed at a terminal.", "Drop --passphrase.")
    return os.fsencode(
        typer.prompt("Passphrase", hide_input=True, confirmation_prompt=True, err=True)
    )
