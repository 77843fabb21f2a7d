"""Whatever the players and an honest referee get up to, no audit finds fault, revealed or not."""

import random
from contextlib import suppress
from functools import partial

import pytest

from pbem.errors import PbemError
from pbem.protocol.audit import Filed, audit_chain
from pbem.render.sentences import tell_stored
from pbem.sync import decisions
from tests.support.cheat import EXHAUSTIVE, Cheat
from tests.support.club import REFEREE

GAMES = [
    ("eleusis", 5, {"prophet_auction": "yes", "rounds": 2, "sudden_death": 12}),
    ("discard", 3, {"draw": "pile", "jokers": 2, "stash": 5, "rounds": 2}),
]


def something_happens(club, chance):
    seat, referee = chance.choice(club.game.seats), (club.machine(REFEREE), club.folder)
    happenings = [
        lambda: club.move(seat, f"away {club.now.year + 1}-01-01", say="Back soon."),
        lambda: club.move(seat, "resign" if chance.random() < 0.3 else "prophet"),
        lambda: club.wait(days=4),
        lambda: decisions.skip(*referee, seat),
        lambda: decisions.extend(*referee, "1 day"),
        lambda: club.join(seat, decisions.replace_seat(*referee, seat)[1]),
        lambda: club.move(seat, "prophet"),
    ]
    for _ in range(2):
        with suppress(PbemError):
            chance.choice(happenings)()
    for each in club.awaited:
        with suppress(PbemError):
            club.bot(each)


@pytest.mark.parametrize("seed", range(12 if EXHAUSTIVE else 1))
@pytest.mark.parametrize(("kind", "seats", "options"), GAMES)
def test_an_eventful_game(tmp_path, kind, seats, options, seed):
    club = Cheat(tmp_path, seed).host(kind, seats, deadline="3 days", **options)
    chance = random.Random(seed)
    for _ in range(25 if EXHAUSTIVE else 8):
        something_happens(club, chance)
        assert "unplayable" not in [refusal.code for refusal in club.advance().refused]
    with suppress(PbemError):
        decisions.end(club.machine(REFEREE), club.folder)
    assert club.audit().complete and club.show("an onlooker").warnings == ()

    turns = [club.turn(number) for number in range(club.newest.number + 1)]
    reveals = [turn for turn in turns if turn.secret]
    assert reveals or not turns[-1].standing.round
    tell = partial(tell_stored, club.game.ruleset)
    for place, reveal in enumerate(reveals):
        known = {each.standing.round: bytes.fromhex(each.secret) for each in reveals[:place]}
        files = [Filed(turn.number, "", turn) for turn in turns[: reveal.number]]
        assert audit_chain(club.game, files, known, tell).finding is None
