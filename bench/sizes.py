"""The sizes of turns and blocks, in a whole game of Eleusis for five between the `best` bots."""

from itertools import pairwise
from statistics import median

from bench.pace import Setup, played
from pbem.documents.block import to_bundle_block


def sizes_in_a_game(queued: bool) -> tuple[float, int]:
    """The bytes of the median turn, and the characters of the longest block of one play."""
    turns = played(Setup("eleusis", 5, queued=queued), seed=0)[1].turns
    plays = [
        turn.move
        for previous, turn in pairwise(turns)
        if any(each.id == turn.move.request and each.ask == "play" for each in previous.requests)
    ]
    longest = max(len(to_bundle_block([move])) for move in plays)
    return median(len(turn.file_bytes()) for turn in turns), longest
