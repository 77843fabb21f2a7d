"""What sets, suits and stacks score."""

from pbem.engine.cards import SUIT, SUITS, Cards
from pbem.engine.model import Seat
from pbem.rulesets.discard.course import partner_of, previous_seat
from pbem.rulesets.discard.model import Table
from pbem.rulesets.discard.options import Options

SUIT_BONUS = 3


def set_points(count: int) -> int:
    """1, 3, 6, 10, 15, 21, 28."""
    return count * (count + 1) // 2


def bonus_suit(options: Options, table: Table, seat: Seat) -> str | None:
    """The suit that would earn this seat the bonus now, if any does."""
    if options.bonus == "own":
        return SUIT[table.stacks[seat][-1]]
    if options.bonus == "previous":
        return SUIT[table.stacks[previous_seat(table, seat)][-1]]
    return None


def play_points(count: int, suit: str, bonus_for: str | None) -> int:
    return set_points(count) + (SUIT_BONUS if suit == bonus_for else 0)


def largest_set(stack: Cards) -> tuple[str, int]:
    """The commonest suit of a stack, and its count."""
    suits = [SUIT[card] for card in stack]
    suit = max(SUITS, key=suits.count)
    return suit, suits.count(suit)


def scores(options: Options, table: Table) -> dict[Seat, int]:
    """Each seat's points so far. With partners, each is given their side's total."""
    totals = dict(table.points)
    for seat in table.seats:
        if partner := partner_of(options, table, seat):
            totals[seat] += table.points[partner]
    return totals
