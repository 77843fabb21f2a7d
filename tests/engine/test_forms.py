import pytest

from pbem.engine.completion import complete, readings
from pbem.engine.forms import CardSlot, Choice, ChoiceSlot, Form, Offer, TextSlot
from pbem.engine.usage import filled, offers_of, usage
from pbem.errors import PbemError


def choice(*choices, **more):
    return ChoiceSlot(label="a word", choices=choices, **more)


RIGHT, WRONG = Choice("right", aliases=("yes",)), Choice("wrong", aliases=("no",))
DECLARE = choice(Choice("always"), Choice("if-right"), flag="declare", optional=True)
HAND = CardSlot(label="cards", cards=("3C", "2H", "7H"), most=4)
PLAY = Form("play", "play cards", (HAND, DECLARE))
NO_PLAY = Form("no-play", "show your hand", (DECLARE,), aliases=("noplay", "can't play"))
NAMED = CardSlot(label="a card", cards=("9S",), optional=True)
VERDICT = Form("verdict", "judge", (choice(RIGHT, WRONG), NAMED))
BID = Form("bid", "bid", (choice(Choice("yes"), Choice("no")),))
RULE = Form("rule", "seal", (TextSlot(label="a rule", kind="rule"),))
FORMS = (PLAY, NO_PLAY, VERDICT, RULE)


def test_usage_lines():
    assert [usage(form) for form in FORMS] == [
        "play CARDS [--declare always|if-right]",
        "no-play [--declare always|if-right]",
        "verdict right|wrong [CARD]",
        "rule RULE",
    ]


def test_examples_are_offered_in_place_of_the_usage_line():
    example = Offer("play 3C", "a club")
    forms = [Form("play", "play", (HAND,), examples=(example,)), BID]
    assert offers_of(forms) == [example, Offer("bid yes|no", "bid")]


def test_filled_slots_make_a_move():
    assert filled(PLAY, [["3C", "2H"], []]) == ["play", "3C", "2H"]
    assert filled(PLAY, [["3C"], ["always"]]) == ["play", "3C", "--declare", "always"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3c", "play 3C"),
        ("2❤\ufe0f", "play 2H"),
        ("ＰＬＡＹ　３Ｃ", "play 3C"),
        ("Play: seven of hearts, 3c.", "play 7H 3C"),
        ("KS", "play KS"),
        ("3c declare if right", "play 3C --declare if-right"),
        ("3c —declare=always", "play 3C --declare always"),
        ("No play!", "no-play"),
        ("Can’t play", "no-play"),
        ("right", "verdict right"),
        ("Verdict yes", "verdict right"),
        ("no 9s", "verdict wrong 9S"),
        ("Rule: Ａny RED card.", "rule Ａny RED card."),
        ("Play 3C please", "play 3C please"),
        ("Away 2027-01-31", "away 2027-01-31"),
        ("any red card", "any red card"),
        ("", ""),
    ],
)
def test_what_people_mean_is_completed(typed, meant):
    assert " ".join(complete(typed.split(), FORMS)) == meant


@pytest.mark.parametrize(
    "typed", ["no play I am busy", "3c thanks", "play", "declare always", "3c declare", "rule red"]
)
def test_words_that_are_left_over_or_missing_have_no_reading(typed):
    assert readings(typed.split(), [PLAY, NO_PLAY, RULE]) == []


def test_a_bare_answer_to_two_requests_is_not_guessed():
    with pytest.raises(PbemError, match="`verdict right` or `bid yes`"):
        complete(["yes"], [VERDICT, BID])


def test_the_cards_that_a_form_lists_decide_between_two():
    give = Form("give", "give", (CardSlot(label="a card", cards=("9S",)),))
    assert complete(["9s"], [PLAY, give]) == ["give", "9S"]
