"""Everyone has three cards, and plays one in turn. The first of the highest takes the trick."""

from msgspec.structs import replace

from pbem.engine.cards import DECK, RANK, Card, Cards, in_order, without
from pbem.engine.drawing import Row, Section
from pbem.engine.forms import CardSlot, Form
from pbem.engine.model import Action, Event, Model, Seat
from pbem.engine.ruleset import Display, Models, Notation, Request, Rules, Ruleset, State


class Table(Model):
    seats: tuple[Seat, ...]
    to_play: tuple[Seat, ...]
    played: dict[Seat, Cards]
    tricks: dict[Seat, int]


class Hidden(Model):
    hands: dict[Seat, Cards]


class Private(Model):
    hand: Cards


class Play(Action, tag="play"):
    card: Card


class Played(Event, tag="played"):
    seat: Seat
    card: Card


def start(options, seats, standing, rng):
    deck, first = rng.shuffled(DECK), seats.index(standing.leader)
    hands = {seat: in_order(deck[3 * n : 3 * n + 3]) for n, seat in enumerate(seats)}
    order = (*seats[first:], *seats[:first])
    table = Table(order, order * 3, dict.fromkeys(seats, ()), dict.fromkeys(seats, 0))
    return State(options, table, Hidden(hands)), ()


def apply(state, seat, move, rng, turn):
    table, hands = state.table, state.hidden.hands
    played = {**table.played, seat: (*table.played[seat], move.card)}
    table = replace(table, to_play=table.to_play[1:], played=played)
    if len(table.to_play) % len(table.seats) == 0:
        winner = max(table.seats, key=lambda each: RANK[played[each][-1]])
        table = replace(table, tricks={**table.tricks, winner: table.tricks[winner] + 1})
    hidden = Hidden({**hands, seat: without(hands[seat], [move.card])})
    return State(state.options, table, hidden), (Played(seat, move.card),)


def forms(view, request):
    return [Form("play", "play a card", (CardSlot(label="a card", cards=view.private.hand),))]


def draw_table(options, table):
    rows = (Row(seat, table.played[seat], f"{table.tricks[seat]} won") for seat in table.seats)
    return (Section("Played", tuple(rows)),)


RULESET = Ruleset(
    name="highcard",
    models=Models(table=Table, hidden=Hidden, private=Private, action=Play, event=Played),
    rules=Rules(
        start=start,
        apply=apply,
        scores=lambda state: state.table.tricks,
        private=lambda state, seat: Private(state.hidden.hands[seat]),
        requests=lambda table: [Request(seat, "play") for seat in table.to_play[:1]],
    ),
    notation=Notation(forms=forms),
    display=Display(draw_table=draw_table, tell=lambda event: f"{event.seat} played {event.card}."),
)
