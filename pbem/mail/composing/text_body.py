"""What a mail says, and that as plain text."""

from collections.abc import Iterator
from dataclasses import dataclass

from pbem.engine.cards import Cards
from pbem.engine.drawing import Drawing, Fact, Section
from pbem.render.text import as_text, wrap

REPLY_HERE = "Write your reply above this line."
"""It opens a guest's mail, so that a quote of it can be told from their own words."""
KEEP_CODE = "Keep this code in your reply, and show it to nobody:"

# Narrow enough to be quoted twice without being wrapped again.
_WIDTH = 66


@dataclass(frozen=True)
class Button:
    """Something that a guest can reply. In HTML it is a link that opens such a reply."""

    words: str
    meaning: str
    prefill: str
    """The words, as far as there is nothing for the guest to fill in."""
    cards: Cards = ()
    """Each of these makes a whole move when it is put after `prefill`."""


@dataclass(frozen=True)
class Buttons:
    title: str
    buttons: tuple[Button, ...]


@dataclass(frozen=True)
class Wording:
    """The headline, the deadline, the alerts, a read-back and the link come before all else."""

    headline: str
    lead: tuple[Section | Buttons, ...]
    rest: Drawing = ()
    """Its last section is small print."""
    deadline: str = ""
    alerts: tuple[str, ...] = ()
    reply_code: str | None = None
    blocks: tuple[str, ...] = ()
    link: str | None = None
    """To the page."""
    link_label: str = ""
    read_back: tuple[Section | Buttons, ...] = ()
    """How a guest's reply was read, and how to confirm that."""

    @property
    def body(self) -> tuple[Section | Buttons, ...]:
        return (*self.lead, *self.rest)


def as_plain_text(wording: Wording) -> str:
    return "\n\n".join(filter(None, _paragraphs(wording))) + "\n"


def _paragraphs(wording: Wording) -> Iterator[str]:
    yield "\n".join(wrap(f"{wording.headline}\n{wording.deadline}".strip(), _WIDTH))
    if wording.reply_code:
        yield REPLY_HERE
    for alert in wording.alerts:
        yield "\n".join(wrap(alert, _WIDTH, "! ", "  "))
    yield from map(_block, wording.read_back)
    if wording.link:
        yield "\n".join((*wrap(f"{wording.link_label}:", _WIDTH), wording.link))
    yield from map(_block, wording.body)
    yield from wording.blocks
    if wording.reply_code:
        yield f"{KEEP_CODE}\n{wording.reply_code}"


def _block(block: Section | Buttons) -> str:
    """A command or a reply is never wrapped, so that it can be copied."""
    lines = wrap(block.title, _WIDTH) if block.title else []
    if isinstance(block, Buttons):
        for button in block.buttons:
            lines += [f"  * {button.words}", *wrap(button.meaning, _WIDTH, " " * 8, " " * 8)]
        return "\n".join(lines)
    facts = [part for part in block.parts if isinstance(part, Fact) and not part.label]
    if len(facts) < len(block.parts) or not any(fact.code for fact in facts):
        return as_text((block,), _WIDTH)
    for fact in facts:
        lines += [f"    {fact.text}"] if fact.code else wrap(fact.text, _WIDTH, "  ", "  ")
    return "\n".join(lines)
