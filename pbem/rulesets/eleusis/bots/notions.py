"""What the scientist thinks of: simple tests of a card, and questions that a rule may turn on.

Costs say how far-fetched each is. None is a whole rule; `induction.py` puts them together.
"""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import combinations, pairwise, permutations, product
from operator import contains, eq, ge

from pbem.rulesets.eleusis.bots.guesses import ANYTHING, Guess, Split, asking, both, either
from pbem.rulesets.eleusis.language.closures import Value
from pbem.rulesets.eleusis.language.functions import prime

Pair = tuple[Guess, Guess]

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_EARLIER_CARDS = {
    "last": 0,
    "line[-2]": 2,
    "line[-3]": 4,
    "line[0]": 5,
    "[c for c in line[-20:] if c.color == card.color][-1]": 5,
    "[c for c in line[-20:] if c.suit == card.suit][-1]": 6,
}
_COLOUR_RUNS = "runs([c.color for c in line[-16:]])"


def _truth(feature: str, cost: int) -> Pair:
    return asking(feature, "{}", "not ({})" if " " in feature else "not {}", bool, cost)


def _alike(one: str, other: str, cost: int) -> Pair:
    return asking(f"{one} == {other}", "{}", f"{one} != {other}", bool, cost)


def _equal(feature: str, value: Value, cost: int) -> Pair:
    return asking(feature, f"{{}} == {value}", f"{{}} != {value}", partial(eq, value), cost)


def _at_most(feature: str, most: int, cost: int) -> Pair:
    return asking(feature, f"{{}} <= {most}", f"{{}} > {most}", partial(ge, most), cost)


def _within(feature: str, low: int, high: int, cost: int) -> Pair:
    text = f"{low} <= {{}} <= {high}"
    return asking(feature, text, f"not {text}", partial(contains, range(low, high + 1)), cost)


def _among(feature: str, values: tuple[Value, ...], cost: int) -> Pair:
    listed = f"({', '.join(map(str, values))})"
    holds = partial(contains, values)
    return asking(feature, f"{{}} in {listed}", f"{{}} not in {listed}", holds, cost)


def _prime(feature: str, cost: int) -> Pair:
    return asking(feature, "prime({})", "not prime({})", prime, cost)


def _remainders(feature: str, costs: dict[int, int]) -> Iterator[Pair]:
    for modulus, cost in costs.items():
        for left in range(modulus if modulus > 2 else 1):
            holds = partial(lambda m, r, value: value % m == r, modulus, left)
            yes, no = (f"({{}}) % {modulus} {sign} {left}" for sign in ("==", "!="))
            yield asking(feature, yes, no, holds, cost + bool(left))


def _of_the_card() -> Iterator[Pair]:
    rank = "card.rank"
    yield asking("card.red", "{}", "card.black", bool, 3)
    yield asking("card.odd", "{}", "card.even", bool, 3)
    yield _truth("card.face", 5)
    yield _prime(rank, 6)
    yield from (_equal("card.suit", suit, 5) for suit in _SUITS)
    yield from (_among("card.suit", ("clubs", suit), 6) for suit in ("diamonds", "hearts"))
    yield from (_at_most(rank, most, 4 if most in (6, 7) else 6) for most in range(1, 10))
    yield from (_at_most(rank, most, 7) for most in (11, 12))
    yield from (_equal(rank, value, 8) for value in range(2, 13))
    yield from (_within(rank, low, high, 9) for low, high in combinations(range(2, 13), 2))
    yield from _remainders(rank, {3: 7, 4: 8})


def _against(other: str, extra: int) -> Iterator[Pair]:
    """Ways of comparing the card with an earlier one."""
    for part, cost in (("color", 3), ("suit", 4), ("odd", 4), ("face", 6)):
        yield _alike(f"card.{part}", f"{other}.{part}", cost + extra)
    yield _alike("(card.rank > 7)", f"({other}.rank > 7)", 5 + extra)
    step, total = f"card.rank - {other}.rank", f"card.rank + {other}.rank"
    for sign, opposite, holds in ((">", "<=", (0).__lt__), ("<", ">=", (0).__gt__)):
        yes, no = (f"card.rank {each} {other}.rank" for each in (sign, opposite))
        yield asking(step, yes, no, holds, 4 + extra)
    yield _alike("card.rank", f"{other}.rank", 5 + extra)
    climb, distance = f"({step}) % 13", f"abs({step})"
    for most in range(1, 7 if extra < 4 else 4):
        yield _at_most(distance, most, 6 + extra)
        if most < 6:
            yield _at_most(f"gap(card.rank, {other}.rank)", most, 6 + extra)
        yield _within(climb, 1, most, 7 + extra)
        yield _within(climb, 13 - most, 12, 7 + extra)
    if extra > 2:
        return
    yield _alike("(card.rank > 6)", f"({other}.rank > 6)", 6 + extra)
    yield from (_at_most(total, most, 7 + extra) for most in range(9, 19))
    yield from _remainders(total, {3: 7 + extra, 4: 8 + extra, 5: 9 + extra})
    yield from _remainders(step, {3: 8 + extra, 4: 9 + extra})
    for order in permutations(_SUITS[1:]):
        cycle = ("clubs", *order, "clubs")
        following = ", ".join(f"{a}: {b}" for a, b in pairwise(cycle))
        yield _alike("card.suit", f"{{{following}}}[{other}.suit]", 7 + extra)
    if extra:
        return
    yield _prime(total, 9)
    yield _alike("prime(card.rank)", "prime(last.rank)", 8)
    for most in range(1, 6):
        yield from (_within(step, 1, most, 9), _within(step, -most, -1, 9))
        yield from (_within(distance, least, most, 9) for least in range(1, most + 1))


