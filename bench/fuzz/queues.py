"""Fuzz queues and rule sentences: typed, and for a queue also as a sealed body.

pip install atheris; python -m bench.fuzz.queues -len_control=0 -max_len=64 -max_total_time=120
"""

import sys
from contextlib import suppress
from datetime import UTC

import atheris

with atheris.instrument_imports(include=["pbem"]):
    from bench.fuzz.links import edited
    from pbem.client.seat import SeatClient
    from pbem.documents.tree import canonical, from_json, to_tree
    from pbem.engine.rng import Rng
    from pbem.errors import PbemError
    from pbem.protocol.queues import open_own_queue
    from pbem.rulesets.eleusis.grammar.generator import any_sentence
    from pbem.rulesets.eleusis.grammar.sentences import read_sentence
    from tests.support.chain import Chain

CHAIN = Chain("eleusis", 4).move("Ada", "rule card.black")
SEAT, KEY = CHAIN.awaited()[0], CHAIN.keys[CHAIN.awaited()[0]]
CLIENT = SeatClient(
    game=CHAIN.game,
    turn=CHAIN.newest,
    holder=CHAIN.newest.holder(SEAT),
    unlock=lambda: KEY,
    library=CHAIN.library,
    now=CHAIN.now,
    zone=UTC,
    entropy=CHAIN.entropy,
    find=CHAIN.find,
)
# Each byte past ASCII stands for a word.
WORDS = [*CHAIN.hand(SEAT), "play", "no-play", "after", "red", "7H", "theory", "none", "card.red"]
WORDS += ["--turns", "3", "--declare", "always"]
BODIES = [
    canonical(to_tree(open_own_queue(CHAIN.game, CLIENT.queue(words).move, KEY)))
    for words in (["play", WORDS[0], "after", "red"], ["theory", "card.red"])
]


def one_input(data):
    text = "".join(chr(byte) if byte < 128 else f" {WORDS[byte % len(WORDS)]} " for byte in data)
    with suppress(PbemError):
        draft = CLIENT.queue(text.split())
        run(draft.signed(KEY), refusal_allowed=False)
    for body in BODIES:
        with suppress(PbemError):
            tree = from_json(edited(body, data))
            run(CHAIN.signed_queue(SEAT, queue=tree or ["empty"]), refusal_allowed=True)
    sentence = any_sentence(Rng(data[:4])).says
    if read := read_sentence(edited(sentence.encode(), data[4:]).decode(errors="replace")):
        assert read_sentence(read.says) == read


def run(move, refusal_allowed):
    """A queue that its player's check passes is taken in, and one that is taken in can be run."""
    length = len(CHAIN.turns)
    try:
        CHAIN.take(move)
    except PbemError as error:
        assert refusal_allowed and len(CHAIN.turns) == length, error
    finally:
        del CHAIN.turns[length:]


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
