"""`pbem inspect`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pbem.actions import inspecting
from pbem.actions.inspecting import Document
from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile
from pbem.cli.output import draw, print_json
from pbem.documents.move import Move
from pbem.documents.notice import Notice
from pbem.documents.signed import read_signed
from pbem.documents.turn import Turn
from pbem.errors import UsageError
from pbem.storage.files import read_named
from pbem.storage.machine import this_machine


def inspect(
    file: Annotated[Path, typer.Argument(help="A move, a turn or a notice.")],
    signed_bytes: Annotated[
        bool, typer.Option("--signed-bytes", help="Print the bytes that its signature covers.")
    ] = False,
    round_key: Annotated[
        bool,
        typer.Option("--round-key", help="Print the key that it reveals, for `age -d -i`."),
    ] = False,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> int:
    """One move, turn or notice in words."""
    if signed_bytes + round_key + as_json > 1:
        raise UsageError("--signed-bytes, --round-key and --json exclude each other.", "Give one.")
    kinds: tuple[type[Document], ...] = (Turn, Move, Notice)
    document = read_signed(read_named(file, Turn.MOST_BYTES), str(file), *kinds)
    if signed_bytes or round_key:
        raw = document.signed_bytes if signed_bytes else inspecting.round_key_file(document)
        sys.stdout.buffer.write(raw)
        return 0
    found = inspecting.inspect(this_machine(key), document, [folder, file.resolve().parent.parent])
    if as_json:
        checks = {"hash": document.hash, "signer": found.signer, "signed": found.signed}
        print_json({"kind": document.kind(), **checks, "document": document.tree})
    else:
        draw(found.drawing)
    return int(found.signed is False)
