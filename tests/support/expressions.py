"""Expressions of the rule language drawn at random, and Python's own opinion of them."""

from itertools import groupby
from typing import NamedTuple

from pbem.engine.cards import RANK, SUIT, SUIT_NAMES

# In a form, <sort> is an expression of that sort, and <sort:c> one that may use the card c.
LEAVES = {
    "truth": ["True", "False", "card.red", "last.odd"],
    "number": ["0", "1", "2", "-1", "-2", "7", "K", "position", "card.rank", "70000"],
    "card": ["card", "last"],
    "suit": ["hearts", "spades", "card.suit"],
    "colour": ["red", "black", "last.color"],
    "cards": ["line", "line[-3:]"],
    "numbers": ["[1, 2, 3]", "[]"],
}
FORMS = {
    "truth": """
        <card>.red; <card>.black; <card>.odd; <card>.even; <card>.face; prime(<number> % 999)
        not <truth>; <truth> and <truth>; <truth> or <truth> or <truth>; not <cards>
        <number> < <number>; <number> >= <number> > <number>; <number> <= <number> != <number>
        <number> == <number>; <suit> == <suit>; <colour> != <colour>; <card> == <card>
        <truth> == <truth>; <numbers> == <numbers>; <number> in <numbers>; <card> not in <cards>
        <suit> in {<suit>, <suit>}; <number> in {<number>: <suit>}; <number> in (<number>, 3)
        (<truth>, <colour>) == (<truth>, <colour>); {<number>, 1} == {<number>, <number>}
        all(<truth:c> for c in <cards>); any([<truth:c> for c in <cards> if <truth:c>])
        all([<truth>, <truth>]); <truth> if <truth> else <truth>; <truth> if <cards> else <truth>
    """,
    "number": """
        <card>.rank; <number> + <number>; <number> - <truth>; <number> * <number>; -<number>
        <number> // <number>; <number> % <number>; abs(<number>); len(<cards>); sum(<numbers>)
        min(<numbers>); max(<number>, <number>); fib(<number> % 50); gap(<number>, <number>)
        <numbers>[<number>]; len({<suit:c> for c in <cards>}); sum(<truth:c> for c in <cards>)
        {(True, red): <number>, (False, <colour>): <number>}[<truth>, <colour>]
        <number> if <truth> else <truth>; (<suit>, <number>)[1]
    """,
    "card": "<cards>[<number>]; line[-2]; line[0]; <card> if <truth> else <card>",
    "suit": "<card>.suit; {red: <suit>, black: <suit>}[<colour>]",
    "colour": "<card>.colour; [red, black][<truth>]",
    "cards": """
        <cards>[<number>:]; <cards>[:<number>]; <cards>[<number>:<number>:<number>]
        <cards> + [<card>]; [c for c in <cards> if <truth:c>]
    """,
    "numbers": """
        [<number:c> for c in <cards>]; [<number>, <number>]; <numbers> + <numbers>
        runs([<colour:c> for c in <cards>]); runs(<numbers>)
        [<number:c> + n for n in <numbers> for c in <cards>]
    """,
}


def expression(rng, sort="truth", depth=4, in_loop=False, stray=0):
    """One in `stray` of its parts is of any sort at all, so that it may well be ill-typed."""
    if stray and not rng.below(stray):
        sort = rng.choice(list(LEAVES))
    if depth == 0 or not rng.below(6):
        leaf = rng.choice(LEAVES[sort])
        return leaf.replace("card", "c") if in_loop and rng.below(3) else leaf
    text = rng.choice(FORMS[sort].strip().replace("\n", ";").split(";")).strip()
    for inner in LEAVES:
        for hole, looping in ((f"<{inner}>", in_loop), (f"<{inner}:c>", True)):
            while hole in text:
                part = expression(rng, inner, depth - 1, looping, stray)
                text = text.replace(hole, f"({part})", 1)
    return text


class PythonCard(NamedTuple):
    rank: int
    suit: str
    color: str
    colour: str
    red: bool
    black: bool
    odd: bool
    even: bool
    face: bool


def python_card(card):
    rank, red = RANK[card], SUIT[card] in "DH"
    colour = "red" if red else "black"
    suit = SUIT_NAMES[SUIT[card]]
    return PythonCard(
        rank, suit, colour, colour, red, not red, rank % 2 == 1, rank % 2 == 0, rank > 10
    )


def _fib(place):
    if place < 1:
        raise ValueError(place)
    one, other = 1, 1
    for _ in range(place - 1):
        one, other = other, one + other
    return one


def by_python(text, line, card):
    """What Python makes of the expression; None if it meets something that is not there."""
    cards = [python_card(each) for each in line]
    names = {word: word for word in ("hearts", "spades", "red", "black")} | {
        "K": 13,
        "card": python_card(card),
        "line": cards,
        "position": len(line) + 1,
        "prime": lambda n: n > 1 and all(n % each for each in range(2, n)),
        "fib": _fib,
        "gap": lambda a, b: min(abs(a % 13 - b % 13), 13 - abs(a % 13 - b % 13)),
        "runs": lambda values: [len(list(run)) for _, run in groupby(values)],
    }
    try:
        return eval(text.replace("last", "line[-1]"), names)
    except (IndexError, KeyError, ValueError, ZeroDivisionError):
        return None
