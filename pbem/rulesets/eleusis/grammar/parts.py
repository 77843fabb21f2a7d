"""The phrases that fill the slots of a template, each with its expression.

People keep sentences and mail them back, so add phrases rather than reword them. Words in
brackets only explain, and may be left out by someone who types the sentence. No expression has an
`or` or an `if` outside brackets, so that a template can join them as they are.

After a change, run `python bench/grammar.py measure` for the new parts' difficulty.
"""

from pbem.engine.model import Model


class Part(Model, frozen=True):
    key: str
    words: str
    expression: str


SUITS = (
    Part("red", "red", "card.red"),
    Part("black", "black", "card.black"),
    Part("club", "a club", "card.suit == clubs"),
    Part("diamond", "a diamond", "card.suit == diamonds"),
    Part("heart", "a heart", "card.suit == hearts"),
    Part("spade", "a spade", "card.suit == spades"),
    Part("club-heart", "a club or a heart", "card.suit in (clubs, hearts)"),
    Part("diamond-spade", "a diamond or a spade", "card.suit in (diamonds, spades)"),
    Part("club-diamond", "a club or a diamond", "card.suit in (clubs, diamonds)"),
    Part("heart-spade", "a heart or a spade", "card.suit in (hearts, spades)"),
)
"""Tests of the card's own suit. Like every test, each follows `must be`."""

RANKS = (
    Part("odd", "odd", "card.odd"),
    Part("even", "even", "card.even"),
    Part("low", "low (ace to 7)", "card.rank <= 7"),
    Part("high", "high (8 to king)", "card.rank >= 8"),
    Part("picture", "a picture card (jack, queen or king)", "card.face"),
    Part("ace-4", "from ace to 4", "card.rank <= 4"),
    Part("ace-10", "from ace to 10", "card.rank <= 10"),
    Part("5-9", "from 5 to 9", "5 <= card.rank <= 9"),
    Part("10-king", "from 10 to king", "card.rank >= 10"),
    Part("prime", "prime (2, 3, 5, 7, jack or king)", "prime(card.rank)"),
    Part("threes", "a multiple of 3 (3, 6, 9 or queen)", "card.rank % 3 == 0"),
    Part("powers", "a power of 2 (ace, 2, 4 or 8)", "card.rank in (A, 2, 4, 8)"),
    Part("loops", "written with a loop (6, 8, 9, 10 or queen)", "card.rank in (6, 8, 9, 10, Q)"),
)
"""Tests of the card's own rank."""

RELATIVE_SUITS = (
    Part("same-colour", "the same colour as the last card", "card.color == last.color"),
    Part("other-colour", "a different colour from the last card", "card.color != last.color"),
    Part("same-suit", "the same suit as the last card", "card.suit == last.suit"),
    Part("other-suit", "a different suit from the last card", "card.suit != last.suit"),
    Part(
        "sister-suit",
        "of the other suit of the last card's colour",
        "card.color == last.color and card.suit != last.suit",
    ),
    Part(
        "suits-up",
        "of the suit that follows the last card's in the cycle clubs-diamonds-hearts-spades",
        "card.suit == {clubs: diamonds, diamonds: hearts, hearts: spades, spades: clubs}"
        "[last.suit]",
    ),
    Part(
        "suits-down",
        "of the suit that follows the last card's in the cycle spades-hearts-diamonds-clubs",
        "card.suit == {spades: hearts, hearts: diamonds, diamonds: clubs, clubs: spades}"
        "[last.suit]",
    ),
    Part(
        "same-colour-2", "the same colour as the card before last", "card.color == line[-2].color"
    ),
    Part(
        "other-colour-2",
        "a different colour from the card before last",
        "card.color != line[-2].color",
    ),
    Part("same-suit-2", "the same suit as the card before last", "card.suit == line[-2].suit"),
    Part(
        "fresh-suit",
        "of a suit that neither of the last two cards has",
        "card.suit not in (last.suit, line[-2].suit)",
    ),
)
"""Tests of the card's suit against the main line."""

