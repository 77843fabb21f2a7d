"""What a mail's headers say of it: who sent it, what it answers, and whether a person wrote it."""

import re
from datetime import UTC, datetime
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message
from email.utils import parsedate_to_datetime

from pbem.mail.reading.parsed_input import Mail

_ADDRESS = re.compile(r"<([^<>\s]+@[^<>\s]+)>|^\s*([^<>\s]+@[^<>\s]+)")
_AUTOMATIC_SUBJECT = re.compile(
    r"\W*(auto(matic|mated)?[ -]?(reply|response)|auto:|out of (the )?office|abwesen"
    r"|automatische antwort|réponse automatique|respuesta automática)",
    re.IGNORECASE,
)


def read_headers(message: Message) -> Mail:
    """The result has no text yet."""
    subject, address = header(message, "Subject"), _ADDRESS.search(header(message, "From"))
    submitted = header(message, "Auto-Submitted").lower().partition(";")[0].strip()
    return Mail(
        text="",
        subject=subject,
        sender=(address[1] or address[2]).lower() if address else "",
        message_id=header(message, "Message-ID"),
        in_reply_to=header(message, "In-Reply-To"),
        references=header(message, "References"),
        date=_date(header(message, "Date")),
        automatic=submitted not in ("", "no")
        or any(name in message for name in ("X-Autoreply", "X-Autorespond")),
        seems_automatic=header(message, "Precedence").lower() in ("bulk", "junk", "auto_reply")
        or bool(_AUTOMATIC_SUBJECT.match(subject)),
    )


def header(message: Message, name: str) -> str:
    """Decoded and on one line; empty if there is none."""
    text = str(message.get(name, ""))
    try:
        text = str(make_header(decode_header(text)))
    except (MessageError, ValueError, LookupError):
        text = text.replace("_", " ")
    return " ".join(text.encode(errors="replace").decode().split())


def _date(text: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(text)
        return (date if date.tzinfo else date.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError, IndexError):
        return None
