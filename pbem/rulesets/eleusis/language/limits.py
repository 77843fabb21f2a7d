"""The limits of a rule. Sealed rules are checked again at audit, so none of these may tighten."""

MOST_TEXT = 4096
"""Bytes of UTF-8 in all the parts of a rule together."""

MOST_DEFINITIONS = 30

MOST_TOKENS = 500
"""Names, numbers and signs in one expression."""

MOST_NESTING = 20
"""Brackets open at once, and likewise signs or `not`s in a row."""

MOST_DEPTH = 60
"""Operations inside one another, with the `where` names written out."""

MOST_PARTS = 40
"""Pieces in the type of one value: a list of pairs of numbers has four."""

LARGEST_NUMBER = 2**31

LONGEST_LINE = 416
"""Eight decks."""

USUAL_LINE = 30
"""About as long as a round's main line gets."""

MOST_COST = {LONGEST_LINE: 4_000_000, USUAL_LINE: 50_000}
"""Steps in one verdict at worst, on a line of that length, with the `where` names written out.

The second keeps it quick to try all 52 cards, as sealing a rule and the workshop do.
"""
