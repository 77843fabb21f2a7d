"""Guests who have only their mails play to the end, by the buttons that the forms give."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.mail.guests.test_replies import codes, to_play
from tests.support.club import REFEREE
from tests.support.post import hand_in, offers_in, text_of, words_of

SEATS = ("Ada", "Bo", "Cy", "Di")


def taps_in(mail):
    """The reply that each button opens, where nothing is left to fill in."""
    links = re.findall('href="(mailto:.*?)"', text_of(mail, "html"))
    bodies = (parse_qs(urlsplit(html.unescape(link)).query)["body"][0] for link in links)
    return [body for body in bodies if not body.partition("\r")[0].endswith(" ")]


def tap_to_the_end(table):
    while table.awaited:
        taps = [taps_in(table.last(seat))[0] for seat in dict.fromkeys(table.awaited)]
        done = table.hand_in(*taps)
        assert done.sitting.turns and not codes(done), taps
    audit = table.audit()
    assert audit.ok and audit.complete
    assert all("The game is over" in words_of(table.last(seat)) for seat in table.guests)


@pytest.mark.parametrize(
    "options", [{"format": 1, "rounds": 1}, {"format": 2, "rounds": 2, "at_once": "all"}]
)
def test_discardgame_is_played_with_no_typing(table, options):
    tap_to_the_end(table.host("discard", SEATS[:2], SEATS[:2], **options))


def test_eleusis_is_played_with_no_typing(table):
    tap_to_the_end(table.host("eleusis-quick", SEATS, SEATS, format=2, rounds=1, hand=5))


def test_a_fresh_rule_counts_at_once_and_its_sentence_can_be_mailed_back(table):
    table.begin("eleusis", SEATS, SEATS, format=2, at_once=2)
    assert offers_in(table.last("Ada"))[0] == "1: rule new"
    assert "alternate-colours" not in words_of(table.last("Ada"))
    assert not codes(table.says("Ada", "Rule new please"))
    sentence = re.search("In words (.*?) Rule ", words_of(table.last("Ada")))[1]
    wrapped = "\n".join(re.findall(r"(.{1,70})(?: |$)", f"rule {sentence}".upper()))
    assert not codes(table.says("Bo", wrapped))
    assert sentence in words_of(table.last("Bo")) and "by hand" not in words_of(table.last("Bo"))


def test_the_fresh_rule_that_was_read_back_is_the_one_that_is_sealed(table):
    table.begin("eleusis", SEATS, SEATS, format=2)
    assert codes(table.says("Ada", "rule new\n\nHead of Sales")) == ["read-back"]
    shown = words_of(table.last("Ada"))
    table.says("Ada", "ok")
    assert re.search("In words (.*?) Rule ", words_of(table.last("Ada")))[1] in shown


@pytest.mark.parametrize("rule", ["card.rank > last.rank", "card.rank > 0"])
def test_a_poor_rule_is_read_back_with_its_warning(table, rule):
    table.begin("eleusis", SEATS, SEATS, format=2)
    assert codes(table.says("Ada", f"rule {rule}")) == ["read-back"]
    assert "Beware" in words_of(table.last("Ada"))
    assert table.says("Ada", "ok").sitting.turns


@pytest.mark.parametrize("format", [1, 2])
def test_a_guest_hears_the_verdict_after_a_prophets_call(table, format):
    prophet = to_play(table, rule="rule my kind of card\nstarter 4H", format=format)
    table.says(prophet, f"{hand_in(table.last(prophet))[0]} declare always")
    table.says("Ada", "Yes")
    [seat] = table.awaited
    card = hand_in(table.last(seat))[0]
    table.says(seat, card)
    table.says(prophet, "wrong")
    mails = len(table.mails[seat])
    table.says("Ada", "No")
    assert seat not in table.awaited and len(table.mails[seat]) == mails + 1
    assert len(hand_in(table.last(seat))) == 14 - 1 + 2
    table.cli(REFEREE, "end")
    assert table.audit().ok
