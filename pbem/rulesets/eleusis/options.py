"""The options of a game of Eleusis, and the order in which its players are God."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec.structs import replace

from pbem.engine.cards import DECK
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import Standing
from pbem.errors import PbemError

FEWEST_PLAYERS, MAX_PLAYERS = 2, 8
FEWEST_DECKS, MAX_DECKS = 2, 8
SMALLEST_HAND, USUAL_HAND, LARGEST_HAND = 5, 14, 20
_SHORT_DECK = 30


class Options(Model, frozen=True):
    """`rounds` is one a player, and `decks` is 2, or 3 from six players, unless they are given."""

    revision: ClassVar[int] = 1

    rounds: int | None = None
    decks: int | None = None
    deck_out: Literal["end", "add-deck"] = "end"
    prophet_auction: bool = False
    sudden_death: int = 40
    prophet_sudden_death: int = 30


class Options2(Options, frozen=True):
    """`rounds` is one a player, and `decks` is 2, or 3 from six players, unless they are given."""

    revision: ClassVar[int] = 2

    hand: int = USUAL_HAND
    keeper: Literal["referee", "god"] = "referee"


def hand_size(options: Options) -> int:
    return options.hand if isinstance(options, Options2) else USUAL_HAND


def god_keeps(options: Options) -> bool:
    """Whether rules and hypotheses stay on the devices of their players."""
    return isinstance(options, Options2) and options.keeper == "god"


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
    hand = hand_size(options)
    if not SMALLEST_HAND <= hand <= LARGEST_HAND:
        raise _bad_option("hand", hand, f"from {SMALLEST_HAND} to {LARGEST_HAND}")
    settled = replace(options, rounds=rounds, decks=decks)
    if _undealt(settled, players) < 0:
        raise _bad_option("decks", decks, f"at least 3 to deal {players - 1} hands of {hand}")
    return settled


def _undealt(options: Options, players: int) -> int:
    """The cards that the starter and the hands leave in the deck."""
    assert options.decks is not None
    return len(DECK) * options.decks - 1 - hand_size(options) * (players - 1)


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
    left = _undealt(settle(options, players), players)
    if left < _SHORT_DECK and options.deck_out == "end":
        notes.append(f"The deal leaves {left} cards to draw, so rounds end early; raise `decks`.")
    if god_keeps(options):
        notes.append("With `keeper: god`, every play waits for God's device to give its verdict.")
    return notes


def host_plays(options: Options) -> list[str]:
    if god_keeps(options):
        return []
    return [
        "Your key can open God's rule. With the option `keeper: god` it cannot, but each play "
        "then waits for God's device."
    ]


def rounds(options: Options) -> int:
    assert options.rounds is not None
    return options.rounds


def round_length(options: Options, players: int) -> int:
    """A line through the medians of bench/eleusis_rounds.py. Sudden death ends a longer round."""
    moves = min(8 + 2 * hand_size(options), options.sudden_death + players)
    return 2 * moves if god_keeps(options) else moves


def next_god(options: Options, seats: Sequence[Seat], standing: Standing) -> Seat | None:
    """Whoever has been God least often, first in seating order. None ends the game."""
    left = [seat for seat in seats if seat not in standing.resigned]
    if len(left) < FEWEST_PLAYERS or standing.round >= rounds(options):
        return None
    god = min(left, key=standing.led.__getitem__)
    # The rounds of those who resigned are dropped rather than handed to someone a second time.
    return god if standing.led[god] * len(seats) < rounds(options) else None
