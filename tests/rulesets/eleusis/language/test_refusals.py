"""Whatever is outside the language is refused with the place, the reason and a way forward."""

import pytest

from pbem.errors import PbemError
from pbem.rulesets.eleusis.language.program import program_of


def refusal(expression, **where):
    with pytest.raises(PbemError) as caught:
        program_of(expression, list(where.items()))
    assert "\n" not in caught.value.message + caught.value.hint
    assert caught.value.hint
    return caught.value


@pytest.mark.parametrize(
    ("expression", "column", "hint"),
    [
        ("card.rank == 7 or 8", 19, "card.rank in (7, 8)"),
        ("card.rank == J or Q or K", 19, "card.rank in (J, Q, K)"),
        ("card.rank != 7 and 8", 20, "card.rank not in (7, 8)"),
        ("card.rank == (7 or 8)", 15, "card.rank in (7, 8)"),
        ("card.suit == hearts or spades", 24, "card.suit in (hearts, spades)"),
        ("card.color == hearts", 15, "Write card.suit"),
        ("card.suit == red", 14, "Write card.color"),
        ("card.suit in red", 14, "Write card.color"),
        ("card.suit > 3", 1, "no order"),
        ("card.suit is not last.suit", 11, "!= for 'is not'"),
        ("[c.color for c in line] == [red] * 3", 28, "Write the list out"),
        ("card > last", 1, "card.rank"),
        ("card == hearts", 9, "card.suit"),
        ("card.rank == (7, 8)", 14, "card.rank in (7, 8)"),
        ("card.rank = 7", 11, "=="),
        ("card.color is red", 12, "=="),
        ("card.red && card.odd", 10, "word and"),
        ("card.red || card.odd", 10, "word or"),
        ("!card.red", 1, "word not"),
        ("card.red AND card.odd", 10, "Write and"),
        ("NOT card.red", 1, "Write not"),
        ("card.rank => 7", 11, ">="),
        ("card.rank ≤ 7", 11, "<="),
        ("card.rank / 2 == 3", 11, "//"),
        ("card.rank mod 2 == 0", 11, "%"),
        ("card.rank > 3 and < 9", 19, "both sides"),
        ("card.suit == “hearts”", 14, "straight quotes"),
        ("card.suit == 'hearts", 14, "Close the quotes"),
        ("card.suit == 'harts'", 14, '"hearts"'),
        ("card.suit == ♥", 14, "hearts"),
        ("card == 7H", 9, '"7H"'),
        ("card.suit == Hearts", 14, "hearts?"),
        ("card.rank == king", 14, "K?"),
        ("card.rank > previous.rank", 13, "last?"),
        ("crad.red", 1, "card?"),
        ("card.rnak == 3", 1, "card.rank?"),
        ("card.value == 3", 1, "card.rank?"),
        ("card.is_red", 1, "card.red?"),
        ("card.heart", 1, "card.suit == hearts"),
        ("card.red()", 1, "card.red."),
        ("rank > 7", 1, "card.rank"),
        ("red", 1, "card.color == red"),
        ("true", 1, "True?"),
        ("card.rank % 2", 1, "card.rank % 2 == 1"),
        ("card.red, card.odd", 1, "and, or"),
        ("position.even", 1, "% 2 == 0"),
        ("line.red", 1, "line[-2].red"),
        ("line + card == line", 8, "line + [card]"),
        ("max(line) > 3", 5, "[c.rank for c in line]"),
        ("all(c.rank for c in line)", 4, "c.rank > 3"),
        ("(c.red for c in line)", 1, "all or any"),
        ("card.rank in range(3)", 14, "(1, 2, 3)"),
        ("gap(card.rank) < 2", 1, "gap(card.rank, last.rank)"),
        ("if last.odd then card.red", 1, "card.red if last.odd else"),
        ("card.red if last.odd", 10, "else True"),
        ("card.red if last.odd else 3 > red", 31, "== or !="),
        ("hearts if last.odd else 3", 25, "one sort"),
        ("[c.red for c in line[-2:]] == (True, True)", 31, "square brackets"),
        ("(card.red", 1, "Add )"),
        ("card.red)", 9, "Remove"),
        ("line[-1).red", 8, "Write ]"),
        ("card.rank in 1..5", 15, "2 <= card.rank <= 5"),
        ("card.rank between 3 and 5", 11, "2 <= card.rank <= 5"),
        ("card.rank == 7, 8", 1, "card.rank in (7, 8)"),
        ("card.red or 7", 13, "card.rank == 7"),
        ("card.rank >", 11, "Finish"),
        ("play a red card", 6, "under says"),
        ("   card.rnak", 4, "card.rank?"),
    ],
)
def test_a_beginners_mistake_is_shown_its_place_and_the_right_form(expression, column, hint):
    error = refusal(expression)
    assert error.message.startswith(f"In rule, column {column}: ")
    assert hint in error.hint


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("card.__class__", "rule-syntax"),
        ("__import__('os')", "rule-syntax"),
        ("card.rank.real == 1", "rule-type"),
        ("hearts.upper() == hearts", "rule-name"),
        ("line.append(card)", "rule-name"),
        ("open('x')", "rule-name"),
        ("eval('1')", "rule-name"),
        ("(lambda: True)()", "rule-syntax"),
        ("9 ** 9 ** 9 > 1", "rule-syntax"),
        ("1 << 99 > 1", "rule-syntax"),
        ("(x := 1) == 1", "rule-syntax"),
        ("f'{card}' == card", "rule-syntax"),
        ("'he' 'arts' == card.suit", "rule-syntax"),
        ("'\\x68earts' == card.suit", "rule-syntax"),
        ("hearts * 99 == hearts", "rule-type"),
        ("line * 99 == line", "rule-type"),
        ("[*line]", "rule-syntax"),
        ("max(*line)", "rule-syntax"),
        ("min(line, default=0)", "rule-syntax"),
        ("{c: 1 for c in line}[card] == 1", "rule-syntax"),
        ("[1 for card.rank in line]", "rule-syntax"),
        ("[c async for c in line]", "rule-syntax"),
        ("line[1:2, 3]", "rule-syntax"),
        ("{line: 1}[line] == 1", "rule-type"),
        ("{1, 2}[0] == 1", "rule-type"),
        ("(1, red)[position] == 1", "rule-type"),
        ("None", "rule-syntax"),
        ("...", "rule-syntax"),
        ("1.5 > 1", "rule-syntax"),
        ("1e9 > 1", "rule-syntax"),
        ("0x10 > 1", "rule-syntax"),
        ("1if True else 2", "rule-syntax"),
        ("card.red # why", "rule-syntax"),
        ("card.red; True", "rule-syntax"),
        ("ｃard.red", "rule-syntax"),
        ("card.suit == 'hearts\u200b'", "rule-syntax"),
        ("card.red\0", "rule-syntax"),
        ("card == 'JK'", "rule-name"),
        ("2147483649 > 1", "rule-limit"),
        pytest.param("9" * 5000 + " > 1", "rule-limit", id="long number"),
        pytest.param("(" * 2000 + "True" + ")" * 2000, "rule-limit", id="brackets"),
        pytest.param("-" * 4000 + "1 > 1", "rule-limit", id="signs"),
        pytest.param("not " * 1000 + "True", "rule-limit", id="nots"),
        pytest.param("1" + "+1" * 2000 + " > 1", "rule-limit", id="tokens"),
        pytest.param("1" + "+1" * 240 + " > 1", "rule-limit", id="chain"),
        pytest.param("line" + "[:]" * 160, "rule-limit", id="slices"),
        pytest.param("True if True else " * 120 + "True", "rule-limit", id="choices"),
        pytest.param("[1" + " for a in [1]" * 80 + "]", "rule-limit", id="loops"),
        ("any(a == b == c for a in line for b in line for c in line)", "rule-limit"),
    ],
)
def test_what_is_outside_the_language_is_refused_with_its_place(expression, code):
    error = refusal(expression)
    assert error.code == code
    assert error.message.startswith("In rule, column ")


