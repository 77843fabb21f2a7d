"""The scientist bot's share of wrong turns, beside that of a bot that plays one random card.

python bench/scientist.py [--rounds N] [--library]

Three scientists of one kind play each rule. The rules are held out, unless --library is given.
"""

import argparse
import time
from statistics import mean, median

from held_out_rules import HELD_OUT

from pbem.rulesets.eleusis.bots import BOTS, best_bot
from pbem.rulesets.eleusis.bots.trial_rounds import BotResults, play_rounds
from pbem.rulesets.eleusis.rule import Rule, RuleFile, check_rule, from_file
from pbem.storage.library import library_for

SECONDS = []


def timed_bot(view, request, rng, library):
    began = time.process_time()
    move = best_bot(view, request, rng, library)
    SECONDS.append(time.process_time() - began)
    return move


def share_wrong(results: list[BotResults]) -> float:
    return sum(each.wrong for each in results) / sum(each.turns for each in results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--library", action="store_true")
    arguments = parser.parse_args()
    rules = {name: Rule(rule=text) for name, text in HELD_OUT.items()}
    library = library_for("eleusis", files=False)
    if arguments.library:
        rules = {name: from_file(library.find(name, RuleFile)) for name in library.names()}

    BOTS["timed"] = timed_bot
    best, random = [], []
    print(f"{'wrong turns':28} {'best':>6} {'random':>6}")
    for name, rule in rules.items():
        check_rule(rule)
        best.append(play_rounds(rule, "timed", arguments.rounds, name, library))
        random.append(play_rounds(rule, "random", arguments.rounds, name, library))
        print(f"{name:28} {share_wrong(best[-1:]):6.0%} {share_wrong(random[-1:]):6.0%}")
    ours, theirs = share_wrong(best), share_wrong(random)
    print(f"{f'all {len(rules)} rules':28} {ours:6.1%} {theirs:6.1%}   ratio {ours / theirs:.2f}")
    print(
        f"{len(SECONDS):,} decisions: median {median(SECONDS) * 1000:.0f} ms, "
        f"mean {mean(SECONDS) * 1000:.0f} ms, longest {max(SECONDS) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    main()
