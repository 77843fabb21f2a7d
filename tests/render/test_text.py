import pytest

from pbem.engine.cards import DECK
from pbem.engine.drawing import Column, Fact, Grid, Laid, Line, Row, Section, Sideline
from pbem.render.text import as_text, columns_of


def text_of(*parts, **options):
    return as_text((Section("Title", parts),), **options)


def test_sidelines_hang_under_their_card_with_the_tokens_beside():
    wrong = (Sideline((Laid("2C"), Laid("10H", "light"))), Sideline((Laid("3C"),)))
    line = Line((Column(Laid("7H"), wrong), Column(Laid("8S", "dark"))))
    assert text_of(line).splitlines()[:5] == [
        "Title",
        "  1         2",
        "  7H        8S#",
        "  (2C 10H+)",
        "  (3C)",
    ]


@pytest.mark.parametrize("width", [40, 80])
def test_everything_fits_the_width_and_no_card_is_lost(width):
    line = Line(tuple(Column(Laid(card), (Sideline((Laid("JK"),) * 4),)) for card in DECK))
    wide = "李" * 32
    text = text_of(
        line,
        Row(wide, DECK, "all of them"),
        Fact("short", "x" * 300),
        Grid(("Player", "Note"), ((wide, "word " * 30),)),
        width=width,
    )
    assert max(map(columns_of, text.splitlines())) <= width
    assert all(text.split().count(card) == 2 for card in DECK)
    assert text.count("x") == 300


def test_colour_adds_nothing_but_colour():
    row = Row("Hand", ("7H", "8S"))
    assert text_of(row) == "Title\n  Hand  7H 8S"
    assert text_of(row, colour=True) == "\x1b[1mTitle\x1b[0m\n  Hand  \x1b[31m7H\x1b[0m 8S"


def test_no_control_code_gets_through_any_part():
    bad = "\x1b[2J\x07\x9b\r\u202e"
    parts = (Fact(bad, bad), Row(bad, (bad,), bad), Grid((bad,), ((bad,),)))
    text = as_text((Section(bad, (*parts, Line((Column(Laid(bad)),)))),))
    assert all(line.isprintable() for line in text.split("\n"))
