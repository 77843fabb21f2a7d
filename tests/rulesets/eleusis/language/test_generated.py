"""Seeded properties over generated rules."""

import sys
import tracemalloc

import pytest

from pbem.engine.cards import DECK
from pbem.engine.rng import Rng
from pbem.errors import PbemError
from pbem.rulesets.eleusis.language.limits import LONGEST_LINE, MAX_COST
from pbem.rulesets.eleusis.language.program import program_of
from tests.support.expressions import by_python, expression

EIGHT_DECKS = Rng(b"line").shuffled(DECK * 8)


def checked(seed, count, **how):
    rng = Rng(seed)
    for _ in range(count):
        text = expression(rng, **how)
        try:
            yield text, program_of(text)
        except PbemError as error:
            assert how.get("stray") or error.code == "rule-limit", (text, error)


def tables(rng):
    for length in (0, 1, 2, 3, 5, 9):
        yield [rng.choice(DECK) for _ in range(length)], rng.choice(DECK)


def test_a_checked_rule_agrees_with_python_wherever_nothing_is_unknown():
    rng, compared, unknown = Rng(b"tables"), 0, 0
    for text, program in checked(b"agree", 1500):
        for line, card in tables(rng):
            ours, pythons = program.outcome(line, card), by_python(text, line, card)
            if ours is not None and pythons is not None:
                assert ours is pythons, (text, line, card)
                compared += 1
            elif pythons is not None:
                # Python's numbers have no end; nothing else that it can work out is unknown.
                assert "70000" in text or "fib" in text, (text, line, card)
            unknown += ours is None
    assert compared > 5000 and unknown > 500


def test_a_rule_thrown_together_is_refused_or_never_raises():
    rng, passed = Rng(b"tables"), 0
    for text, program in checked(b"stray", 3000, depth=3, stray=6):
        passed += 1
        for line, card in tables(rng):
            assert program.outcome(line, card) in (True, False, None), text
    assert 500 < passed < 2500


def calls_made(program):
    """Every Python and built-in function entered in a verdict on the longest line."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        program.outcome(EIGHT_DECKS, "7H")
    finally:
        sys.setprofile(None)
    return calls


def test_the_cost_bounds_the_work_of_a_verdict():
    assert len(EIGHT_DECKS) == LONGEST_LINE
    costs = []
    for text, program in checked(b"cost", 600):
        assert calls_made(program) <= 3 * program.cost + 5, text
        costs.append(program.cost)
    assert 100_000 < max(costs) <= MAX_COST[LONGEST_LINE]


@pytest.mark.parametrize(
    "text",
    [
        "len([(a, b) for a in line for b in line[:200]]) > 0",
        "len([line + line + line for a in line]) > 0",
        "len({(a, b) for a in line for b in line[:40]}) > 0",
        "len([{a: b} for a in line for b in line[:200]]) > 0",
    ],
)
def test_the_cost_bounds_the_memory_of_a_verdict(text):
    program = program_of(text)
    tracemalloc.start()
    try:
        assert program.outcome(EIGHT_DECKS, "7H")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak <= 32 * program.cost


def test_a_loop_inside_a_loop_over_the_whole_line_is_allowed():
    program = program_of("max(sum(a.rank == b.rank for a in line) for b in line) == 32")
    assert program.outcome(EIGHT_DECKS, "7H") is True
