"""Games worth drawing, and what a reader would see of their pages in Chromium."""

import os

from pbem.engine.cards import SUIT
from pbem.render.html.faces import face_of
from tests.support.club import REFEREE

SCREEN_WIDTHS = (320, 390, 1000, 1280)
PHONES = ({"width": 320, "height": 568}, {"width": 390, "height": 750})

_IS_UNCOVERED = """(element) => {
    const {left, top, bottom} = element.getBoundingClientRect();
    const shows = (y) => element.contains(document.elementFromPoint(left + 6, y));
    return shows(top + 4) && shows(bottom - 4);
}"""
_LEFT_OF = """(element, words) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const lefts = [];
    for (let node = walker.nextNode(), from = 0; node && lefts.length < words.length; ) {
        const word = words[lefts.length], at = node.data.indexOf(word, from);
        if (at < 0) { node = walker.nextNode(); from = 0; continue; }
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, from = at + word.length);
        lefts.push(range.getBoundingClientRect().left);
    }
    return lefts;
}"""


def tell_a_story(club, talk="Here goes."):
    """Turn 6 deals; 7 is a wrong string, spoiled by its second card; 8 makes a Prophet."""
    god, first, second, _ = club.game.seats
    club.move(god, "rule card.red --starter AH --hint '<i>Roses</i>'")
    club.advance()
    club.string = [pick(club, first, "DH"), pick(club, first, "CS")]
    club.move(first, f"play {' '.join(club.string)}", talk)
    club.advance()
    club.move(second, f"play {pick(club, second, 'DH')} --declare always")
    club.advance()
    club.move(second, "hypothesis 'card.color == red'")
    club.advance()
    return club


def pick(club, seat, suits):
    return next(card for card in club.hand(seat) if SUIT[card] in suits)


def cards_in(page, selector):
    return page.locator(f"{selector} .card").evaluate_all("cards => cards.map(c => c.ariaLabel)")


def fits(page):
    def overflows(width):
        page.set_viewport_size({"width": width, "height": 800})
        return page.evaluate("document.documentElement.scrollWidth") > width

    return not any(map(overflows, SCREEN_WIDTHS))


def ended(club):
    assert club.cli(REFEREE, "end").status == 0
    return club


def spoken(cards):
    return [face_of(card).name for card in cards]


def is_in_view(locator):
    """From top to bottom it is on the screen, and nothing lies over it."""
    return locator.evaluate(_IS_UNCOVERED)


def reads_left_to_right(locator, *words):
    """Those words, which the element's one line holds in that order, are also seen in it."""
    lefts = locator.evaluate(_LEFT_OF, words)
    return len(lefts) == len(words) and lefts == sorted(lefts)


def on_each_phone(page, name):
    """Goes through both sizes, light and dark. PBEM_PICTURES=DIR saves a picture of each."""
    for size in PHONES:
        for scheme in ("dark", "light"):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme)
            yield
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
            if pictures := os.environ.get("PBEM_PICTURES"):
                page.screenshot(path=f"{pictures}/{name}-{size['width']}-{scheme}.png")
