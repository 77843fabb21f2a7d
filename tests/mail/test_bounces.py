"""Reports from mail servers, in the forms that they take."""

import pytest

from pbem.mail.reading.documents import parse_input
from tests.support.post import guests_choice, parsed, reply_to, text_of


def report(mail, action, returned="text/rfc822-headers"):
    headers = mail.partition(b"\r\n\r\n")[0].decode()
    return f"""From: Mail Delivery System <daemon@example.net>
Subject: Delivery status
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b

About your mail.
--b
Content-Type: message/delivery-status

Reporting-MTA: dns; example.net

Final-Recipient: rfc822; {parsed(mail)["To"]}
Action: {action}

--b
Content-Type: {returned}

{headers}

--b--
"""


def in_prose(mail):
    return f"""From: admin@example.net
Subject: failure notice

Hi. This is the qmail-send program at example.net.
I'm afraid I wasn't able to deliver your message to the following addresses.

<{parsed(mail)["To"]}>:
Sorry, no mailbox here by that name. (#5.1.1)

--- Below this line is a copy of the message.

Subject: {parsed(mail)["Subject"]}

{text_of(mail)}"""


@pytest.mark.parametrize(
    "bounce",
    [
        lambda mail: report(mail, "failed"),
        lambda mail: report(mail, "failed", "message/rfc822"),
        in_prose,
    ],
)
def test_a_failure_is_reported_by_seat_and_not_answered(table, bounce):
    mails = len(table.begin().mails["Cy"])
    (told,) = table.hand_in(bounce(table.last("Cy"))).sitting.repairs
    assert "A mail to Cy <cy@example.org> came back" in told and len(table.mails["Cy"]) == mails


@pytest.mark.parametrize("action", ["delayed", "delivered", "relayed"])
def test_a_delay_or_a_receipt_is_no_failure(table, action):
    mails = len(table.begin().mails["Cy"])
    assert not table.hand_in(report(table.last("Cy"), action)).sitting.repairs
    assert len(table.mails["Cy"]) == mails


def test_a_reply_that_quotes_a_bounces_words_is_still_a_reply(table):
    ours = table.begin().last("Cy")
    words = in_prose(ours).partition("\n\n")[2]
    reply = reply_to(ours, f"{guests_choice(ours)}\n\n{words}")
    assert not parse_input(reply, "FILE").mails[0].returned
