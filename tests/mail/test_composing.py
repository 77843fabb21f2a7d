from datetime import UTC, datetime

import pytest

from pbem.errors import PbemError
from pbem.mail.composing.message import Outgoing, mail_bytes
from tests.support.club import pbem
from tests.support.post import parsed, text_of


def mail(**changes):
    usual = {"sender": "a@example.org", "to": "b@example.org", "subject": "Club", "text": "Hi\n"}
    date = datetime(2027, 3, 1, tzinfo=UTC)
    return mail_bytes(Outgoing(message_id="<1@example.org>", date=date, **usual | changes))


@pytest.mark.parametrize(
    "title",
    [
        "Club\nBcc: eve@example.net",
        "Club\r\n\r\nBcc: eve@example.net",
        "Club\u2028Bcc: eve@example.net\x85",
        "=?utf-8?q?Club=0D=0ABcc:_eve@example.net?=",
        "Kartenabend für alle 🂡 " * 20,
    ],
)
def test_a_title_or_a_strangers_message_id_cannot_add_a_header(title):
    sent = parsed(mail(subject=title, thread=(f"<{title}>",)))
    assert sent.keys() == parsed(mail()).keys()
    assert sent["Subject"].split() == title.split()


def test_an_address_cannot_add_a_header():
    with pytest.raises(PbemError, match="not a mail address"):
        mail(to="b@example.org\nBcc: eve@example.net")


@pytest.mark.parametrize("flag", ["--name", "--player"])
def test_a_game_takes_no_title_or_name_with_a_newline(tmp_path, flag):
    seats = ("--player", "Ada", "--player", "Bo", "--player", "Cy")
    ran = pbem("new", "discard", tmp_path / "g", *seats, flag, "X\nBcc: e@example.net", "--json")
    assert ran.json["error"]["code"] == "bad-name"


def test_a_long_line_is_encoded_and_comes_back_whole():
    for text in ("x" * 3000 + "\n", "é" * 3000 + "\n.\nFrom me\n"):
        sent = mail(text=text)
        assert max(map(len, sent.split(b"\r\n"))) <= 998 and text_of(sent) == text
