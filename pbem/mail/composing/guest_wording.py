"""A mail to a guest: their cards, and what they can reply."""

import re
from collections.abc import Iterator
from datetime import timedelta

from pbem.documents.turn import JOIN
from pbem.engine.ruleset import Offer
from pbem.mail.composing.occasion import (
    Occasion,
    deadline_of,
    filled,
    headline_of,
    public_part,
    sentences,
    welcome,
)
from pbem.mail.composing.text_body import Button, Wording
from pbem.render.report import PlayerReport, offers_to

_RULE_FORMS = (
    Offer("rule NAME", "a rule from the list at the end of this mail"),
    Offer("rule EXPRESSION", "such as: rule card.suit != last.suit"),
    Offer(
        "rule YOUR OWN WORDS",
        "and on the next line a first card that it accepts, as in `starter 4H`; "
        "you then judge each play yourself",
    ),
)
_HINT = "`hint WORDS` under your rule gives everyone a hint."
_AT_ANY_TIME = (
    "`say Good luck!` on a line under your move tells the table.",
    "`away {date}` keeps deadlines off you until then.",
    "`mail every-turn` sends you every turn.",
    "`key` and a public SSH key lets you go on with the program.",
    "`resign` leaves the game.",
)


def word_for_guest(occasion: Occasion, reply_code: str) -> Wording:
    sight = occasion.sight
    game, turn = sight.game, sight.turn
    heading, *public = public_part(occasion)
    in_play = not (turn.standing.over or sight.seat in turn.standing.resigned)
    lead = (
        *welcome(occasion),
        *public,
        *(game.ruleset.display.draw_private(sight.view) if sight.view else ()),
    )
    next_week = (turn.time + timedelta(days=8)).date()
    extras = [
        _HINT * bool(occasion.library),
        *(each.format(date=next_week) for each in _AT_ANY_TIME),
    ]
    rest = (
        sentences("You can also write", *extras * in_play),
        sentences("Rules to choose from", *(f"{name}: {says}" for name, says in occasion.library)),
        heading,
    )
    offers = tuple(
        Button(each.words, each.meaning, re.sub(r"[A-Z]{4}.*", "", each.words))
        for each in (_offers(sight) if in_play else ())
    )
    headline, code = headline_of(occasion), None if turn.standing.over else reply_code
    return Wording(
        headline, filled(lead), offers, filled(rest), deadline_of(occasion), occasion.problems, code
    )


def in_guest_words(text: str) -> str:
    """A guest has no command line: what speaks of one is dropped, and flags lose their dashes."""
    pieces = re.split(r"(?<=[.?]) +(?=[A-Z`])", text)
    kept = " ".join(each for each in pieces if "pbem" not in each)
    return re.sub(r"(?<![\w-])--(?=[a-z])", "", kept)


def _offers(sight: PlayerReport) -> Iterator[Offer]:
    if sight.turn.request_to(sight.seat, JOIN):
        yield Offer("join", "take your seat")
    offers = offers_to(sight)
    if any(offer.words.startswith("rule ") for offer in offers):
        yield from _RULE_FORMS
    for offer in offers:
        meaning = in_guest_words(offer.meaning).replace("a file, name or", "a rule's name or an")
        if not offer.words.startswith("rule "):
            example = ", as in `play 7H 8S` or `play 7 of hearts`" * (offer.words == "play CARDS")
            yield Offer(in_guest_words(offer.words), meaning + example)
