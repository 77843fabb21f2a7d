"""Whatever is sent and decided between two runs, the inbox empties and the audit passes."""

import os
import random
from contextlib import suppress

import pytest

from pbem.errors import PbemError
from pbem.storage.folder import MOVES, Folder
from tests.support.club import Club


def something_happens(club, rng, step):
    seat = rng.choice(club.newest.names)
    round = rng.choice([*club.newest.heads, None])
    match rng.randrange(14):
        case 0 | 1 | 2:
            private = rng.choice(club.show(seat).tables).view.private
            gift = f"--give {private.stash[0]}" if getattr(private, "stash", ()) else ""
            for card in private.hand[:1]:
                club.queue(seat, f"play {card} {gift}", round=round)
        case 3:
            club.queue(seat, "none", round=round)
        case 4:
            club.say(seat, f"Remark {step}")
        case 5:
            club.wait(days=2)
        case 6:
            club.decide("resume" if club.newest.paused else "pause")
        case 7:
            club.decide("skip", seat, round=round)
        case 8 if step % 4 == 0:
            club.decide("replace_seat", seat, club.key(f"P{step}").public, name=f"P{step}")
        case _:
            club.bot(rng.choice(club.awaited))


@pytest.mark.parametrize("seed", range(12 if os.environ.get("EXHAUSTIVE") else 1))
@pytest.mark.parametrize("game", ["eleusis", "discard"])
def test_a_random_game(tmp_path, game, seed):
    rng, club = random.Random(seed), Club(tmp_path, str(seed))
    club.begin(game, 3, rounds=3, at_once=2, deadline="1 day")
    for step in range(60):
        if club.newest.standing.over:
            break
        # A player may try what is not open to them.
        with suppress(PbemError):
            something_happens(club, rng, step)
        if rng.random() < 0.3:
            assert "unplayable" not in [each.code for each in club.advance().refused]
            assert Folder(club.folder).names(MOVES) == []
    if not club.newest.standing.over:
        club.decide("end")
    assert club.audit().ok and club.audit().complete
