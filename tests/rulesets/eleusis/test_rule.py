import msgspec
import pytest

from pbem.errors import PbemError
from pbem.rulesets.eleusis.rule import (
    RULE_MAX_BYTES,
    Definition,
    Rule,
    RuleFile,
    accepted,
    check_hypothesis,
    check_rule,
    from_file,
)


def test_a_file_keeps_the_order_of_its_names_and_loses_its_odd_spaces():
    file = RuleFile(rule="a\xa0and\tz\n", where={"z": "card.red", "a": "z"}, hint=" ")
    assert from_file(file) == Rule(
        rule="a and z", where=(Definition("z", "card.red"), Definition("a", "z"))
    )


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        (Rule(), "rule-incomplete"),
        (Rule(says="Only red cards."), "rule-incomplete"),
        (Rule(says=" ", starter="7H"), "rule-incomplete"),
        (Rule(says="Red.", starter="7H", where=(Definition("a", "1"),)), "rule-incomplete"),
        (Rule(says="Red.", starter="JK"), "rule-starter"),
        (Rule(rule="card.red", starter="7S"), "rule-starter"),
        (Rule(rule="card.red", starter="7X"), "rule-starter"),
        (Rule(rule="position > 1"), "rule-no-starter"),
        (Rule(rule="", says="Red.", starter="7H"), "rule-syntax"),
        (Rule(rule="True", hint="\x1b[2J"), "rule-syntax"),
        (Rule(rule="True", says="\ud800"), "rule-syntax"),
        (Rule(rule="True", says="é" * 2047), "rule-limit"),
        (Rule(rule="True", says='"' * 4000), "rule-limit"),
        (Rule(rule="a", where=(Definition("a", "True"),) * 2), "rule-name"),
        (Rule(rule="True", where=tuple(Definition(f"a{n}", "1") for n in range(31))), "rule-limit"),
    ],
)
def test_god_may_not_seal(rule, code):
    with pytest.raises(PbemError) as caught:
        check_rule(rule)
    assert caught.value.code == code


def test_the_largest_rule_fits_its_room():
    where = tuple(Definition(f"a{n:02}", "1") for n in range(30))
    rule = Rule(says="x" * 3971, rule="True", where=where, hint="x", starter="10H")
    check_rule(rule)
    assert len(msgspec.json.encode(rule)) <= RULE_MAX_BYTES
    with pytest.raises(PbemError, match="4,097 bytes"):
        check_rule(msgspec.structs.replace(rule, hint="xx"))


def test_a_rule_in_words_may_be_gods_but_not_a_hypothesis():
    rule = Rule(says="Only red cards.", starter="7H")
    check_rule(rule)
    with pytest.raises(PbemError) as caught:
        check_hypothesis(rule)
    assert caught.value.code == "rule-in-words"


def test_a_hypothesis_need_accept_no_starter():
    rule = Rule(rule="position > 1 and card.rank == A")
    check_hypothesis(rule)
    assert accepted(rule, ["7H"]) == ("AC", "AD", "AH", "AS")
