"""HTML mail as text. What it quotes gets `> ` before each line, as in plain mail."""

import html
import re

# The standard library's parser takes quadratic time on some broken pages; this cannot.
_TAG = re.compile(r"<(/?)([A-Za-z!?][\w:-]{0,40})[^<>]*+>")
_SIGN_OF_HTML = re.compile(r"<(html|body|div|p|br|pre|blockquote)\b[^<>]{0,400}>", re.IGNORECASE)
_LONG_NUMBER = re.compile(r"&#[0-9]{10,}")
_UNSEEN = ("head", "style", "script", "title", "xml", "del", "s", "strike")
_LINES = ("div", "tr", "li", "table", "pre", "blockquote", "p", "hr", "h1", "h2", "h3", "h4")


def looks_like_html(text: str) -> bool:
    return bool(_SIGN_OF_HTML.search(text))


def html_as_text(page: str) -> str:
    lines = _Lines()
    unseen, open_tags, preformatted, position = "", 0, False, 0
    for tag in _TAG.finditer(page):
        if not unseen:
            lines.write(page[position : tag.start()], preformatted)
        position, closing, name = tag.end(), bool(tag[1]), tag[2].lower()
        if unseen:
            if name == unseen:
                open_tags += -1 if closing else 1
            unseen = "" if not open_tags or name == "body" else unseen
        elif not closing and (name in _UNSEEN or _is_struck_out(name, tag[0])):
            unseen, open_tags = name, 1
        elif name == "br":
            lines.end()
        elif name in ("td", "th"):
            lines.write(" ", False)
        elif name in _LINES:
            lines.end(if_begun=True)
            preformatted = not closing if name == "pre" else preformatted
            if name == "blockquote":
                lines.depth = max(0, lines.depth + (-1 if closing else 1))
    if not unseen:
        lines.write(page[position:], preformatted)
    lines.end(if_begun=True)
    return "\n".join(lines.done)


def _is_struck_out(name: str, tag: str) -> bool:
    return name in ("span", "font") and "line-through" in tag.lower()


class _Lines:
    def __init__(self) -> None:
        self.done: list[str] = []
        self.pieces: list[str] = []
        self.depth = 0

    def write(self, source: str, preformatted: bool) -> None:
        spaced = source if preformatted else re.sub(r"[ \t\r\n]+", " ", source)
        if not (self.pieces or preformatted):
            spaced = spaced.lstrip(" ")
        for number, piece in enumerate(html.unescape(_LONG_NUMBER.sub("", spaced)).split("\n")):
            if number:
                self.end()
            if piece:
                self.pieces.append(piece)

    def end(self, *, if_begun: bool = False) -> None:
        if self.pieces or not if_begun:
            line = "".join(self.pieces)
            self.done.append(f"> {line}" if self.depth else line)
        self.pieces = []
