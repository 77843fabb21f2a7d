"""Fuzz the reading of cards and of DisCardGame moves.

    pip install atheris; python bench/fuzz/cards.py -max_total_time=180

Any text gives cards that read back as themselves, or a PbemError
"""

import sys

import atheris

with atheris.instrument_imports(include=["pbem"]):
    from pbem.engine.cards import ALL_CARDS, read_cards
    from pbem.engine.match import miss, new_match, open_round
    from pbem.engine.rng import Rng
    from pbem.errors import PbemError
    from pbem.rulesets.discard.options import Options
    from pbem.rulesets.discard.ruleset import RULESET


def views():
    """One seat's view at the opening, and at its first turn."""
    rng = Rng(b"fuzz")
    options = RULESET.course.settle(Options(extra_suit=True, jokers=4, discards=2), 4)
    match, _ = open_round(new_match(RULESET, "ABCD", options), rng)
    opening = match.view("A")
    while match.requests()[0].ask == "contribute":
        match, _ = miss(match, match.requests()[0], rng, 0)
    return {"contribute": opening, "play": match.view("A")}


VIEWS = views()


def read_plain_cards(words):
    cards = read_cards(words)
    assert set(cards) <= ALL_CARDS
    assert read_cards(cards) == cards


def make_move(verb, words):
    view = VIEWS[verb]
    move = RULESET.notation.parse([verb, *words], view, None)
    RULESET.rules.check(view, move)
    assert RULESET.notation.parse(RULESET.notation.words(move).split(), view, None) == move


def one_input(data):
    words = data.decode(errors="surrogateescape").split(" ")
    for attempt in (
        lambda: read_plain_cards(words),
        lambda: make_move("contribute", words),
        lambda: make_move("play", words),
    ):
        try:
            attempt()
        except PbemError as error:
            assert str(error).isprintable() and len(str(error)) < 600 and error.hint


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
