import pytest

from pbem.engine.rng import Rng
from pbem.rulesets.eleusis.rule import Definition, Rule, accepted
from pbem.rulesets.eleusis.workshop import profile_of


def profile(text, lines=10, **parts):
    return profile_of(Rule(rule=text, **parts), Rng(b"lines"), lines)


def test_changing_suit_leaves_three_quarters_of_the_cards():
    found = profile("card.suit != last.suit")
    assert (found.starters, found.share, found.fewest, found.most) == (52, 75, 39, 39)
    assert len(found.sample) == 30


@pytest.mark.parametrize(
    ("text", "concerns"),
    [
        ("card.red", ()),
        ("card.rank == last.rank", ("too-tight",)),
        ("card.rank != last.rank", ("too-loose",)),
        ("card.rank > last.rank", ("dead-end",)),
    ],
)
def test_concerns(text, concerns):
    assert profile(text).concerns == concerns


def test_a_dead_end_comes_with_the_shortest_line_that_met_it():
    text = "card.rank > last.rank"
    found = profile(text, lines=52)
    assert found.stuck == 52
    assert len(found.dead_end) == 1
    assert accepted(Rule(rule=text), found.dead_end) == ()


def test_every_line_opens_with_a_named_starter():
    assert profile("card.rank > last.rank", starter="KH").dead_end == ("KH",)


def test_a_costly_rule_is_tried_on_fewer_lines():
    ones = Definition("ones", str([1] * 70))
    assert profile("any(a == b for a in ones for b in ones)", where=(ones,)).lines == 1
