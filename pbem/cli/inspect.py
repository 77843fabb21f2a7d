"""`pbem inspect`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pbem.audit import inspection
from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile
from pbem.cli.output import draw, print_json, warn
from pbem.documents.block import to_block
from pbem.documents.bundle import Document
from pbem.documents.move import Move
from pbem.documents.turn import Turn
from pbem.errors import PbemError, UsageError
from pbem.mail.reading.sources import read_inputs
from pbem.storage.machine import this_machine


def inspect(
    file: Annotated[Path, typer.Argument(help="A move, a turn or a notice, in any form; or -.")],
    signed_bytes: Annotated[
        bool, typer.Option("--signed-bytes", help="Print the bytes that its signature covers.")
    ] = False,
    round_key: Annotated[
        bool,
        typer.Option("--round-key", help="Print the key that it reveals, for `age -d -i`."),
    ] = False,
    block: Annotated[bool, typer.Option("--block", help="Print it as text for pasting.")] = False,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> int:
    """One move, turn or notice in words."""
    if signed_bytes + round_key + block + as_json > 1:
        flags = "--signed-bytes, --round-key, --block and --json"
        raise UsageError(f"{flags} exclude each other.", "Give one.")
    document = _newest_in(file)
    if block:
        print(to_block(document.kind(), document.file_bytes()))
        return 0
    if signed_bytes or round_key:
        raw = document.signed_bytes if signed_bytes else inspection.round_key_file(document)
        sys.stdout.buffer.write(raw)
        return 0
    found = inspection.inspect(this_machine(key), document, [folder, file.resolve().parent.parent])
    if as_json:
        checks = {"hash": document.hash, "signer": found.signer, "signed": found.signed}
        print_json({"kind": document.kind(), **checks, "document": document.tree})
    else:
        draw(found.drawing)
    return int(found.signed is False)


def _newest_in(file: Path) -> Document:
    """A mail may hold several documents: old ones that it quotes, or a run of turns."""
    inputs = list(read_inputs([file]))
    documents = [found.document for parsed in inputs for found in parsed.found]
    if not documents:
        faults = (fault.error for parsed in inputs for fault in parsed.faults)
        message = f"{file} is not a pbem turn or move or notice."
        raise next(faults, PbemError("wrong-file", message, "Check that it is the right file."))
    if len(documents) > 1:
        warn(f"{file} holds {len(documents)} documents; this is the newest.")
    return max(documents, key=_age)


def _age(document: Document) -> tuple[int, int]:
    if isinstance(document, Move):
        return document.seen.turn, document.counter
    return (document.number, 0) if isinstance(document, Turn) else (document.turn, -1)
