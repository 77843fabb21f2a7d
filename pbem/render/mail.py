"""What a mail says: to a player with a key only what is public, to a guest their cards too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta, tzinfo

from msgspec.structs import replace

from pbem.documents.turn import JOIN, OpenRequest
from pbem.engine.drawing import Drawing, Fact, Section
from pbem.engine.ruleset import Offer
from pbem.engine.words import listed
from pbem.protocol.remarks import on_seats
from pbem.render.mail_text import Wording
from pbem.render.report import Sight, draw_sight, offers_to
from pbem.render.sentences import local_time, tell_winners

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


@dataclass(frozen=True)
class Occasion:
    """Why one seat is written to, beyond what its sight shows."""

    sight: Sight
    zone: tzinfo | None = None
    reminder: bool = False
    problems: tuple[str, ...] = ()
    """What was wrong with a guest's replies."""
    refusals: int = 0
    """How many notices go with the mail."""
    invitation: str | None = None
    library: tuple[tuple[str, str], ...] = ()
    """For a guest who must choose a rule: each name, and what it says."""
    newcomer: bool = False
    """It is the first mail to a guest's address."""


def word_for_guest(occasion: Occasion, reply_code: str) -> Wording:
    sight = occasion.sight
    game, turn = sight.game, sight.turn
    heading, *public = _public(occasion)
    in_play = not (turn.standing.over or sight.seat in turn.standing.resigned)
    lead = (
        *_welcome(occasion),
        *public,
        *(game.ruleset.draw_private(sight.view) if sight.view else ()),
    )
    next_week = (turn.time + timedelta(days=8)).date()
    extras = [
        _HINT * bool(occasion.library),
        *(each.format(date=next_week) for each in _AT_ANY_TIME),
    ]
    rest = (
        _sentences("You can also write", *extras * in_play),
        _sentences("Rules to choose from", *(f"{name}: {says}" for name, says in occasion.library)),
        heading,
    )
    offers = tuple(_guest_offers(sight)) if in_play else ()
    headline, code = _headline(occasion), None if turn.standing.over else reply_code
    return Wording(
        headline, _filled(lead), offers, _filled(rest), _deadline(occasion), occasion.problems, code
    )


def word_for_player(occasion: Occasion, blocks: tuple[str, ...]) -> Wording:
    """The sight must be without a view: a player's cards travel only in their envelope."""
    assert occasion.sight.view is None
    heading, *public = _public(occasion)
    refusal = "A move of yours was refused and changed nothing. `pbem show` tells you why."
    lead, alerts = _filled((*_welcome(occasion), *public)), (refusal,) * bool(occasion.refusals)
    rest = (Section("What to type", tuple(_steps(occasion))), heading)
    return Wording(_headline(occasion), lead, (), rest, _deadline(occasion), alerts, None, blocks)


def in_guest_words(text: str) -> str:
    """A guest has no command line: what speaks of one is dropped, and flags lose their dashes."""
    sentences = re.split(r"(?<=[.?]) +(?=[A-Z`])", text)
    kept = " ".join(each for each in sentences if "pbem" not in each)
    return re.sub(r"(?<![\w-])--(?=[a-z])", "", kept)


def _public(occasion: Occasion) -> Drawing:
    drawing = draw_sight(replace(occasion.sight, view=None, newest=False), occasion.zone)
    if _is_invitation(occasion):
        # The welcome has said what the heading would, and scores of nothing say nothing.
        heading = Section(drawing[0].title, drawing[0].parts[:1])
        return (heading, *drawing[1:]) if occasion.sight.turn.standing.round else (heading,)
    return drawing


def _owed(sight: Sight) -> list[OpenRequest]:
    return [each for each in sight.turn.requests if each.seat == sight.seat and each.awaited]


def _is_invitation(occasion: Occasion) -> bool:
    return occasion.sight.turn.request_to(occasion.sight.seat, JOIN) is not None


def _headline(occasion: Occasion) -> str:
    sight = occasion.sight
    turn, owed = sight.turn, _owed(sight)
    if turn.standing.over:
        return f"The game is over. {tell_winners(turn.standing.winners)}"
    lead = "A reminder: " * occasion.reminder
    if _is_invitation(occasion):
        return f"{lead}{sight.seat}, you are invited to play {sight.game.ruleset.title}."
    if owed:
        return f"{lead}{sight.seat}, it is your move."
    awaited = dict.fromkeys(each.seat for each in turn.requests if each.awaited)
    open_to = any(each.seat == sight.seat and each.optional for each in turn.requests)
    choice = " A move is open to you too, if you want it." * open_to
    return f"{sight.seat}, the game is waiting for {listed(list(awaited))}.{choice}"


def _deadline(occasion: Occasion) -> str:
    due = min((each.due for each in _owed(occasion.sight) if each.due), default=None)
    return f"Please answer by {local_time(due, occasion.zone)}." if due else ""


def _welcome(occasion: Occasion) -> Drawing:
    if not (_is_invitation(occasion) or occasion.newcomer):
        return ()
    game, turn = occasion.sight.game, occasion.sight.turn
    holder = turn.holder(occasion.sight.seat)
    how = "You play with the program pbem; if you lack it, ask whoever invited you."
    if holder and holder.guest:
        how = "You play by answering these mails, and need install nothing."
    return (
        _sentences(
            game.settings.name,
            f"The players are {listed(game.seats)}.",
            how,
            *(remark.message for remark in on_seats(game, turn)),
            f"The game's id, which should be the same for all, begins {game.id[:16]}.",
        ),
        _sentences("The game in short", *game.ruleset.primer),
    )


def _guest_offers(sight: Sight) -> Iterator[Offer]:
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


def _steps(occasion: Occasion) -> Iterator[Fact]:
    sight = occasion.sight
    turn, address = sight.turn, sight.game.settings.email
    invited = _is_invitation(occasion)
    steps = [("Save this mail, or its attachments, and take it in:", "pbem receive FILE")]
    if turn.standing.over:
        steps.append(("Check that the game was played straight:", "pbem audit"))
    elif invited:
        code = f" --code {occasion.invitation}" if occasion.invitation else ""
        secret = "; show the code to nobody" * bool(code)
        steps.append(
            (f"Take your seat, in the game's folder{secret}:", f"pbem join{code} --eml join.eml")
        )
    else:
        steps.append(("See your cards, and the moves that are open to you:", "pbem show"))
        if any(each.seat == sight.seat and not each.on_hold for each in turn.requests):
            steps.append(
                (
                    "Make one:" if _owed(sight) else "If you like, make one:",
                    "pbem move WORDS --eml move.eml",
                )
            )
    for sentence, command in steps:
        yield from (Fact("", sentence), Fact("", command, code=True))
    if "--eml" in steps[-1][1]:
        to = f"to {address}" if address else "to the referee"
        yield Fact("", f"Send that file {to}. For text to paste instead, use --block.")
    if address:
        yield Fact(
            "", "After `pbem mail setup`, `pbem sync` does the fetching and sending for you."
        )


def _sentences(title: str, *sentences: str) -> Section:
    return Section(title, tuple(Fact("", each) for each in sentences if each))


def _filled(sections: Drawing) -> Drawing:
    return tuple(section for section in sections if section.parts)
