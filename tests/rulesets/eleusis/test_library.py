import json
from collections import Counter
from pathlib import Path

import pytest

from pbem.engine.rng import Rng
from pbem.rulesets.eleusis.rule import RuleFile, accepted, check_rule, from_file
from pbem.storage.library import library_for

SHELF = library_for("eleusis", files=False)
VERDICTS = json.loads((Path(__file__).parents[2] / "data" / "eleusis-verdicts.json").read_text())
NEW_RULES = [name for name in SHELF.names() if name not in VERDICTS]


def test_the_library_has_the_21_tried_rules_and_about_20_easier_ones():
    assert len(VERDICTS) == 21
    assert set(VERDICTS) <= set(SHELF.names())
    assert len(NEW_RULES) >= 20
    assert {SHELF.find(name, RuleFile).difficulty for name in NEW_RULES} == {"easy", "medium"}


@pytest.mark.parametrize("name", VERDICTS)
def test_a_tried_rule_gives_its_known_verdicts(name):
    rule = from_file(SHELF.find(name, RuleFile))
    for case in VERDICTS[name]:
        assert " ".join(accepted(rule, case["line"].split())) == case["accepts"], case["line"]


@pytest.mark.parametrize("name", SHELF.names())
def test_every_rule_can_be_sealed_and_has_words_a_hint_and_a_difficulty(name):
    file = SHELF.find(name, RuleFile)
    check_rule(from_file(file))
    assert file.says and file.rule and file.hint and file.difficulty


@pytest.mark.parametrize("name", NEW_RULES)
def test_an_easier_rule_never_leaves_the_table_stuck(name):
    rule, rng, line = from_file(SHELF.find(name, RuleFile)), Rng(name.encode()), ()
    for _ in range(100):
        cards = accepted(rule, line)
        assert len(cards) >= 4, line
        line += (rng.choice(cards),)


def test_no_hint_tells_which_rule_of_the_library_was_sealed():
    sharing = Counter(SHELF.find(name, RuleFile).hint for name in SHELF.names())
    assert min(sharing.values()) >= 3
