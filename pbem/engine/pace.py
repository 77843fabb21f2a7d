"""How many days a game takes when everyone looks once a day. bench/pace.py checks the figures."""

from math import ceil

from pbem.engine.ruleset import AnyRuleset

DAYS_TO_JOIN = 1
DAYS_TO_OPEN = 1.0
DAYS_A_MOVE = 0.5
DAYS_A_QUEUED_LAP = 1.0


def likely_days(
    ruleset: AnyRuleset, options: object, players: int, at_once: int = 1, queued: bool = False
) -> int:
    """For settled options, with that many rounds side by side, and if everyone queues moves."""
    moves = ruleset.course.round_length(options, players)
    playing = moves * DAYS_A_MOVE
    if queued and ruleset.queueing:
        taking_turns = players - 1 if ruleset.puzzle else players
        playing = min(playing, moves / taking_turns * DAYS_A_QUEUED_LAP)
    batches = ceil(ruleset.course.rounds(options) / at_once)
    return round(DAYS_TO_JOIN + batches * (DAYS_TO_OPEN + playing))
