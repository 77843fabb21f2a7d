"""Seeded games with every kind of move and decision at random times."""

import os
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from pbem.documents.move import Away, End, Extend, Pause, Resign, Resume, Skip, Talk, WantMail
from pbem.documents.parts import copy_for
from pbem.documents.signed import read_signed
from pbem.documents.turn import Turn
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Request
from pbem.errors import PbemError
from pbem.protocol.answers import answerable
from pbem.protocol.queues import Queue, QueuedMove
from pbem.protocol.soundness import check_sound
from tests.support.chain import Chain

GAMES = (
    ("eleusis", 4, {"hand": 5, "sudden_death": 10, "prophet_auction": "yes"}),
    ("eleusis", 5, {"hand": 5, "sudden_death": 8, "keeper": "god", "rounds": 3}),
    ("discard", 3, {"rounds": 3, "stash": 5}),
    ("discard", 4, {"rounds": 2, "stash": 5, "partners": "yes"}),
)
SEEDS = 400 if os.environ.get("EXHAUSTIVE") else 8
MAX_STEPS = 1500


def answer(chain, random):
    asked = [each for seat in chain.newest.names for each in answerable(chain.newest, seat)]
    request = random.choice(asked)
    if (action := chain.bot_action(request)) is not None:
        chain.move(request.seat, action, request.round)


def queue(chain, random, seat, round):
    ruleset, view, rng = chain.game.ruleset, chain.view(seat, round), Rng(random.randbytes(8))
    with suppress(PbemError):
        if ruleset.queueing.strategy and random.random() < 0.3:
            theory = ruleset.queueing.strategy.parse(["theory", "card.red"], view, chain.library)
            chain.queue(seat, round=round, queue=Queue(strategy=theory))
        elif ruleset.queueing.forms(view):
            action = ruleset.bots["random"](view, Request(seat, "play"), rng, chain.library)
            after = random.choice([None, None, random.choice(list(ruleset.queueing.conditions))])
            chain.queue(seat, round=round, queue=Queue((QueuedMove(action, after),)))


def miss(chain):
    chain.wait(days=3)
    chain.apply_deadlines()


def anything(chain, random):
    turn = chain.newest
    seat = random.choice([name for name in turn.names if name not in turn.standing.resigned])
    round, owed = (
        random.choice(list(turn.heads)),
        random.choice([r for r in turn.requests if r.awaited]),
    )
    weighted = (
        (120, lambda: answer(chain, random)),
        (40, lambda: queue(chain, random, seat, round)),
        (4, lambda: chain.withdraw(seat, round)),
        (4, lambda: chain.say(seat, "Hm.")),
        (2, lambda: chain.decide(Talk(), "Carry on.")),
        (2, lambda: chain.send(seat, Away(chain.now + timedelta(days=random.randrange(5))))),
        (1, lambda: chain.send(seat, WantMail("every-turn"))),
        (3, lambda: chain.change_key(seat)),
        (2, lambda: chain.replace_seat(seat, random.choice([None, f"New {turn.number}"]))),
        (1, lambda: chain.invite(seat).accept_invitation(seat)),
        (4, lambda: chain.decide(Resume() if turn.paused else Pause())),
        (2, lambda: chain.decide(Extend(3600))),
        (2, lambda: chain.decide(Skip(owed.seat, owed.ask, owed.round))),
        (10, lambda: miss(chain)),
        (0.7, lambda: chain.send(seat, Resign())),
        (0.1, lambda: chain.decide(End())),
    )
    weights, doings = zip(*weighted, strict=True)
    chain.wait(minutes=random.randrange(300))
    random.choices(doings, weights)[0]()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_game_never_gets_stuck_and_passes_its_audit(seed):
    random, (game, seats, options) = Random(seed), GAMES[seed % len(GAMES)]
    settings = {
        "at_once": (2, 1, options.get("rounds", seats))[seed % 3],
        "deadline_at": random.choice([None, 1080]),
    }
    chain = Chain(
        game, seats, settings=settings, seed=str(seed), guests=["Bo"][: seed % 2], **options
    )
    for _ in range(MAX_STEPS):
        if chain.newest.standing.over:
            break
        assert chain.awaited()
        anything(chain, random)
    audit = chain.audit()
    assert (audit.finding, audit.complete) == (None, True)
    for turn in random.sample(chain.turns, 8):
        check_sound(chain.game, read_signed(turn.file_bytes(), "", Turn))
    bare = chain.audit([copy_for(turn, None, body=False) for turn in chain.turns])
    assert (bare.finding, bare.turns) == (None, len(chain.turns))
    # Cut off before its end, the rounds in play are checked without their secrets.
    assert chain.audit(chain.turns[: len(chain.turns) * 2 // 3]).finding is None
