"""A mail's words, and those as plain text."""

from dataclasses import dataclass

from pbem.engine.drawing import Drawing, Fact, Section
from pbem.engine.ruleset import Offer
from pbem.render.text import as_text, wrap

REPLY_HERE = "Write your reply above this line."
"""It opens a guest's mail, so that a quote of it can be told from their own words."""
KEEP_CODE = "Keep this code in your reply, and show it to nobody:"

# Narrow enough to be quoted twice without being wrapped again.
_WIDTH = 66


@dataclass(frozen=True)
class Wording:
    headline: str
    lead: Drawing
    offers: tuple[Offer, ...]
    """What a guest may reply."""
    rest: Drawing
    deadline: str = ""
    alerts: tuple[str, ...] = ()
    reply_code: str | None = None
    blocks: tuple[str, ...] = ()


def as_plain_text(wording: Wording) -> str:
    offers = (
        line
        for offer in wording.offers
        for line in (f"  * {offer.words}", *wrap(offer.meaning, _WIDTH, *[" " * 8] * 2))
    )
    pieces = (
        "\n".join(wrap(f"{wording.headline}\n{wording.deadline}".strip(), _WIDTH)),
        REPLY_HERE * bool(wording.reply_code),
        *("\n".join(wrap(alert, _WIDTH, "! ", "! ")) for alert in wording.alerts),
        as_text(wording.lead, _WIDTH),
        "\n".join(("You can reply", *offers)) * bool(wording.offers),
        *(_section_as_text(section) for section in wording.rest),
        *wording.blocks,
        f"{KEEP_CODE}\n{wording.reply_code}" * bool(wording.reply_code),
    )
    return "\n\n".join(filter(None, pieces)) + "\n"


def move_text(title: str, seat: str, block: str) -> str:
    lead = f"This is a signed move by {seat} in {title}. The referee's pbem reads it."
    return "\n".join((*wrap(lead, _WIDTH), "", block, ""))


def _section_as_text(section: Section) -> str:
    """A command is never wrapped, so that it can be copied."""
    if not any(isinstance(part, Fact) and part.code for part in section.parts):
        return as_text((section,), _WIDTH)
    lines = [section.title]
    for part in section.parts:
        assert isinstance(part, Fact)
        lines += [f"    {part.text}"] if part.code else wrap(part.text, _WIDTH, "  ", "  ")
    return "\n".join(lines)
