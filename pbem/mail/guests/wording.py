"""A mail to a guest: their cards, and what they can reply."""

from collections.abc import Iterator
from datetime import timedelta

from pbem.client.seat import SeatClient
from pbem.documents.move import TALK
from pbem.documents.turn import JOIN
from pbem.engine.drawing import Fact, Section
from pbem.engine.model import Seat
from pbem.mail.composing.occasion import (
    Occasion,
    deadline_of,
    filled,
    headline_of,
    public_part,
    sentences,
    welcome,
)
from pbem.mail.composing.text_body import Button, Buttons, Wording
from pbem.mail.guests.answers import in_guest_words
from pbem.mail.guests.buttons import buttons_for
from pbem.mail.guests.read_back import ReadBack
from pbem.protocol.game import Game
from pbem.render.direction import isolated
from pbem.render.report import draw_private

_MAX_LEFT_OUT = 12
_MAX_LINE = 120


def word_for_guest(
    occasion: Occasion,
    client: SeatClient,
    code: str,
    alerts: tuple[str, ...],
    read_back: ReadBack | None,
) -> Wording:
    turn, seat = client.turn, client.holder.name
    heading, *public = public_part(occasion)
    in_play = not (turn.standing.over or seat in turn.standing.resigned)
    lead = filled((*welcome(occasion), *public, *draw_private(client.game, occasion.sight.view)))
    headline = f"{isolated(seat)}, is this what you meant?" if read_back else headline_of(occasion)
    return Wording(
        headline,
        lead,
        tuple(_buttons(client, None, "")) if in_play else (),
        (sentences("You can also write", *_at_any_time(client)), heading)
        if in_play
        else (heading,),
        deadline_of(occasion),
        alerts,
        None if turn.standing.over else code,
        read_back=tuple(_read_back(read_back, len(turn.heads) > 1)) if read_back else (),
    )


def farewell(game: Game, seat: Seat) -> Wording:
    """For the address that a guest's seat no longer has. It may be a stranger's."""
    told = sentences(
        "",
        f"The referee of {isolated(game.settings.name)} has given that seat to another address "
        "or key. No more of the game comes here, and replies to its mails no longer count.",
        "If you did not expect that, ask whoever invited you.",
    )
    return Wording(f"{isolated(seat)}'s seat has been replaced.", (told,), (), ())


def _buttons(client: SeatClient, table: int | None, prefix: str) -> Iterator[Button]:
    turn, seat = client.turn, client.holder.name
    if turn.request_to(seat, JOIN):
        yield Button(JOIN, "take your seat", JOIN)
    yield from buttons_for([form for _, form in client.forms(table)], prefix)


def _at_any_time(client: SeatClient) -> Iterator[str]:
    where = "on a line under your move" if client.game.format == 1 else "with or without a move"
    yield f"`say Good luck!`, {where}, tells the table."
    next_week = (client.turn.time + timedelta(days=8)).date()
    yield f"`away {next_week}` keeps deadlines off you until then."
    yield "`mail every-turn` sends you every turn."
    yield "`key` and a public SSH key lets you go on with the program."
    yield "`resign` leaves the game."


def _read_back(read_back: ReadBack, several_tables: bool) -> Iterator[Section | Buttons]:
    facts = []
    for each in read_back.moves:
        label = f"Round {each.move.round}" if several_tables and each.move.round else "Your move"
        if each.move.request != TALK:
            facts.append(Fact(label, isolated(in_guest_words(each.words)), code=True))
        facts += [Fact("Secret", isolated(text)) for text in each.sealed]
        facts += [Fact("Public", isolated(text)) for text in each.public]
        facts += [Fact("Beware", in_guest_words(text)) for text in each.warnings]
    left_out = read_back.left_out
    for line in left_out[:_MAX_LEFT_OUT]:
        cut = line if len(line) <= _MAX_LINE else f"{line[:_MAX_LINE]}..."
        facts.append(Fact("Left out", isolated(cut)))
    if len(left_out) > _MAX_LEFT_OUT:
        facts.append(Fact("Left out", f"and {len(left_out) - _MAX_LEFT_OUT} more lines"))
    yield Section("Your reply does not count yet. It was read like this", tuple(facts))
    meaning = "make it count"
    if left_out:
        meaning += ". You are then not asked again about what was left out"
    meaning += ". If it is not right, write it again, with an empty line under the move"
    yield Buttons("Reply", (Button("ok", meaning, "ok"),))
