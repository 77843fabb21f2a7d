import pytest

from pbem.engine import form_moves
from pbem.engine.cards import Card, Cards
from pbem.engine.forms import CardSlot, Choice, ChoiceSlot, Form, TextSlot
from pbem.engine.model import Action
from pbem.engine.rng import Rng
from pbem.errors import PbemError


class Meld(Action, tag="meld"):
    bid: int
    cards: Cards
    top: Card | None = None
    drop: Cards = ()
    double: bool = False


class Guess(Action, tag="guess"):
    word: str


HAND = ("2C", "3C", "4H", "JK")
MELD = Form(
    "meld",
    "lay a set",
    (
        ChoiceSlot(label="a bid", choices=(Choice("1"), Choice("2", aliases=("two",)))),
        CardSlot(
            label="a set",
            cards=HAND,
            most=3,
            groups=(("2C", "3C", "JK"), ("4H", "JK")),
            not_alone=("JK",),
        ),
        CardSlot(label="the top", flag="top", cards=HAND, among=1),
        CardSlot(label="others", flag="drop", optional=True, cards=HAND, apart_from=1),
        ChoiceSlot(label="double", flag="double", optional=True, choices=(Choice("yes"),)),
    ),
)


def test_slots_fill_the_fields_and_the_words_read_back():
    move = form_moves.parse(MELD, Meld, ["Two 2c jk top 2c drop 4h double yes"])
    assert move == Meld(2, ("2C", "JK"), "2C", ("4H",), double=True)
    assert form_moves.words(move) == "meld 2 2C JK --top 2C --drop 4H --double yes"
    assert form_moves.parse(MELD, Meld, form_moves.words(move).split()[1:]) == move


def test_free_text_is_taken_as_typed():
    form = Form("guess", "guess", (TextSlot(label="a word"),))
    assert form_moves.parse(form, Guess, ["Red", "Herring!"]) == Guess("Red Herring!")


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Meld(3, ("2C",), "2C"), "bad-words"),
        (Meld(1, ("2C",)), "bad-words"),
        (Meld(1, HAND, "2C"), "wrong-count"),
        (Meld(1, ("2C", "2C"), "2C"), "card-not-held"),
        (Meld(1, ("2C", "4H"), "2C"), "mixed-cards"),
        (Meld(1, ("JK",), "JK"), "mixed-cards"),
        (Meld(1, ("2C",), "3C"), "card-not-held"),
        (Meld(1, ("2C",), "2C", ("2C",)), "card-not-held"),
    ],
)
def test_what_the_form_does_not_allow_is_refused(move, code):
    with pytest.raises(PbemError) as raised:
        form_moves.check(MELD, move)
    assert raised.value.code == code and raised.value.hint


def test_random_moves_vary_and_are_legal():
    rng = Rng(b"melds")
    moves = {form_moves.at_random(MELD, Meld, rng) for _ in range(60)}
    assert len(moves) == 2 * 3
    for move in moves:
        form_moves.check(MELD, move)
