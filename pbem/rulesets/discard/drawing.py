"""The table and a seat's own cards, in the engine's neutral terms."""

from pbem.engine.cards import JOKER, SUIT, SUIT_NAMES, Cards, in_order
from pbem.engine.drawing import Drawing, Fact, Grid, Part, Row, Section
from pbem.engine.model import Seat
from pbem.engine.words import counted
from pbem.rulesets.discard.choices import by_suit
from pbem.rulesets.discard.course import opening_gift, own_turns_left, turns_left
from pbem.rulesets.discard.model import Round, SeatView, Secrets, Table
from pbem.rulesets.discard.options import Options
from pbem.rulesets.discard.scoring import (
    SUIT_BONUS,
    bonus_suit,
    largest_set,
    play_points,
    set_points,
)
from pbem.rulesets.discard.secrets import reveal


def draw_table(options: Options, table: Table) -> Drawing:
    stacks = (
        Row(seat, table.stacks[seat], _stack_note(options, table, seat)) for seat in table.seats
    )
    sections = [Section("Stacks (top card last)", tuple(stacks))]
    if table.revealed is not None:
        sections += _draw_secrets(table, table.revealed)
    elif options.open_cards:
        sections.append(Section("Open cards", _open_rows(table)))
    return (*sections, Section("This round", (_counts(table), *_pool(options, table))))


def draw_open(state: Round) -> Drawing:
    return draw_table(state.options, reveal(state))


def _stack_note(options: Options, table: Table, seat: Seat) -> str:
    if options.bonus == "stack":
        suit, count = largest_set(table.stacks[seat])
        return f"{count} in {SUIT_NAMES[suit]}, worth {set_points(count)} at the end"
    if options.bonus == "none" or table.to_play is None:
        return ""
    whom = " for the next player" if options.bonus == "previous" else ""
    return f"+{SUIT_BONUS} on {SUIT_NAMES[SUIT[table.stacks[seat][-1]]]}{whom}"


def _open_rows(table: Table) -> tuple[Row, ...]:
    return tuple(
        Row(seat, cards, face_down=table.hands[seat] - len(cards))
        for seat in table.seats
        for cards in [table.open_cards[seat]]
    )


def _draw_secrets(table: Table, secrets: Secrets) -> list[Section]:
    rows = []
    for seat in table.seats:
        rows.append(Row(f"{seat}'s hand", secrets.hands[seat]))
        rows.append(Row(f"{seat}'s stash", secrets.stashes[seat]))
    rows += [Row("Pool", secrets.pool), Row("Set aside", secrets.aside)]
    gifts = [Row(seat, secrets.gifts[seat]) for seat in table.seats]
    sections = (
        Section(title, tuple(row for row in listed if row.cards))
        for title, listed in (("Face-down cards", rows), ("Given to the pool, in order", gifts))
    )
    return [section for section in sections if section.parts]


def _counts(table: Table) -> Grid:
    rows = tuple(
        (
            seat,
            str(table.points[seat]),
            str(table.hands[seat]),
            str(table.stashes[seat]),
            str(own_turns_left(table, seat)),
        )
        for seat in table.seats
    )
    return Grid(("Player", "Points", "Hand", "Stash", "Turns left"), rows)


def _pool(options: Options, table: Table) -> list[Part]:
    if table.to_play is None:
        return []
    size = counted(table.pool, "card")
    if table.contributing:
        size += f" so far; each player gives {opening_gift(table)} from their stash"
    elif options.draw == "pile":
        size += f", {table.pool - table.discard_pile} of them in the draw pile"
    parts: list[Part] = [Fact("Pool", size)]
    if table.discard_pile:
        secret = table.discard_pile - len(table.discarded)
        parts.append(Row("Discard pile", in_order(table.discarded), face_down=secret))
    end = f"after {counted(turns_left(table), 'more turn')}"
    if table.ran_short is not None:
        end += f"; {table.ran_short} could not draw back to seven"
    return [*parts, Fact("The end", end)]


def draw_private(view: SeatView) -> Drawing:
    if view.table.to_play is None:
        return ()
    private = view.private
    sections = [Section("Your hand", _hand_rows(view))]
    if private.stash:
        sections.append(Section("Your stash", _suit_rows(private.stash)))
    if private.seen:
        caution = Fact("", "Another player may have drawn some of these since.")
        rows = _suit_rows(in_order(private.seen))
        parts: tuple[Part, ...] = rows if view.table.contributing else (*rows, caution)
        sections.append(Section("Seen going into the pool, and not seen again", parts))
    return tuple(sections)


def _hand_rows(view: SeatView) -> tuple[Row, ...]:
    hand = view.private.hand
    jokers = hand.count(JOKER)
    bonus_for = bonus_suit(view.options, view.table, view.seat)
    rows = []
    for suit, cards in by_suit(hand).items():
        note = counted(play_points(len(cards), suit, bonus_for), "point")
        if suit == bonus_for:
            note += " with the bonus"
        if jokers:
            note += f", or {play_points(len(cards) + jokers, suit, bonus_for)} with your "
            note += "joker" if jokers == 1 else "jokers"
        rows.append(Row(SUIT_NAMES[suit].title(), cards, note))
    return (*rows, *_joker_rows(hand))


def _suit_rows(cards: Cards) -> tuple[Row, ...]:
    rows = (Row(SUIT_NAMES[suit].title(), same) for suit, same in by_suit(cards).items())
    return (*rows, *_joker_rows(cards))


def _joker_rows(cards: Cards) -> tuple[Row, ...]:
    return (Row("Jokers", (JOKER,) * cards.count(JOKER)),) if JOKER in cards else ()
