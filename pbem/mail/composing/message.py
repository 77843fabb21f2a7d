"""Putting a mail together. Nobody's text can add a header, and no line passes 998 bytes."""

import binascii
import re
from dataclasses import dataclass
from datetime import datetime
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime

from pbem.documents.game_file import checked_address
from pbem.documents.text import one_line

REJECTED = "mail-rejected"
"""The code of the error for a mail that a server has refused for good."""

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
# Left to refold a header, the library turns a long message id into encoded words.
_POLICY = SMTP.clone(refold_source="none")


@dataclass(frozen=True, kw_only=True)
class Outgoing:
    sender: str | None
    to: str | None
    """None in a draft for someone whose address the game does not have."""
    seat: str | None = None
    """The name of the player to whom it goes."""
    subject: str
    message_id: str
    date: datetime
    text: str
    html: str | None = None
    attachments: tuple[tuple[str, bytes], ...] = ()
    reply_to: str | None = None
    thread: tuple[str, ...] = ()
    """The ids of the mails that it follows, the first of the thread first."""
    mark: str | None = None
    """An id to list in References. Replies repeat it even if a server replaces the Message-ID."""
    submitted: str | None = "auto-generated"
    """For Auto-Submitted (RFC 3834). None if a person sends it as their own."""

    @property
    def body_bytes(self) -> int:
        """Of the text and the HTML, as they are sent."""
        return len(binascii.b2a_qp(f"{self.text}{self.html or ''}".replace("\n", "\r\n").encode()))


def message_id(local_part: str, address: str | None) -> str:
    return f"<{local_part}@{(address or '@pbem.invalid').rpartition('@')[2]}>"


def mail_bytes(mail: Outgoing, *, draft: bool = False) -> bytes:
    """A `draft` opens in a mail program ready to be sent."""
    message = EmailMessage(_POLICY)
    for name, value in _headers(mail, draft).items():
        if value:
            message.set_raw(name, value)
    message.set_content(mail.text, cte=_transfer_encoding(mail.text))
    if mail.html:
        message.add_alternative(mail.html, "html", cte=_transfer_encoding(mail.html))
    for name, file in mail.attachments:
        message.add_attachment(file, "application", "octet-stream", filename=name)
    return message.as_bytes()


def _headers(mail: Outgoing, draft: bool) -> dict[str, str | None]:
    subject = one_line(mail.subject)
    # Text that looks like an encoded word must itself be encoded, or readers would decode it.
    if not subject.isascii() or "=?" in subject:
        subject = Header(subject, "utf-8", header_name="Subject").encode()
    thread = [each for each in mail.thread if _MESSAGE_ID.fullmatch(each) and "=?" not in each]
    references = filter(None, (*thread[:1], mail.mark, *thread[1:]))
    return {
        "From": mail.sender and checked_address(mail.sender),
        "To": mail.to and checked_address(mail.to),
        "Reply-To": mail.reply_to if mail.reply_to != mail.sender else None,
        "Subject": subject,
        "Date": format_datetime(mail.date),
        "Message-ID": mail.message_id,
        "In-Reply-To": thread[-1] if thread else None,
        "References": "\n ".join(dict.fromkeys(references)),
        "Auto-Submitted": mail.submitted,
        "X-Auto-Response-Suppress": mail.submitted and "OOF, AutoReply",
        "X-Unsent": "1" if draft else None,
    }


def _transfer_encoding(text: str) -> str:
    """Plain ASCII goes as it is, so that a saved mail can be read, and pasted from."""
    fits = text.isascii() and all(len(line) < 900 for line in text.split("\n"))
    return "7bit" if fits else "quoted-printable"
