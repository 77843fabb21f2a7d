from pbem.engine.rng import Rng
from pbem.rulesets.eleusis.bots.god import choose_rule, invent_rule
from pbem.rulesets.eleusis.rule import RuleFile, check_rule, from_file
from pbem.rulesets.eleusis.workshop import profile_of
from tests.support.eleusis import SHELF


def test_an_invented_rule_can_be_sealed_has_words_and_is_fair():
    rng = Rng(b"god")
    rules = {invent_rule(rng) for _ in range(25)}
    assert len(rules) > 20
    for rule in rules:
        check_rule(rule)
        assert rule.says and rule.hint
        assert profile_of(rule, rng, 10).concerns == (), rule.rule


def test_god_both_draws_from_the_library_and_invents():
    rng = Rng(b"god")
    library = {from_file(SHELF.find(name, RuleFile)) for name in SHELF.names()}
    assert {choose_rule(rng, SHELF) in library for _ in range(12)} == {True, False}
