import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.engine.cards import (
    ALL_CARDS,
    DECK,
    in_order,
    read_card,
    read_cards,
    require_held,
    without,
)
from pbem.errors import PbemError


@pytest.mark.parametrize(
    "typed", ["7H", "7h", "H7", "7♥", "♡7", "7♥\ufe0f", "7 of hearts", "seven Hearts", " 7h, "]
)
def test_the_seven_of_hearts_as_people_type_it(typed):
    assert read_card(typed) == "7H"


def test_every_card_reads_as_itself_in_either_case():
    for card in ALL_CARDS:
        assert read_card(card) == read_card(card.lower()) == card


def test_several_cards_with_any_separators():
    assert read_cards(["TS,qd;", "ace of clubs and", "joker", "5★"]) == (
        ("10S", "QD", "AC", "JK", "5X")
    )


@pytest.mark.parametrize("typed", ["1H", "11S", "7", "H", "7Z", "7H8H", "tens", "7 of", "\x00"])
def test_what_is_no_card_is_quoted_back(typed):
    with pytest.raises(PbemError) as raised:
        read_cards([typed])
    assert raised.value.code == "not-a-card" and raised.value.message.isprintable()


@pytest.mark.parametrize("typed", ["", "7H 8H"])
def test_one_card_means_one(typed):
    with pytest.raises(PbemError, match="not one card"):
        read_card(typed)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("0127AJKTacdehkostx♥\ufe0f ,;-\n\x1b", max_size=6), max_size=4))
def test_any_text_is_cards_or_a_printable_refusal(words):
    try:
        assert set(read_cards(words)) <= ALL_CARDS
    except PbemError as error:
        assert str(error).isprintable()


def test_order_is_by_suit_then_rank_with_jokers_last():
    assert in_order(["JK", "AX", "10C", "AD", "9C", "AC"]) == ("AC", "9C", "10C", "AD", "AX", "JK")
    assert in_order(reversed(DECK)) == DECK and len(set(DECK)) == 52


def test_copies_are_counted():
    assert without(["7H", "8H", "7H"], ["7H"]) == ("8H", "7H")
    require_held(["7H", "7H"], ["7H", "8H", "7H"])
    with pytest.raises(PbemError, match="only 1 of 8H"):
        require_held(["8H", "8H"], ["7H", "8H", "7H"])
    with pytest.raises(PbemError, match="Your stash is empty"):
        require_held(["8H"], [], "stash")
