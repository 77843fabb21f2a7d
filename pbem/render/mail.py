"""What a mail says: to a player with a key only what is public, to a guest their cards too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import tzinfo

from pbem.documents.turn import JOIN, OpenRequest
from pbem.engine.drawing import Drawing, Fact, Section
from pbem.engine.ruleset import Offer
from pbem.engine.words import listed
from pbem.protocol.remarks import on_seats
from pbem.render.report import Sight, draw_sight, offers_to
from pbem.render.sentences import local_time, tell_winners
from pbem.render.text import as_text, wrap

REPLY_HERE = "Write your reply above this line."
"""It opens a guest's mail, so that a quote of it can be told from their own words."""

# Narrow enough to be quoted twice without being wrapped again.
_WIDTH = 66
_RULE_FORMS = (
    Offer("rule NAME", "a rule from the list at the end of this mail"),
    Offer("rule EXPRESSION", "such as: rule card.suit != last.suit"),
    Offer(
        "rule YOUR OWN WORDS",
        "and on the next line a first card that it accepts, as in `starter 4H`; "
        "you then judge each play yourself",
    ),
    Offer("hint WORDS", "on a line under any of those, if you like; everyone sees it"),
)
_AT_ANY_TIME = (
    "One move to a reply. To say something to the table, add a line such as `say Good luck!` At "
    "any time you can reply `away 2027-01-31` (no deadline before then), `mail every-turn`, "
    "`resign`, or `key` and a public SSH key, to play with the program from then on."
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


@dataclass(frozen=True)
class Wording:
    headline: str
    lead: Drawing
    offers: tuple[Offer, ...]
    """What a guest may reply."""
    rest: Drawing
    reply_code: str | None = None
    blocks: tuple[str, ...] = ()


def word_for_guest(occasion: Occasion, reply_code: str) -> Wording:
    sight = occasion.sight
    game, turn = sight.game, sight.turn
    heading, *public = _public(occasion)
    happened = [section for section in public[:1] if section.title == "What happened"]
    in_play = not (turn.standing.over or sight.seat in turn.standing.resigned)
    lead = (
        _sentences("", *occasion.problems),
        *_welcome(occasion),
        *happened,
        *public[len(happened) :],
        *(game.ruleset.draw_private(sight.view) if sight.view else ()),
    )
    rest = (
        _sentences("", _AT_ANY_TIME * in_play),
        _sentences("Rules to choose from", *(f"{name}: {says}" for name, says in occasion.library)),
        heading,
    )
    offers = tuple(_guest_offers(sight)) if in_play else ()
    return Wording(_headline(occasion), _filled(lead), offers, _filled(rest), reply_code)


def word_for_player(occasion: Occasion, blocks: tuple[str, ...]) -> Wording:
    """The sight must be without a view: a player's cards travel only in their envelope."""
    assert occasion.sight.view is None
    heading, *public = _public(occasion)
    refusal = "A move of yours was refused and changed nothing. `pbem show` tells you why."
    lead = (_sentences("", refusal * bool(occasion.refusals)), *_welcome(occasion), *public)
    rest = (Section("What to type", tuple(_steps(occasion))), heading)
    return Wording(_headline(occasion), _filled(lead), (), rest, None, blocks)


def as_plain_text(wording: Wording) -> str:
    offers = (
        line
        for offer in wording.offers
        for line in (f"  * {offer.words}", *wrap(offer.meaning, _WIDTH, *[" " * 8] * 2))
    )
    pieces = (
        "\n".join(wrap(wording.headline, _WIDTH)),
        REPLY_HERE * bool(wording.reply_code),
        as_text(wording.lead, _WIDTH),
        "\n".join(("You can reply", *offers)) * bool(wording.offers),
        *(_section_as_text(section) for section in wording.rest),
        *wording.blocks,
        f"{KEEP_CODE}\n{wording.reply_code}" * bool(wording.reply_code),
    )
    return "\n\n".join(filter(None, pieces)) + "\n"


KEEP_CODE = "Keep this code in your reply, and show it to nobody:"


def move_text(title: str, seat: str, block: str) -> str:
    lead = f"This is a signed move by {seat} in {title}. The referee's pbem reads it."
    return "\n".join((*wrap(lead, _WIDTH), "", block, ""))


def in_guest_words(text: str) -> str:
    """A guest has no command line: what speaks of one is dropped, and flags lose their dashes."""
    sentences = re.split(r"(?<=[.?]) +(?=[A-Z`])", text)
    kept = " ".join(each for each in sentences if "pbem" not in each)
    return re.sub(r"(?<![\w-])--(?=[a-z])", "", kept)


def _section_as_text(section: Section) -> str:
    """A command is never wrapped, so that it can be copied."""
    if not any(isinstance(part, Fact) and part.code for part in section.parts):
        return as_text((section,), _WIDTH)
    lines = [section.title]
    for part in section.parts:
        assert isinstance(part, Fact)
        lines += [f"    {part.text}"] if part.code else wrap(part.text, _WIDTH, "  ", "  ")
    return "\n".join(lines)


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
    due = min((each.due for each in owed if each.due), default=None)
    by = f" Please answer by {local_time(due, occasion.zone)}." if due else ""
    lead = "A reminder: " * occasion.reminder
    if _is_invitation(occasion):
        return f"{lead}{sight.seat}, you are invited to play {sight.game.ruleset.title}.{by}"
    if owed:
        return f"{lead}{sight.seat}, it is your move.{by}"
    awaited = dict.fromkeys(each.seat for each in turn.requests if each.awaited)
    return f"{sight.seat}, the game is waiting for {listed(list(awaited))}."


def _welcome(occasion: Occasion) -> Drawing:
    if not _is_invitation(occasion):
        return ()
    game, turn = occasion.sight.game, occasion.sight.turn
    holder = turn.holder(occasion.sight.seat)
    guest = "You play by answering these mails, and need install nothing."
    return (
        _sentences(
            game.settings.name,
            f"The players are {listed(game.seats)}.",
            guest * bool(holder and holder.guest),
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
            example = ", as in: play 7H 8S" * (offer.words == "play CARDS")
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