def _of_the_line() -> Iterator[Pair]:
    for part, depths in (("suit", (2, 3)), ("rank", (2, 3, 4, 5))):
        for depth in depths:
            recent = f"[c.{part} for c in line[-{depth}:]]"
            yield asking(f"card.{part} in {recent}", "{}", f"card.{part} not in {recent}", bool, 8)
    yield _truth("(card.rank - last.rank) * (card.rank - line[-2].rank) > 0", 9)
    yield _truth("(card.rank - last.rank) * (last.rank - line[-2].rank) > 0", 8)
    yield from _remainders("card.rank + last.rank + line[-2].rank", {2: 9, 3: 10})
    yield from _remainders("card.rank + position", {2: 7})


def _mixed(pairs: Iterable[Pair]) -> Iterator[Guess]:
    """Something about the suit with something about the rank: `card.red and card.odd`."""
    plain = [guess for pair in pairs for guess in pair if guess.cost <= 4]
    for colour, rank in product(plain[:2], plain[2:]):
        cost = colour.cost + rank.cost + 1
        yield from (both(colour, rank, cost), either(colour, rank, cost))


@cache
def tests() -> tuple[Guess, ...]:
    pairs = [*_of_the_card(), *_of_the_line()]
    for other, extra in _EARLIER_CARDS.items():
        pairs += _against(other, extra)
    guesses = [ANYTHING, *(guess for pair in pairs for guess in pair), *_mixed(_of_the_card())]
    return tuple(sorted(guesses, key=lambda guess: guess.cost))


@cache
def splits() -> tuple[Split, ...]:
    costs = {
        "card.red": 2,
        "card.odd": 4,
        "card.rank <= 7": 4,
        "card.face": 5,
        "last.red": 2,
        "last.odd": 2,
        "last.face": 4,
        "prime(last.rank)": 5,
        "card.color == last.color": 3,
        "card.suit == last.suit": 4,
        "card.odd == last.odd": 5,
        "card.rank > last.rank": 4,
        "line[-2].red": 5,
        "line[-2].odd": 5,
        "line[-2].rank <= 7": 6,
        "last.color == line[-2].color": 4,
        "last.suit == line[-2].suit": 6,
        "last.odd == line[-2].odd": 6,
        "last.rank > line[-2].rank": 5,
        "position % 2 == 0": 2,
        "last.suit in (clubs, hearts)": 6,
        "last.suit in (clubs, diamonds)": 6,
    }
    costs |= {f"last.rank <= {most}": 3 if most in (6, 7) else 6 for most in (3, 4, 5, 6, 7, 8, 9)}
    costs |= {f"position % 3 == {left}": 4 for left in range(3)}
    costs |= {f"position % {every} == 0": 5 for every in (4, 5)}
    costs |= {f"len(line) // {run} % 2 == 0": 5 for run in (2, 3, 4)}
    costs |= {f"{_COLOUR_RUNS}[-1] >= {length}": 6 for length in (3, 4)}
    costs[f"{_COLOUR_RUNS}[-1] > ([0] + {_COLOUR_RUNS})[-2]"] = 7
    costs |= {f"last.{a} and last.{b}": 6 for a in ("red", "black") for b in ("odd", "even")}
    return (
        *(Split(feature, cost) for feature, cost in costs.items()),
        *(Split(f"position % {every}", every - 2, tuple(range(every))) for every in (3, 4, 5)),
        *(Split(f"last.rank % {every}", 3, tuple(range(every))) for every in (3, 4)),
        Split("last.suit", 1, _SUITS),
        Split("card.suit", 2, _SUITS),
    )
