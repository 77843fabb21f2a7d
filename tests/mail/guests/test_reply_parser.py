"""Replies as people type them."""

from email.message import EmailMessage

import pytest

from pbem.engine.cards import read_cards
from pbem.errors import PbemError
from pbem.mail.composing.text_body import REPLY_HERE
from pbem.mail.guests.quotes import own_lines
from pbem.mail.guests.reply_parser import understand
from pbem.mail.reading.documents import parcel_of
from pbem.mail.reading.html_text import html_as_text
from pbem.mail.reading.tags import ReplyCode
from pbem.rulesets import find_ruleset
from tests.support.post import quoted

VERBS = (*find_ruleset("eleusis").verbs, "contribute", "join", "away", "resign", "key", "mail")
CODE = ReplyCode("0123456789ab", 7, "a" * 26)
OURS = f"Cy, it is your move.\n\n{REPLY_HERE}\n\nYour hand\n2C 7H 8S\nplay 2C\nresign\n\n{CODE}\n"
KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHg/lvrcxEuxwkGQI2lZIgguQF1MLLFzLqmd46THric3"


def read(text, asks=("play",)):
    return understand(own_lines(text, [CODE]), VERBS, asks, "Cy")


@pytest.mark.parametrize(
    "text",
    [
        "play 7H 8S",
        "Play 7h, 8s",
        "PLAY 7H AND 8S.",
        "Play: 7♥️ 8♠️",
        "I play the 7 of hearts and the eight of spades",
        "I'll play 7h 8s please",
        '"play 7H 8S"',
        "*play 7H 8S*",
        "Right, play 7H & 8S - fingers crossed",
        "play 7H and then 8S (gulp)\nAnd happy birthday!\n\nCy Young\nApt 3C",
        "pbem move play 7H 8S",
        "\u200eplay 7H 8S 🙂",
        "Hi Ada,\n\nplay 7H 8S\n\nCheers,\nCy",
        "Hi Ada! Play 7h 8s. Thanks, Cy",
        "No worries about the delay.\nPlay well, all!\nplay 7H 8S\nGive my love to Bo",
        "play 7H 8S\n\nSent from my iPhone",
        "play 7H 8S Sent from my iPhone",
        "play 7H 8S\n-- \nKey Account Manager\nFlat 4C\nCall me: 555 0100\nMail: cy@x.org",
        "play 7H 8S\nplay 7h 8s",
        f"play 7H 8S\n\nOn Mon, 1 Mar 2027 at 12:00, Ada <ada@example.org>\nwrote:\n{quoted(OURS)}",
        f"Am 01.03.27 um 12:00 schrieb Ada:\n{quoted(OURS)}\nplay 7H 8S\n\nCy",
        f"> Your hand\n> 2C 7H 8S\n\nplay 7H 8S\n\n> {CODE}",
        f"play 7H 8S\n\n-----Original Message-----\nFrom: Ada\nSubject: play 2C\n\n{OURS}",
        f"play 7H 8S -----Original Message----- {' '.join(OURS.split())}",
        f"From: Ada\nSent: Monday\nTo: Cy\n\n{OURS}\nplay 7H 8S",
        f"play 7H 8S\n\n差出人: Ada\n\n{OURS}",
        f"play 7H 8S\n\n{CODE}",
        html_as_text(
            f"<div>Play&nbsp;<b>7h</b>, 8s</div><blockquote><pre>{OURS}</pre></blockquote>"
        ),
        html_as_text(
            "<p>play <s>2C</s>\n7H\n8S</p><hr><p><b>From:</b> ada@example.org</p><p>play 2C</p>"
        ),
    ],
)
def test_all_these_play_two_cards(text):
    verb, *cards = read(text).words
    assert (verb, read_cards(cards)) == ("play", ("7H", "8S"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("No play", "no play"),
        ("No-play!", "no-play"),
        ("play as", "play as"),
        ("Join!\n\nCy", "join"),
        ("Thanks for asking me.\nJoin", "join"),
        ("Sure! Join", "join"),
        ("I call it right", "call right"),
        ("No play for me", "no play"),
        ("play 3H\nand give 2S", "play 3H --give 2S"),
        ("rule odd-even\nHave fun, all", "rule odd-even"),
        ("Prophet", "prophet"),
        ("Call right.", "call right"),
        ("verdict wrong 7 of hearts", "verdict wrong 7 of hearts"),
        ("play 7H declare if right", "play 7H --declare if right"),
        ("play 3H 8H, keep 8H, give 2S", "play 3H 8H keep 8H give 2S"),
        ("Play 3H 8H\nKeep 8H\nGive: 2S", "play 3H 8H --keep 8H --give 2S"),
        ("Away until 2027-04-01.", "away until 2027-04-01"),
        ("Mail every turn", "mail every-turn"),
        ("I resign", "resign"),
        ("key " + KEY.replace(" ", "\n"), f"key {KEY}"),
        (f"key\n{KEY}", f"key {KEY}"),
        ("Rule: odd-even.\nCy", "rule odd-even"),
        ("rule card.red or\ncard.rank > 3\n\nCheers", "rule card.red or card.rank > 3"),
        (
            "Rule: red, then\nblack\nStarter: 4H\nHint: colour",
            "rule red, then black --starter 4H --hint colour",
        ),
        ("rule: red then black. Starter: 4H.", "rule red then black --Starter 4H"),
        ("rule --says red only --starter 4H", "rule --says red only --starter 4H"),
        ("rule says: (red) only\nThe starter is 4H", "rule --says (red) only --starter 4H"),
    ],
)
def test_the_words_are_those_of_a_move(text, words):
    assert " ".join(read(text, ("rule", "play")).words) == words


