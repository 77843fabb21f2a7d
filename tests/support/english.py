"""A second reader of the grammar's sentences, which knows only their English.

It shares no table, expression or interpreter with pbem. A card is (rank, suit name). A test takes
the line and the card, and raises IndexError if it needs a card that is not there yet.
"""

import re

NUMBERS = {"ace": 1, "jack": 11, "queen": 12, "king": 13, **{str(n): n for n in range(20)}}
NTH = {"second": 2, "third": 3, "fourth": 4, "fifth": 5}
SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K"
CARDS = {
    name + letter: (rank, suit)
    for letter, suit in SUITS.items()
    for rank, name in enumerate(RANKS.split(), 1)
}


def colour(card):
    return "red" if card[1] in ("diamond", "heart") else "black"


ASPECTS = {"colour": colour, "suit": lambda card: card[1], "rank": lambda card: card[0]}
EARLIER = {
    "the last card": lambda line, card: line[-1],
    "the card before last": lambda line, card: line[-2],
    "the latest main-line card whose colour it shares": lambda line, card: [
        each for each in line if colour(each) == colour(card)
    ][-1],
}
OTHER = f"({'|'.join(EARLIER)})"


def kind(words):
    """The set of cards that words such as `a club or a heart` describe, or None."""
    cards = CARDS.values()
    if both := re.fullmatch(r"both (\w+) and (\w+)", words):
        return kind(both[1]) & kind(both[2])
    if words in ("red", "black"):
        return {card for card in cards if colour(card) == words}
    if words in ("odd", "even"):
        return {card for card in cards if card[0] % 2 == (words == "odd")}
    if re.fullmatch(r"a (club|diamond|heart|spade)( or a \w+)?", words):
        return {card for card in cards if card[1] in words.split()}
    if span := re.fullmatch(r"(?:from |low \(|high \()(\w+) to (\w+)\)?", words):
        return {card for card in cards if NUMBERS[span[1]] <= card[0] <= NUMBERS[span[2]]}
    if named := re.fullmatch(r"an? (\w+)|[\w ]+ \(([\w, ]+ or \w+)\)", words):
        ranks = [NUMBERS[word] for word in re.split(", | or ", named[1] or named[2])]
        return {card for card in cards if card[0] in ranks}
    return None


def compared(other, holds):
    return lambda line, card: holds(card, EARLIER[other](line, card))


def bound(words, number):
    return lambda value: value <= int(number) if words == "at most" else value >= int(number)


def steps(start, end, way):
    """Counting one rank at a time, round the corner."""
    count = 0
    while start != end:
        start, count = {0: 13, 14: 1}.get(start + way, start + way), count + 1
    return count


def check_of(words):
    def says(pattern):
        return re.fullmatch(pattern, words)

    last = "the last card"
    if cards := kind(words):
        return lambda line, card: card in cards
    if m := says(rf"(the same|a different) (\w+) (?:as|from) {OTHER}"):
        aspect = ASPECTS[m[2]]
        return compared(m[3], lambda a, b: (aspect(a) == aspect(b)) == (m[1] == "the same"))
    if says("of the other suit of the last card's colour"):
        return compared(last, lambda a, b: colour(a) == colour(b) and a[1] != b[1])
    if m := says(r"of the suit that follows the last card's in the cycle (\S+)"):
        order = [suit.removesuffix("s") for suit in m[1].split("-")]
        return compared(last, lambda a, b: order[order.index(a[1]) - 1] == b[1])
    if says("of a suit that neither of the last two cards has"):
        return lambda line, card: card[1] not in (line[-1][1], line[-2][1])
    if says("at least as high as the last card"):
        return compared(last, lambda a, b: not a[0] < b[0])
    if says("no higher than the last card"):
        return compared(last, lambda a, b: not a[0] > b[0])
    if m := says(r"an (odd|even) number of ranks away from the last card( \(0 is even\))?"):
        return compared(last, lambda a, b: abs(a[0] - b[0]) % 2 == (m[1] == "odd"))
    if m := says(rf"(at \w+) (\d) ranks away from {OTHER} \(king and ace are 12 apart\)"):
        return compared(m[3], lambda a, b: bound(m[1], m[2])(abs(a[0] - b[0])))
    if m := says(rf"(at \w+) (\d) ranks away from {OTHER}, counting king and ace as neighbours"):
        within = bound(m[1], m[2])
        return compared(m[3], lambda a, b: within(min(steps(a[0], b[0], way) for way in (1, -1))))
    if m := says(rf"1 to (\d) ranks above {OTHER}, counting on from king to ace"):
        return compared(m[2], lambda a, b: 1 <= steps(b[0], a[0], 1) <= int(m[1]))
    if m := says(rf"1 to (\d) ranks below {OTHER}, counting back from ace to king"):
        return compared(m[2], lambda a, b: 1 <= steps(b[0], a[0], -1) <= int(m[1]))
    if m := says(r"of a rank whose sum with the last card's is (at \w+) (\d+)"):
        return compared(last, lambda a, b: bound(m[1], m[2])(a[0] + b[0]))
    if m := says(r"of a rank whose sum with the last card's is a multiple of (\d)"):
        return compared(last, lambda a, b: (a[0] + b[0]) % int(m[1]) == 0)
    if says("of a rank that is not strictly between those of the last two cards"):

        def outside(line, card):
            low, high = sorted((line[-1][0], line[-2][0]))
            return not low < card[0] < high

        return outside
    raise AssertionError(f"no test is known as {words!r}")