RELATIVE_RANKS = (
    Part("same-rank", "the same rank as the last card", "card.rank == last.rank"),
    Part("no-lower", "at least as high as the last card", "card.rank >= last.rank"),
    Part("no-higher", "no higher than the last card", "card.rank <= last.rank"),
    Part("odd-step", "an odd number of ranks away from the last card", "card.odd != last.odd"),
    Part(
        "even-step",
        "an even number of ranks away from the last card (0 is even)",
        "card.odd == last.odd",
    ),
    Part(
        "within-3",
        "at most 3 ranks away from the last card (king and ace are 12 apart)",
        "abs(card.rank - last.rank) <= 3",
    ),
    Part(
        "beyond-3",
        "at least 4 ranks away from the last card (king and ace are 12 apart)",
        "abs(card.rank - last.rank) >= 4",
    ),
    Part(
        "near",
        "at most 2 ranks away from the last card, counting king and ace as neighbours",
        "gap(card.rank, last.rank) <= 2",
    ),
    Part(
        "up-3",
        "1 to 3 ranks above the last card, counting on from king to ace",
        "1 <= (card.rank - last.rank) % 13 <= 3",
    ),
    Part(
        "up-5",
        "1 to 5 ranks above the last card, counting on from king to ace",
        "1 <= (card.rank - last.rank) % 13 <= 5",
    ),
    Part(
        "down-3",
        "1 to 3 ranks below the last card, counting back from ace to king",
        "1 <= (last.rank - card.rank) % 13 <= 3",
    ),
    Part(
        "down-5",
        "1 to 5 ranks below the last card, counting back from ace to king",
        "1 <= (last.rank - card.rank) % 13 <= 5",
    ),
    Part(
        "sum-small",
        "of a rank whose sum with the last card's is at most 15",
        "card.rank + last.rank <= 15",
    ),
    Part(
        "sum-large",
        "of a rank whose sum with the last card's is at least 13",
        "card.rank + last.rank >= 13",
    ),
    Part(
        "sum-threes",
        "of a rank whose sum with the last card's is a multiple of 3",
        "(card.rank + last.rank) % 3 == 0",
    ),
    Part(
        "near-2",
        "at most 2 ranks away from the card before last, counting king and ace as neighbours",
        "gap(card.rank, line[-2].rank) <= 2",
    ),
    Part(
        "outside",
        "of a rank that is not strictly between those of the last two cards",
        "(card.rank - last.rank) * (card.rank - line[-2].rank) >= 0",
    ),
    Part(
        "own-up",
        "1 to 4 ranks above the latest main-line card whose colour it shares, "
        "counting on from king to ace",
        "1 <= (card.rank - [c for c in line if c.color == card.color][-1].rank) % 13 <= 4",
    ),
    Part(
        "own-down",
        "1 to 4 ranks below the latest main-line card whose colour it shares, "
        "counting back from ace to king",
        "1 <= ([c for c in line if c.color == card.color][-1].rank - card.rank) % 13 <= 4",
    ),
)
"""Tests of the card's rank against the main line. Whatever the line, some rank passes each."""

CONDITIONS = (
    Part("after-red", "the last card is red", "last.red"),
    Part("after-black", "the last card is black", "last.black"),
    Part("after-odd", "the last card is odd", "last.odd"),
    Part("after-even", "the last card is even", "last.even"),
    Part("after-low", "the last card is low (ace to 7)", "last.rank <= 7"),
    Part("after-high", "the last card is high (8 to king)", "last.rank >= 8"),
    Part("after-picture", "the last card is a picture card (jack, queen or king)", "last.face"),
    Part("after-club-heart", "the last card is a club or a heart", "last.suit in (clubs, hearts)"),
    Part(
        "after-heart-spade", "the last card is a heart or a spade", "last.suit in (hearts, spades)"
    ),
    Part("after-red-odd", "the last card is both red and odd", "last.red and last.odd"),
    Part("after-pair", "the last two cards are the same colour", "last.color == line[-2].color"),
    Part(
        "after-rise", "the last card is higher than the one before it", "last.rank > line[-2].rank"
    ),
    Part("after-red-2", "the card before last is red", "line[-2].red"),
    Part("after-odd-2", "the card before last is odd", "line[-2].odd"),
)
"""Questions about the main line. Each follows `If`."""

WILD_CARDS = (
    Part("wild-ace", "an ace", "card.rank == A"),
    Part("wild-7", "a 7", "card.rank == 7"),
    Part("wild-king", "a king", "card.rank == K"),
    Part("wild-picture", "a picture card (jack, queen or king)", "card.face"),
)
"""Cards that may always be played."""

PERIODS = (
    Part("every-2", "second", "position % 2 == 0"),
    Part("every-3", "third", "position % 3 == 0"),
    Part("every-4", "fourth", "position % 4 == 0"),
    Part("every-5", "fifth", "position % 5 == 0"),
)
"""Each follows `every`."""

HALVES = (
    Part("runs-colour", "red cards and runs of black cards", "red"),
    Part("runs-parity", "odd cards and runs of even cards", "odd"),
    Part("runs-height", "low cards (ace to 7) and runs of high cards (8 to king)", "rank <= 7"),
)
"""Two kinds of card. The expression follows a card and a dot."""

LENGTHS = (
    Part("twos", "2, 2, 2 and so on", "2"),
    Part("triples", "3, 3, 3 and so on", "3"),
    Part("one-two", "1, 2, 1, 2 and so on", "2 - len(runs([c.$kinds for c in line])) % 2"),
    Part(
        "one-two-three",
        "1, 2, 3, 1, 2, 3 and so on",
        "1 + (len(runs([c.$kinds for c in line])) - 1) % 3",
    ),
    Part("growing", "1, 2, 3, 4 and so on", "len(runs([c.$kinds for c in line]))"),
    Part(
        "fibonacci",
        "1, 1, 2, 3, 5 and so on (each is the sum of the two before it)",
        "fib(len(runs([c.$kinds for c in line])))",
    ),
)
"""The length that the run in progress is to have."""
