"""How long a round of Eleusis is with each size of hand: python -m bench.eleusis_rounds [ROUNDS]

Five `best` bots play one round from each seed. Moves count all that a round takes: the rule,
plays, declarations and hypotheses.
"""

import sys
from statistics import mean, quantiles

from pbem.engine.bots import bots_move
from pbem.engine.match import Match, apply, new_match, open_round
from pbem.engine.rng import Rng
from pbem.rulesets.eleusis.options import Options2
from pbem.rulesets.eleusis.revision2 import RULESET
from pbem.storage.library import library_for

SEATS = ("Ada", "Bo", "Cy", "Di", "Ed")
# Each is the hand, then sudden death without and with a Prophet.
SETTINGS = ((14, 40, 30), (14, 30, 20), (10, 30, 20), (7, 30, 20), (5, 30, 20))


def play_round(options: Options2, seed: int) -> tuple[Match, int]:
    """The match after the round, and the number of its moves."""
    rng, bot_rng = Rng(b"deal %d" % seed), Rng(b"bots %d" % seed)
    bots, library = dict.fromkeys(SEATS, RULESET.bots["best"]), library_for("eleusis", files=False)
    settled = RULESET.course.settle(options, len(SEATS))
    match, moves = open_round(new_match(RULESET, SEATS, settled), rng)[0], 0
    while match.in_round and (move := bots_move(match, bots, bot_rng, library)):
        moves += 1
        match, _ = apply(match, *move, rng, moves)
    return match, moves


def report(options: Options2, rounds: int) -> str:
    played = [play_round(options, seed) for seed in range(rounds)]
    low, median, high = quantiles([moves for _, moves in played], n=4)
    endings = [match.state.table.ending for match, _ in played if match.state]
    out = mean(ending == "empty-hand" for ending in endings)
    return f"{median:4.0f} moves (quartiles {low:.0f} and {high:.0f}); a hand empties in {out:.0%}"


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 24
    for hand, usual, prophet in SETTINGS:
        options = Options2(hand=hand, sudden_death=usual, prophet_sudden_death=prophet)
        print(f"hand {hand:2}, sudden death {usual} and {prophet}: {report(options, rounds)}")
