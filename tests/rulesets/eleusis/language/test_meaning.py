"""What expressions come to. Each is asked about the 9H, after the line 4C QD 7S."""

import pytest

from pbem.rulesets.eleusis.language.functions import prime
from pbem.rulesets.eleusis.language.program import program_of
from pbem.rulesets.eleusis.rule import Rule, accepted

LINE, CARD = ("4C", "QD", "7S"), "9H"
UNKNOWN = "line[-9].red"


def outcome(expression, **where):
    return program_of(expression, list(where.items())).outcome(LINE, CARD)


@pytest.mark.parametrize(
    "expression",
    [
        "card.rank == 9 and card.suit == hearts and card.color == red == card.colour",
        "card.red and card.odd and not (card.black or card.even or card.face)",
        "last == line[-1] == line[2] and line[0].rank == 4 and line[1].face",
        "position == len(line) + 1 == 4",
        "[A, J, Q, K] == [1, 11, 12, 13]",
        "1 < last.rank <= 7 != 8",
        "card.suit in (hearts, spades) and card.rank not in {7, 8} and card not in line",
        "-7 // 2 == -4 and -7 % 3 == 2 and 2 + 3 * 4 - +1 == 13",
        "card.red + card.odd + card.face == 2 and [red, black][card.odd] == black",
        "{(True, black): 1, (False, black): 2}[(last.even, last.color)] == 2",
        "{(False, black): 2}[last.even, last.color] == 2",
        "(card.rank, card.suit)[1] == hearts",
        "(card.red if line else False) and not line[:0]",
        "line[-99:99] == line and line[::-1][0] == last and len(line[::2]) == 2",
        "(line + [card])[-1] == card",
        "[c.rank for c in line if c.black if c.odd] == [7]",
        "[a + b for a in (10, 20) for b in (1, 2)] == [11, 12, 21, 22]",
        "[r for r, s in [(c.rank, c.suit) for c in line] if s == diamonds] == [Q]",
        "any(card.face for card in line) and not card.face",
        "sum(1 for _ in line) == 3 and sum([1, 2], 4) == 7 and sum([]) == 0",
        "abs(-3) == min(3, 5) == max(c.rank - 9 for c in line)",
        "all([]) and not any([])",
        "[fib(n) for n in (1, 2, 3, 4, 5, 46)] == [1, 1, 2, 3, 5, 1836311903]",
        "[gap(K, A), gap(A, 7), gap(A, 8), gap(5, 5), gap(2, Q)] == [1, 6, 6, 0, 3]",
        "runs([red, red, black, red]) == [2, 1, 1] and runs(line[:0]) == []",
        "2147483648 - 1 > -2147483648",
        "card.suit == 'Hearts' == 'heart' == 'H' and card.color == \"RED\"",
        "line[1].rank == 'Q' == 'queen' and card == '9h' and card.rank == '9'",
        "  card.red\n  and card.odd ",
    ],
)
def test_is_true(expression):
    assert outcome(expression) is True


@pytest.mark.parametrize(
    "expression",
    [
        "[r for r in {9, 2, 13, 2}] == [2, 9, 13]",
        "[s for s in {spades, hearts, clubs, diamonds}] == [clubs, diamonds, hearts, spades]",
        "[c for c in {'2D', '10C', 'KC', 'AC'}] == ['AC', '10C', 'KC', '2D']",
        "[p for p in {(c.color, c.rank) for c in line}] == [(black, 4), (black, 7), (red, Q)]",
    ],
)
def test_a_set_is_iterated_in_sorted_order(expression):
    assert outcome(expression) is True


@pytest.mark.parametrize(
    "expression",
    [
        "line[3].red",
        "line[-4].red",
        "{clubs: True}[card.suit]",
        "min(line[0].rank for c in line if c.rank > K) > 0",
        "max([]) > 0",
        "1 // 0 == 1",
        "1 % 0 == 1",
        "fib(0) == 1",
        "fib(47) > 1",
        "2147483648 + 1 > 0",
        "-65536 * 65536 < 0",
        "sum([2147483648, 1]) > 0",
        "len(line[::0]) > 0",
        f"not {UNKNOWN}",
        f"True and {UNKNOWN}",
        f"False or {UNKNOWN}",
        f"False if {UNKNOWN} else False",
        f"0 * {UNKNOWN} == 0",
        f"len([{UNKNOWN}]) == 1",
        f"True in (True, {UNKNOWN})",
        f"len([c for c in line if {UNKNOWN}]) < 9",
        f"len(line[:{UNKNOWN}]) < 9",
        f"all([True, {UNKNOWN}])",
        f"any([False, {UNKNOWN}])",
        "1 < 2 < line[-9].rank",
    ],
)
def test_is_unknown_and_so_accepts(expression):
    assert outcome(expression) is None
    assert CARD in accepted(Rule(rule=expression), LINE)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (f"False and {UNKNOWN}", False),
        (f"{UNKNOWN} and False", False),
        (f"True or {UNKNOWN}", True),
        (f"{UNKNOWN} or True", True),
        (f"all([{UNKNOWN}, False])", False),
        (f"any(({UNKNOWN}, True))", True),
        ("all(line[-n].red for n in (9, 1))", False),
        ("any({line[-n].red for n in (9, 2)})", True),
        ("line[-9].rank < 2 < 1", False),
        (f"False if True else {UNKNOWN}", False),
    ],
)
def test_an_unknown_that_cannot_matter_is_passed_over(expression, expected):
    assert outcome(expression) is expected


def test_all_looks_past_an_unknown_in_a_named_list_too():
    assert outcome("all(tests)", tests=f"[{UNKNOWN}, card.black]") is False


def test_a_name_uses_those_above_it_and_keeps_its_meaning_inside_a_loop():
    assert outcome("all(twice == 18 for card in line)", once="card.rank", twice="once * 2")


def test_a_name_may_be_spelt_like_a_function():
    assert outcome("gap == gap(9, 7)", gap="gap(card.rank, last.rank)")


def test_rules_about_missing_cards_take_any_opening():
    assert len(accepted(Rule(rule="card.suit != last.suit"), [])) == 52
    assert len(accepted(Rule(rule="gap(card.rank, line[-2].rank) <= 1"), ["4C"])) == 52


def test_prime_agrees_with_trial_division():
    hard = [2047, 1373653, 25326001, 2**31 - 1, 2**31, 46337**2]
    for number in [*range(-5, 5000), *hard]:
        divisors = range(2, int(max(number, 0) ** 0.5) + 1)
        assert prime(number) == (number > 1 and all(number % each for each in divisors)), number
