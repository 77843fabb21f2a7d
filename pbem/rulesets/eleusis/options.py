"""The options of a game of Eleusis, and the order in which its players are God."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import Standing
from pbem.errors import PbemError

FEWEST_PLAYERS, MAX_PLAYERS = 2, 8
# Two decks hold the starter and the hands of seven scientists, so any number is enough to deal.
FEWEST_DECKS, MAX_DECKS = 2, 8


class Options(Model, frozen=True):
    """`rounds` is one a player, and `decks` is 2, or 3 from six players, unless they are given."""

    rounds: int | None = None
    decks: int | None = None
    deck_out: Literal["end", "add-deck"] = "end"
    prophet_auction: bool = False
    sudden_death: int = 40
    prophet_sudden_death: int = 30


def settle(options: Options, players: int) -> Options:
    if not FEWEST_PLAYERS <= players <= MAX_PLAYERS:
        raise PbemError(
            "player-count",
            f"Eleusis takes {FEWEST_PLAYERS} to {MAX_PLAYERS} players, not {players}.",
            "It is best with four or five.",
        )
    rounds = players if options.rounds is None else options.rounds
    decks = (3 if players >= 6 else 2) if options.decks is None else options.decks
    if not FEWEST_DECKS <= decks <= MAX_DECKS:
        raise _bad_option("decks", decks, f"from {FEWEST_DECKS} to {MAX_DECKS}")
    for name, value in (
        ("rounds", rounds),
        ("sudden_death", options.sudden_death),
        ("prophet_sudden_death", options.prophet_sudden_death),
    ):
        if value < 1:
            raise _bad_option(name, value, "at least 1")
    return replace(options, rounds=rounds, decks=decks)


def _bad_option(name: str, value: int, allowed: str) -> PbemError:
    return PbemError(
        "bad-option",
        f"The option {name} must be {allowed}, not {value}.",
        "Change it, or leave it out for its default.",
    )


def advice(options: Options, players: int) -> list[str]:
    notes = []
    if players < 4:
        notes.append("With fewer than four players nobody can be Prophet.")
    if players >= 7:
        notes.append("From seven players on the scores mean little: each has so few turns.")
    return notes


def rounds(options: Options) -> int:
    assert options.rounds is not None
    return options.rounds


def next_god(options: Options, seats: Sequence[Seat], standing: Standing) -> Seat | None:
    """Whoever has been God least often, first in seating order. None ends the game."""
    left = [seat for seat in seats if seat not in standing.resigned]
    if len(left) < FEWEST_PLAYERS or standing.round >= rounds(options):
        return None
    god = min(left, key=standing.led.__getitem__)
    # The rounds of those who resigned are dropped rather than handed to someone a second time.
    return god if standing.led[god] * len(seats) < rounds(options) else None