@pytest.mark.parametrize(
    ("seed", "step"),
    [
        ("2", "{0} * {0}"),
        ("card.rank", "{0} * {0}"),
        ("line", "{0} + {0}"),
        ("[1]", "[{0}, {0}]"),
        ("(1, red)", "({0}, {0})"),
        ("[1]", "[(x, x, x, red) for x in {0}]"),
        ("[1, 2]", "[x for x in {0} for y in {0}]"),
    ],
)
def test_a_where_that_squares_itself_twenty_times_is_refused(seed, step):
    where = {"n0": seed} | {f"n{n + 1}": step.format(f"n{n}") for n in range(20)}
    error = refusal("n20 == n20", **where)
    assert error.code == "rule-limit"
    assert ", column " in error.message


def test_a_rule_that_is_slow_even_on_a_short_line_is_refused():
    error = refusal("all(a + b + c > 0 for a in ns for b in ns for c in ns)", ns=str([1] * 40))
    assert "on a line of 30 cards, and the limit is 50,000" in error.message


def test_an_error_in_a_long_rule_names_the_line_too():
    assert "In rule, line 2, column 5: 'crad'" in refusal("card.red\nand crad.odd").message


def test_a_name_may_use_only_those_above_it():
    error = refusal("a", a="b", b="True")
    assert error.message == "In where.a, column 1: 'b' is not a known name."
    assert "above" in error.hint


@pytest.mark.parametrize("name", ["card", "red", "if", "low card", "1st", "__a", "é", ""])
def test_a_name_under_where_must_be_a_new_plain_word(name):
    assert refusal("True", **{name: "True"}).code == "rule-name"


def test_a_name_that_is_never_used_is_checked_all_the_same():
    assert "where.spare" in refusal("True", spare="card.rnak").message


@pytest.mark.parametrize(
    "expression",
    [
        "any(a.rank + b.rank == card.rank for a in line for b in line)",
        "all(sum(d.rank == c.rank for d in line) >= sum(d.rank == card.rank for d in line)"
        " for c in line)",
    ],
)
def test_a_natural_loop_inside_a_loop_is_within_the_limit(expression):
    outcome = program_of(expression).outcome
    assert {outcome(("2H", "2S", "4C"), card) for card in ("2C", "4D")} == {True, False}
