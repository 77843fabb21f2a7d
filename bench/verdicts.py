"""How long verdicts take: for everyday rules, and for the costliest that the check lets through.

python bench/verdicts.py
"""

import time

from pbem.engine.cards import DECK
from pbem.engine.rng import Rng
from pbem.errors import PbemError
from pbem.rulesets.eleusis.language.limits import LONGEST_LINE
from pbem.rulesets.eleusis.language.program import program_of
from pbem.rulesets.eleusis.rule import Rule, RuleFile, accepted, from_file, judge_of
from pbem.storage.library import library_for

LINE = Rng(b"line").shuffled(DECK * 8)
HEAVY = (
    "a.rank * b.rank + 1",
    "prime(2147483647)",
    "gap(a.rank, b.rank)",
    "{a, b, card}",
    "{a: 1, b: 2}",
    "[1 for c in [a]]",
    "[a, b, a][1:]",
    "runs(line)",
    "{(c, a) for c in line}",
    "line + [a] == line + [b]",
    "min(a.rank, b.rank, 3)",
    "all([a.red, True])",
)


def costliest(work: str) -> Rule:
    """The work repeated as often as the limits allow."""
    for outer in range(LONGEST_LINE, 0, -1):
        for inner in (LONGEST_LINE,) if outer > 1 else range(LONGEST_LINE, 0, -1):
            rule = Rule(rule=f"len([{work} for a in line[:{outer}] for b in line[:{inner}]]) > 0")
            try:
                judge_of(rule)
            except PbemError:
                continue
            return rule
    raise ValueError(work)


def main() -> None:
    library = library_for("eleusis", files=False)
    rules = [from_file(library.find(name, RuleFile)) for name in library.names()]
    for rule in rules:
        judge_of(rule)
    began = time.process_time()
    for rule in rules:
        for length in range(40):
            accepted(rule, LINE[:length])
    rate = len(rules) * 40 * len(DECK) / (time.process_time() - began)
    print(f"library, lines of up to 40 cards: {rate:,.0f} verdicts a second")
    for work in HEAVY:
        rule = costliest(work)
        judge, began = judge_of(rule), time.process_time()
        judge(LINE, DECK[0])
        print(
            f"{time.process_time() - began:6.3f} s  {program_of(rule.rule).cost:>9,} steps  {work}"
        )


if __name__ == "__main__":
    main()
