"""A mail to a player with a key: what is public, and what to tap or type."""

import json
import re
from collections.abc import Iterator
from importlib import metadata

from pbem.documents.turn import Holder
from pbem.engine.drawing import Fact, Section
from pbem.mail.composing.occasion import (
    Occasion,
    deadline_of,
    footer_of,
    has_key_already,
    headline_of,
    is_invitation,
    lead_of,
    owed_by,
    sentences,
)
from pbem.mail.composing.text_body import Wording
from pbem.protocol.game import Game
from pbem.render.direction import isolated


def player_wording(occasion: Occasion, blocks: tuple[str, ...], answer: str | None) -> Wording:
    """The report must have no view: a player's cards travel only in their envelope.

    `answer` is to a reply that the player wrote while still a guest.
    """
    assert not any(table.view for table in occasion.tables)
    if occasion.link and not has_key_already(occasion):
        steps = _with_link(occasion)
    else:
        steps = Section("What to type", tuple(_steps(occasion)))
    return Wording(
        headline_of(occasion),
        lead_of(occasion),
        rest=(steps, footer_of(occasion)),
        deadline=deadline_of(occasion),
        alerts=tuple(filter(None, (answer, *_alerts(occasion), *occasion.notes))),
        blocks=() if occasion.link or occasion.shortened else blocks,
        link=occasion.link,
        link_label=link_label(occasion),
    )


def farewell_wording(game: Game, former: Holder) -> Wording:
    headline = (
        f"{isolated(former.name)}, your seat in {isolated(game.settings.name)} has changed hands."
    )
    text = sentences(
        "",
        "The referee has replaced you with another player, or given the seat another address. "
        "Nothing that you send from an earlier mail counts, and no more mail comes here.",
        "If that is a surprise, ask the host.",
    )
    return Wording(headline, (text,))


def link_label(occasion: Occasion) -> str:
    if has_key_already(occasion):
        return "See the game in your browser"
    if is_invitation(occasion):
        return "Take your seat"
    if owed_by(occasion.report):
        return "Make your move"
    return "See your cards, and queue a move" if occasion.offer_queue else "Open the game"


def _alerts(occasion: Occasion) -> Iterator[str]:
    report = occasion.report
    why = "The link tells you why." if occasion.link else "`pbem show` tells you why."
    if occasion.refusals:
        yield f"A move of yours was refused and changed nothing. {why}"
    queues = (report.turn.queue_of(report.seat or "", each) for each in report.turn.heads)
    if any(queue and queue.stopped for queue in queues):
        yield f"Your queue made no move. {why}"


def _with_link(occasion: Occasion) -> Section:
    page = occasion.report.game.settings.page
    code = f", then `pbem join --code {occasion.invitation}`" if occasion.invitation else ""
    return sentences(
        "Other ways",
        f"If the link fails, go to {page} and open the file that is attached.",
        f"With the program pbem: `pbem sync`, or save this mail and `pbem receive FILE`{code}.",
        f"To install it: {_how_to_install()}" if is_invitation(occasion) else "",
    )


def _steps(occasion: Occasion) -> Iterator[Fact]:
    report = occasion.report
    turn, address = report.turn, report.game.settings.email
    steps = [("Save this mail, or what is attached, and take it in:", "pbem receive FILE")]
    if turn.standing.over:
        steps.append(("Check that the game was played straight:", "pbem audit"))
    elif is_invitation(occasion):
        yield Fact("", f"If you lack pbem: {_how_to_install()}")
        code = f" --code {occasion.invitation}" if occasion.invitation else ""
        secret = "; show the code to nobody" if code else ""
        steps.append(
            (f"Take your seat, in the game's folder{secret}:", f"pbem join{code} --eml join.eml")
        )
    else:
        steps.append(("See your cards, and the moves that are open to you:", "pbem show"))
        if any(each.seat == report.seat and not each.on_hold for each in turn.requests):
            lead = "Make one:" if owed_by(report) else "If you like, make one:"
            steps.append((lead, "pbem move WORDS --eml move.eml"))
        if occasion.offer_queue:
            lead = "Queue your next move, and it is made as soon as your turn comes:"
            steps.append((lead, "pbem queue WORDS --eml queue.eml"))
    for sentence, command in steps:
        yield from (Fact("", sentence), Fact("", command, code=True))
    if "--eml" in steps[-1][1]:
        to = f"to {address}" if address else "to the referee"
        yield Fact("", f"Send that file {to}. For text to paste instead, use --block.")
    if address:
        yield Fact(
            "", "After `pbem mail setup`, `pbem sync` does the fetching and sending for you."
        )


def _how_to_install() -> str:
    """From the repository that the referee's copy came from, if pip noted a plain address."""
    try:
        origin = json.loads(metadata.distribution("pbem").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        origin = {}
    if "vcs_info" in origin and re.fullmatch(r"https://[\w./~-]+", origin["url"]):
        return f"with Python 3.11 or later, run `pipx install git+{origin['url']}`."
    return (
        "ask the host for its wheel file or its git address. With Python 3.11 or later, run "
        "`pipx install FILE.whl` or `pipx install git+ADDRESS`."
    )
