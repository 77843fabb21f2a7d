"""Which cards a replay marks as the newest."""

from pbem.engine.drawing import Row, Section
from pbem.render.html.new_cards import NewCards, has_new


def hands(*cards):
    return (Section("Hands", (Row("Ada", cards),)),)


def test_a_second_copy_is_new_and_stays_marked_until_another_card_arrives():
    new = NewCards()
    assert not has_new(new.marked(hands("2C", "5H")))
    marks = [
        new.marked(hands(*cards))[0].parts[0].new
        for cards in (("2C", "2C", "5H"), ("2C", "2C"), ("AS", "2C", "2C"))
    ]
    assert marks == [(False, True, False), (False, True), (True, False, False)]