def condition_of(words):
    if words == "the last two cards are the same colour":
        return lambda line, card: colour(line[-1]) == colour(line[-2])
    if words == "the last card is higher than the one before it":
        return lambda line, card: line[-1][0] > line[-2][0]
    if played := re.fullmatch("the card played is (.+)", words):
        return check_of(played[1])
    other, what = re.fullmatch(f"{OTHER} is (.+)", words).groups()
    cards = kind(what)
    return compared(other, lambda a, b: b in cards)


def run_lengths(words):
    """The first 40 of a series such as `1, 2, 1, 2 and so on`."""
    series = [int(number) for number in re.findall(r"\d+", words)]
    period = next((n for n in range(1, len(series)) if series[n:] == series[:-n]), None)
    while len(series) < 40:
        if "sum of the two before" in words:
            series.append(series[-1] + series[-2])
        else:
            series.append(series[-period] if period else series[-1] + 1)
    return series


def lenient(test):
    """Where the verdict would depend on a card that is not there yet, the card is right."""

    def judge(line, card):
        try:
            return test(line, card)
        except IndexError:
            return True

    return judge


def rule_of(sentence):
    return lenient(_rule_of(sentence.removesuffix(".")))


def _rule_of(sentence):
    def says(pattern):
        return re.fullmatch(pattern, sentence)

    def anything(line, card):
        return True

    if m := says(
        "If (.+?), (?:the next card|it) must be (.+); "
        "otherwise (?:it must be (.+)|any card is right)"
    ):
        holds, then, other = (
            condition_of(m[1]),
            check_of(m[2]),
            check_of(m[3]) if m[3] else anything,
        )
        return lambda line, card: (then if holds(line, card) else other)(line, card)
    if m := says("A card is right if it is (.+), and also if it is (.+); any other card is wrong"):
        one, other = lenient(check_of(m[1])), lenient(check_of(m[2]))
        return lambda line, card: one(line, card) or other(line, card)
    if m := says("A card is right if just one of these is true: it is (.+); it is (.+)"):
        one, other = check_of(m[1]), check_of(m[2])
        return lambda line, card: one(line, card) + other(line, card) == 1
    if m := says("Each card must be (.+), and it must also be (.+)"):
        one, other = lenient(check_of(m[1])), lenient(check_of(m[2]))
        return lambda line, card: one(line, card) and other(line, card)
    if m := says("Each card must be (.+), but (.+) is always right"):
        test, wild = check_of(m[1]), kind(m[2])
        return lambda line, card: card in wild or test(line, card)
    if m := says("Each card must be (.+)"):
        return check_of(m[1])
    if m := says(
        r"Counting the starter as the first, every (\w+) card of the main line "
        "(?:must be (.+)|may be any card); each of the others must be (.+)"
    ):
        cycle = [check_of(m[3])] * (NTH[m[1]] - 1) + [check_of(m[2]) if m[2] else anything]
        return lambda line, card: cycle[len(line) % len(cycle)](line, card)
    if m := says(
        "The starter must be (.+); the next card must be (.+); the next must be (.+); "
        "and so on, round and round"
    ):
        cycle = [check_of(words) for words in m.groups()]
        return lambda line, card: cycle[len(line) % 3](line, card)
    if m := says(
        "Runs of (.+) and runs of (.+) take turns, and from the starter on their lengths are (.+)"
    ):
        one, other = (kind(words.replace(" cards", "")) for words in m.groups()[:2])
        like_starter = [
            run % 2 == 0
            for run, length in enumerate(run_lengths(m[3]))
            for _ in range(min(length, 40))
        ]
        return lambda line, card: (
            card in (one if (line[0] in one) == like_starter[len(line)] else other)
        )
    raise AssertionError(f"no rule is known as {sentence!r}")
