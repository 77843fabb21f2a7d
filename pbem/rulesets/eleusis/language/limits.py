"""The limits of a rule. Sealed rules are checked again at audit, so none of these may tighten."""

MAX_TEXT = 4096
"""Bytes of UTF-8 in all the parts of a rule together."""

MAX_DEFINITIONS = 30

MAX_TOKENS = 500
"""Names, numbers and signs in one expression."""

MAX_NESTING = 20
"""Brackets open at once, and likewise signs or `not`s in a row."""

MAX_DEPTH = 60
"""Operations inside one another, with the `where` names written out."""

MAX_PARTS = 40
"""Pieces in the type of one value: a list of pairs of numbers has four."""

LARGEST_NUMBER = 2**31

LONGEST_LINE = 416
"""Eight decks."""

USUAL_LINE = 30
"""About as long as a round's main line gets."""

MAX_COST = {LONGEST_LINE: 4_000_000, USUAL_LINE: 50_000}
"""Steps in one verdict at worst, on a line of that length, with the `where` names written out.

The second keeps it quick to try all 52 cards, as sealing a rule and the workshop do.
"""
