"""A mail's HTML twin. Mail programs drop style sheets and pictures, so it has neither."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from urllib.parse import quote

from pbem.engine.cards import RED_SUITS, SUIT, SUIT_SYMBOLS, Card
from pbem.engine.drawing import Column, Fact, Grid, Laid, Line, Part, Row, Section
from pbem.engine.ruleset import Offer
from pbem.mail.composing.text_body import KEEP_CODE, REPLY_HERE, Wording
from pbem.render.text import harmless, legend_of

# Gmail hides what comes after the first 102 KB.
_MAX_BLOCK_CHARACTERS = 50_000
_PAGE = "max-width:600px;font:16px/1.45 Helvetica,Arial,sans-serif;color:#1c1c1c;background:#fff"
_GREY = "color:#5f6368;font-size:13px"
_CODE = "font-family:Menlo,Consolas,monospace;overflow-wrap:anywhere"
_CARD = (
    "display:inline-block;min-width:30px;margin:0 0 4px;padding:6px 3px;border:1px solid #8a8a8a;"
    "border-radius:5px;background:#fff;text-align:center;font-weight:bold;white-space:nowrap"
)
_ALERT = "margin:10px 0;padding:10px;border-left:4px solid #c01818;background:#fdf0ee"
_CELL = "padding:2px 14px 2px 0;text-align:left;vertical-align:top"
_TOKENS = {"light": "+", "dark": "#", None: ""}
_PLACEHOLDER = re.compile(r"[A-Z]{4}|\|")
_LAST_PLACEHOLDER = re.compile(r"[A-Z]{4}[A-Z ]*$")


def as_html(wording: Wording, reply_to: str | None, subject: str) -> str:
    code, blocks = wording.reply_code, "\n\n".join(wording.blocks)
    pieces = [_tag("p", "font-size:20px;font-weight:bold;margin:0 0 4px", _text(wording.headline))]
    if wording.deadline:
        pieces.append(_tag("p", "margin:0 0 4px", _text(wording.deadline)))
    if code:
        pieces.append(_tag("p", f"{_GREY};margin:0 0 12px", REPLY_HERE))
    pieces += (_tag("div", _ALERT, _sentence(alert)) for alert in wording.alerts)
    pieces += map(_section, wording.lead)
    if wording.offers:
        pieces.append(_title("You can reply"))
        pieces += (_offer(offer, reply_to, subject, code) for offer in wording.offers)
    pieces += map(_section, wording.rest[:-1])
    pieces.append(_tag("div", _GREY, "".join(map(_section, wording.rest[-1:]))))
    if 0 < len(blocks) <= _MAX_BLOCK_CHARACTERS:
        pieces.append(_tag("pre", "font-size:8px;line-height:1.1;color:#5f6368", _text(blocks)))
    if code:
        pieces.append(_tag("p", _GREY, f"{KEEP_CODE}<br>{_tag('span', _CODE, _text(code))}"))
    return (
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1"></head>\n<body>'
        + _tag("div", f"{_PAGE};padding:8px;overflow-wrap:break-word", "\n".join(pieces))
        + "</body></html>\n"
    )


def _text(text: str) -> str:
    """Everything that is not written in this file passes through here."""
    return escape(harmless(text))


def _sentence(text: str) -> str:
    return re.sub("`([^`]+)`", lambda found: _tag("b", _CODE, found[1]), _text(text))


def _tag(name: str, style: str, inside: str) -> str:
    return f'<{name} style="{style}">{inside}</{name}>'


def _title(text: str) -> str:
    style = "font-weight:bold;margin:18px 0 6px;border-bottom:1px solid #ddd"
    return _tag("div", style, _text(text)) if text else ""


def _section(section: Section) -> str:
    return "\n".join((_title(section.title), *map(_part, section.parts)))


def _part(part: Part) -> str:
    match part:
        case Line(columns):
            line = _tag("div", "margin:6px 0", "\n".join(_columns(columns)))
            return line + _tag("div", _GREY, _text(legend_of(columns)))
        case Grid(header, rows):
            lines = [_row("th", header)] * bool(header) + [_row("td", row) for row in rows]
            return _tag("table", "border-collapse:collapse;font:inherit", "\n".join(lines))
        case Row(label, cards, note, face_down):
            notes = ", ".join(filter(None, (f"{face_down} face down" * bool(face_down), note)))
            shown = " ".join(map(_card, cards)) or ("" if face_down else "none")
            inside = f"{_label(label)}{shown} {_tag('span', _GREY, _text(notes))}"
        case Fact(label, text, code):
            shown = _tag("span", _CODE, _text(text)) if code else _sentence(text)
            inside = _label(label) + shown.replace("\n", "<br>")
            if code and not label:
                return _tag("div", "margin:4px 0 8px;padding:8px;background:#f1f3f4", inside)
    return _tag("div", "margin:6px 0", inside)


def _label(label: str) -> str:
    return _tag("span", "color:#5f6368", _text(label)) + "&nbsp; " if label else ""


def _row(cell: str, texts: Sequence[str]) -> str:
    return f"<tr>{''.join(_tag(cell, _CELL, _text(text)) for text in texts)}</tr>"


def _card(card: Card, style: str = _CARD, mark: str = "") -> str:
    suit = SUIT.get(card)
    # The selector keeps phones from drawing the suit as an emoji in colours of their own.
    face = f"{card[:-1]}{SUIT_SYMBOLS[suit]}\ufe0e" if suit else card
    colour = "#c01818" if suit in RED_SUITS else "#1c1c1c"
    return _tag("span", f"{style};color:{colour}", _text(face + mark))


def _laid(laid: Laid, style: str) -> str:
    return _card(laid.card, style, _TOKENS[laid.token] + "!" * laid.spoiler)


def _columns(columns: Sequence[Column]) -> Iterator[str]:
    for position, column in enumerate(columns, 1):
        stack = [_tag("span", "color:#5f6368;font-size:11px", str(position))]
        stack.append(_laid(column.head, _CARD))
        for side in column.sidelines:
            stack.append(f"({' '.join(_laid(laid, 'font-size:14px') for laid in side.cards)})")
        style = "display:inline-block;vertical-align:top;text-align:center;margin:0 0 8px"
        yield _tag("div", style, "<br>".join(stack))


def _offer(offer: Offer, address: str | None, subject: str, code: str | None) -> str:
    """A link that opens a reply with those words, as far as the guest need not fill them in."""
    words = _tag("b", _CODE, _text(offer.words))
    begun = _LAST_PLACEHOLDER.sub("", offer.words)
    if address and not _PLACEHOLDER.search(begun):
        body = quote(f"{begun}\r\n\r\n{code}\r\n")
        link = f"mailto:{quote(address, '@')}?subject={quote(f'Re: {subject}', '')}&body={body}"
        style = "display:inline-block;padding:8px 14px;border-radius:6px;background:#17603a"
        words = (
            f'<a href="{escape(link)}" style="{style};color:#fff;text-decoration:none">{words}</a>'
        )
    meaning = _tag("span", "color:#5f6368;font-size:14px", _sentence(offer.meaning))
    return _tag("div", "margin:10px 0", f"{words}<br>{meaning}")
