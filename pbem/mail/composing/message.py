"""Putting a mail together. Nobody's text can add a header, and no line passes 998 bytes."""

import re
from dataclasses import dataclass
from datetime import datetime
from email.charset import QP, Charset
from email.header import Header
from email.mime.application import MIMEApplication
from email.mime.base import MIMEBase
from email.mime.multipart import MIMEMultipart
from email.mime.nonmultipart import MIMENonMultipart
from email.policy import compat32
from email.utils import format_datetime

from pbem.documents.game_file import checked_address
from pbem.documents.text import one_line

REJECTED = "mail-rejected"
"""The code of the error for a mail that a server has refused for good."""

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")


@dataclass(frozen=True, kw_only=True)
class Outgoing:
    sender: str | None
    to: str | None
    """None in a draft for someone whose address the game does not have."""
    subject: str
    message_id: str
    date: datetime
    text: str
    html: str | None = None
    attachments: tuple[tuple[str, bytes], ...] = ()
    reply_to: str | None = None
    thread: tuple[str, ...] = ()
    """The ids of the mails that it follows, the first of the thread first."""
    submitted: str | None = "auto-generated"
    """For Auto-Submitted (RFC 3834). None if a person sends it as their own."""


def message_id(local_part: str, address: str | None) -> str:
    return f"<{local_part}@{(address or '@pbem.invalid').rpartition('@')[2]}>"


def mail_bytes(mail: Outgoing, *, draft: bool = False) -> bytes:
    """A `draft` opens in a mail program ready to be sent."""
    message: MIMEBase = _text_part(mail.text, "plain")
    if mail.html:
        message = MIMEMultipart("alternative", None, [message, _text_part(mail.html, "html")])
    if mail.attachments:
        message = MIMEMultipart("mixed", None, [message])
        for name, file in mail.attachments:
            part = MIMEApplication(file, "octet-stream")
            part.add_header("Content-Disposition", "attachment", filename=name)
            message.attach(part)
    subject = one_line(mail.subject)
    thread = [each for each in mail.thread if _MESSAGE_ID.fullmatch(each) and "=?" not in each]
    # Text that looks like an encoded word must itself be encoded, or readers would decode it.
    if not subject.isascii() or "=?" in subject:
        subject = Header(subject, "utf-8", header_name="Subject").encode()
    headers = {
        "From": mail.sender and checked_address(mail.sender),
        "To": mail.to and checked_address(mail.to),
        "Reply-To": mail.reply_to != mail.sender and mail.reply_to,
        "Subject": subject,
        "Date": format_datetime(mail.date),
        "Message-ID": mail.message_id,
        "In-Reply-To": thread and thread[-1],
        "References": "\n ".join(dict.fromkeys(thread)),
        "Auto-Submitted": mail.submitted,
        "X-Auto-Response-Suppress": mail.submitted and "OOF, AutoReply",
        "X-Unsent": draft and "1",
    }
    for name, value in headers.items():
        if isinstance(value, str) and value:
            message[name] = value
    return message.as_bytes(policy=compat32.clone(linesep="\r\n", max_line_length=998))


def _text_part(text: str, subtype: str) -> MIMEBase:
    """Plain ASCII goes as it is, so that a saved mail can be read, and pasted from."""
    charset = Charset("utf-8")
    fits = text.isascii() and all(len(line) < 900 for line in text.split("\n"))
    charset.body_encoding = None if fits else QP  # type: ignore[assignment]
    part = MIMENonMultipart("text", subtype)
    part.set_payload(text, charset)
    return part
