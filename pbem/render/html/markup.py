"""Text as HTML. Whatever a page says passes through here, so users' text stays text."""

import re

from markupsafe import Markup, escape

from pbem.render.direction import isolate_runs, split_isolates
from pbem.render.text import harmless

_COMMAND = re.compile("`([^`]*)`")


def as_written(text: str) -> Markup:
    """Escaped, and with whatever could reorder its neighbours in an element of its own."""
    return Markup("".join(_pieces(text)))


def as_sentence(text: str) -> Markup:
    """The same, where backticks of our own mark what is to be typed."""
    return Markup(_COMMAND.sub(r"<code>\1</code>", "".join(_pieces(text))))


def _pieces(text: str) -> list[str]:
    return [
        f"<bdi>{escape(piece)}</bdi>".replace("`", "&#96;")
        if is_isolated
        else str(escape(piece)).replace("\n", "<br>")
        for piece, is_isolated in split_isolates(isolate_runs(harmless(text)))
    ]