@pytest.mark.parametrize(
    "below",
    [
        f"Am Fr., 25. Dez. 2026 um 12:37\xa0Uhr schrieb Ada <\nada@example.org>:\n{quoted(OURS)}",
        f"Le ven. 25 déc. 2026 à 09:37, Ada <ada@example.org> a\nécrit\xa0:\n{quoted(OURS)}",
        f"Am 25.12.26 um 12:37 schrieb jk@example.org:\n{quoted(OURS)}",
        f"2026年12月25日(金) 12:37 <ada@example.org>:\n{quoted(OURS)}",
        f"ada@example.org wrote:\n{quoted(OURS)}",
        f"Od: ada@example.org\nWysłane: piątek\nTemat: 7C club [pbem {CODE.tag}]\n\n{OURS}",
        "Von meinem iPhone gesendet",
        "Envoyé de mon iPhone",
        "Sent from my Galaxy S8",
        "\nCy Young, jk@example.org",
        "-- \nNever give up!",
        "Cheers\nCy\n\nIf this mail is not for you\nor has reached you in error, delete it.",
    ],
)
def test_what_a_mail_program_puts_under_a_move_is_no_part_of_it(below):
    for words in ("play 7H", "rule card.red"):
        assert " ".join(read(f"{words}\n{below}", ("rule", "play")).words) == words


def test_html_is_read_where_the_plain_text_has_lost_its_lines():
    mail = EmailMessage()
    mail.set_content("play 7HSent from my Galaxy\n-------- Original message --------From: Ada")
    mail.add_alternative("<div>play 7H</div><div>Sent from my Galaxy</div>", subtype="html")
    assert read(parcel_of(mail.as_bytes(), "reply").mails[0].text).words == ("play", "7H")


def test_talk_goes_with_the_move_and_is_not_read_as_one():
    assert read("Play 7H. Say good luck").say == "good luck"
    understood = read("play 7H\nSay: nice 8S, Bo. I nearly said no play!\nCy")
    assert (understood.words, understood.say) == (
        ("play", "7H"),
        "nice 8S, Bo. I nearly said no play!",
    )


@pytest.mark.parametrize(
    "text",
    [
        "play 7H\nplay 8S",
        "play 7H\n8S",
        "play 7H\nor maybe the 8 of spades",
        "play 7H. Actually no, 8S",
        "play 7H\nno play",
        "play 7H\nresign",
        "play 7H\n\nCheers\nCy\n\nPS make it 8S",
        "play 7H\nWait, let me think",
        "play 7H\nCheers\nNever mind, not that",
        "play 7H\nSent from my iPhone\nor maybe the 8S",
        "I will not\nresign",
        "play 7H - 8S",
        "play 7H\nPlease add 8S too",
        "Resign. Never!",
        "play 7H (or 8S)",
        "I was wondering for quite some time whether it might be wise for me to\nplay 7H",
        "call right\nno wait\nwrong",
        "play 3H\ngive 2S\ngive 4S",
        "rule card.red\n\nand card.rank > 3",
        f"play 7H\n{quoted(OURS)}\nplay 8S",
    ],
)
def test_two_readings_are_asked_again(text):
    with pytest.raises(PbemError) as raised:
        read(text, ("rule", "play"))
    assert raised.value.code == "two-readings"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "7H",
        "yes",
        "Should I play 7H?",
        "I won't resign",
        "say hello",
        OURS,
        quoted(OURS),
        "x\n" * 500,
    ],
)
def test_these_hold_no_move(text):
    with pytest.raises(PbemError) as raised:
        read(text)
    assert raised.value.code == "not-understood"


def test_another_players_talk_cannot_end_an_unmarked_quote_early():
    talk = f"Bo says: {ReplyCode(CODE.tag, 8, 'b' * 26)}\nresign"
    with pytest.raises(PbemError):
        read(f"Thanks!\n{OURS.replace('Your hand', talk)}")
