"""The options of a game, and the pack and the stashes that follow from them."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from msgspec.structs import replace

from pbem.engine.cards import JOKER, SUITS, Cards, whole_suit
from pbem.engine.model import Model
from pbem.errors import PbemError

HAND = 7
OPENING_GIFT = {2: 4, 3: 3, 4: 2, 5: 2}
"""How many cards each seat gives to the opening pool, by the number of players."""
SMALLEST_STASH = 5


class Options(Model, frozen=True):
    rounds: int = 1
    extra_suit: bool = False
    jokers: int = 0
    draw: Literal["shuffle", "pile"] = "shuffle"
    open_cards: int = 0
    bonus: Literal["own", "previous", "stack", "none"] = "own"
    discards: int = 0
    stash: int | None = None


class Options2(Options, frozen=True):
    """Those of revision 2."""

    partners: bool = False


def has_partners(options: Options) -> bool:
    return isinstance(options, Options2) and options.partners


def settle(options: Options, players: int) -> Options:
    if not 2 <= players <= 4:
        raise PbemError(
            "player-count",
            f"DisCardGame is for two to four players in format 1, not {players}.",
            "Play with two, three or four; a game of format 2 takes five.",
        )
    return _settle_numbers(options, players)


def settle_2(options: Options, players: int) -> Options:
    if players not in OPENING_GIFT:
        raise PbemError(
            "player-count",
            f"DisCardGame is for two to five players, not {players}.",
            "Each player brings one suit, and there are five suits.",
        )
    if options.extra_suit and players == len(SUITS):
        raise PbemError(
            "bad-option",
            "Five players use all five suits, so there is none left for extra_suit.",
            "Set extra_suit to no, or play with four.",
        )
    if has_partners(options) and players != 4:
        raise PbemError(
            "bad-option",
            f"The option partners needs four players, not {players}.",
            "Leave it out, or play two against two.",
        )
    return _settle_numbers(options, players)


def _settle_numbers(options: Options, players: int) -> Options:
    _require_between("rounds", options.rounds, 1, 100)
    _require_between("jokers", options.jokers, 0, 4)
    _require_between("open_cards", options.open_cards, 0, HAND)
    _require_between("discards", options.discards, 0, HAND - 1)
    if options.stash is None:
        return replace(options, stash=stash_size(options, players))
    if options.stash < SMALLEST_STASH:
        raise PbemError(
            "bad-option",
            f"The option stash cannot be {options.stash}.",
            f"Make it {SMALLEST_STASH} or more, or leave it out to deal all the cards.",
        )
    return options


def _require_between(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise PbemError(
            "bad-option",
            f"The option {name} cannot be {value}.",
            f"Give a number from {least} to {most}.",
        )


def advice(options: Options, players: int) -> Sequence[str]:
    turns = turns_each(options, players)
    if turns * players <= 24:
        return ()
    shorter = turns_each(replace(options, stash=6), players)
    if shorter >= turns:
        return ()
    return (
        f"A round takes {turns} turns a player, {turns * players} moves in all; "
        f"the option `stash: 6` would make it {shorter} a player.",
    )


@cache
def pack(options: Options, players: int) -> Cards:
    """The cards that are shuffled: all in the game but the aces that begin the stacks."""
    cards = [card for suit in SUITS[:players] for card in whole_suit(suit)[1:]]
    extra = whole_suit(SUITS[players]) if options.extra_suit else ()
    return (*cards, *extra, *[JOKER] * options.jokers)


def stash_size(options: Options, players: int) -> int:
    """The cards dealt to each stash."""
    share = len(pack(options, players)) // players - HAND
    return share if options.stash is None else min(share, options.stash)


def turns_each(options: Options, players: int) -> int:
    """A turn for each card that can pass through the pool, and a last one."""
    return stash_size(options, players) + 1
