"""Fuzz links, bundles and blocks: any input gives its documents or a PbemError.

    pip install atheris; python -m bench.fuzz.links -len_control=0 -max_len=64 -max_total_time=120

Random bytes never pass gzip's checksum, so most inputs are edits to the inside of a real link.
"""

import base64
import gzip
import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["pbem"]):
    from pbem.client import link_packing
    from pbem.client.link import make_link, read_link
    from pbem.crypto.armour import to_armour
    from pbem.documents.block import blocks_in
    from pbem.errors import PbemError
    from tests.support.chain import Chain

CHAIN = Chain("discard", 2, settings={"at_once": 2}, rounds=2).play(3)
LINK = make_link(CHAIN.game, CHAIN.newest, "Ada", CHAIN.find)
PACKED = base64.urlsafe_b64decode(LINK.split(".")[2][:-1] + "==")
INFLATED, TEXT = gzip.decompress(PACKED), link_packing.unpack(PACKED, 1 << 20)
DOCUMENTS = TEXT.partition(b"\n")[2]


def edited(original, data):
    """The first three bytes say where to cut and how much, and the rest goes there."""
    start = int.from_bytes(data[:2]) % len(original)
    return original[:start] + data[3:] + original[start + int.from_bytes(data[2:3]) :]


def link_of(packed):
    text = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"2.{len(text)}.{text}z"


def one_input(data):
    for text in (
        link_of(link_packing.pack(edited(TEXT, data))),
        link_of(gzip.compress(edited(INFLATED, data), 1)),
        edited(LINK.encode(), data).decode(errors="replace"),
        data.decode(errors="replace"),
    ):
        with suppress(PbemError):
            assert read_link(text).game.id == CHAIN.game.id
    block = to_armour("PBEM TURN", gzip.compress(edited(DOCUMENTS, data), 1), 64)
    for text in (block, edited(block.encode(), data).decode(errors="replace")):
        assert all(each.kind in ("turn", "move", "notice") for each in blocks_in(text))


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
