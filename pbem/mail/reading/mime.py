"""Taking a mail apart: its words, who or what sent it, and every part that may hold a document."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message
from email.policy import Compat32
from email.utils import parsedate_to_datetime

from pbem.errors import PbemError
from pbem.mail.reading.html_text import html_as_text
from pbem.mail.reading.parsed_input import MAX_NESTING, MAX_PARTS, Mail, too_much
from pbem.mail.reading.plain_text import as_text, unflowed

_MAX_HEADER = 2000
_MAX_CONTAINERS = 100
_CONTAINER = re.compile(rb"content-type:\s{0,9}(?:multipart|message)/", re.IGNORECASE)
_ADDRESS = re.compile(r"<([^<>\s]+@[^<>\s]+)>|^\s*([^<>\s]+@[^<>\s]+)")
_DAEMON = re.compile(r"\b(mailer-daemon|postmaster)\b", re.IGNORECASE)
# Samsung's mail program makes its plain text by dropping the tags, line breaks and all.
_LINES_LOST = re.compile(r"\w -{8}\w{1,20} ?:")
_AUTOMATIC_SUBJECT = re.compile(
    r"\W*(auto(matic|mated)?[ -]?(reply|response)|auto:|out of (the )?office|abwesen"
    r"|automatische antwort|réponse automatique|respuesta automática)",
    re.IGNORECASE,
)


class _ShortHeaders(Compat32):
    """The library reads a header's parameters in quadratic time, and anyone can send mail."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:_MAX_HEADER]


def _parsed(data: bytes) -> Message:
    return message_from_bytes(data, policy=_ShortHeaders())


@dataclass
class Opened:
    mails: list[Mail] = field(default_factory=list)
    """The mail itself, then those that are attached to it."""
    parts: list[bytes] = field(default_factory=list)
    """Bodies as plain text in UTF-8, and attachments as they are."""


def open_mail(data: bytes, source: str) -> Opened:
    # The parser's time grows with parts times depth, so these are counted before it runs.
    if len(_CONTAINER.findall(data)) > _MAX_CONTAINERS:
        raise too_much(source, f"more than {_MAX_CONTAINERS} mails within mails")
    if data.count(b"\n--") > 20 * MAX_PARTS:
        raise too_much(source, f"more than {MAX_PARTS:,} parts")
    opened = Opened()
    try:
        _Opener(opened, source).open(_parsed(data), None, 0)
    except RecursionError:
        raise too_much(source, f"parts nested more than {MAX_NESTING} deep") from None
    except (MessageError, ValueError, LookupError, TypeError):
        message = f"{source} is a mail whose headers are too damaged to read."
        raise PbemError("damaged", message, "Have it sent again.") from None
    return opened


@dataclass(frozen=True)
class _Opener:
    opened: Opened
    source: str

    def open(self, message: Message, outer: Mail | None, depth: int) -> None:
        mail, place = _from_headers(message), len(self.opened.mails)
        if outer and outer.returned:
            mail = replace(mail, automatic=True, returned=True)
        self.opened.mails.append(mail)
        text = "\n".join(self.words_of(message, mail, depth))
        self.opened.mails[place] = replace(mail, text=text)

    def words_of(self, part: Message, mail: Mail, depth: int) -> Iterator[str]:
        """The texts that a reader is shown. On the way, every part is noted."""
        if depth > MAX_NESTING:
            raise too_much(self.source, f"parts nested more than {MAX_NESTING} deep")
        if len(self.opened.parts) > MAX_PARTS:
            raise too_much(self.source, f"more than {MAX_PARTS:,} parts")
        if not part.is_multipart():
            yield from self.words_of_leaf(part)
            return
        inner = [each for each in part.get_payload() if isinstance(each, Message)]
        if part.get_content_maintype() == "message":
            for attached in inner:
                self.open(_unwrapped(attached, part), mail, depth + 1)
            return
        texts = ["\n".join(self.words_of(each, mail, depth + 1)) for each in inner]
        shown = [text for text in texts if text.strip()]
        if part.get_content_subtype() == "alternative":
            shown = sorted(shown, key=lambda text: bool(_LINES_LOST.search(text)))[:1]
        yield from shown

    def words_of_leaf(self, part: Message) -> Iterator[str]:
        data = part.get_payload(decode=True)
        if not isinstance(data, bytes):
            return
        attached = part.get_content_disposition() == "attachment" or part.get_filename()
        kind = part.get_content_type()
        # A mail whose boundaries were lost is still text.
        if attached or not kind.startswith(("text/plain", "text/html", "multipart/")):
            self.opened.parts.append(data)
            return
        text = _in_charset(data, part.get_content_charset())
        if kind == "text/html":
            text = html_as_text(text)
        elif str(part.get_param("format")).lower() == "flowed":
            text = unflowed(text, str(part.get_param("delsp")).lower() == "yes")
        data = text.encode(errors="replace")
        self.opened.parts.append(data)
        yield as_text(data)


def _unwrapped(attached: Message, wrapper: Message) -> Message:
    """Some programs encode an attached mail in base64, which the standard forbids."""
    if _header(wrapper, "Content-Transfer-Encoding").lower() != "base64" or attached.keys():
        return attached
    attached["Content-Transfer-Encoding"] = "base64"
    data = attached.get_payload(decode=True)
    return _parsed(data) if isinstance(data, bytes) else attached


def _in_charset(data: bytes, charset: str | None) -> str:
    try:
        name = codecs.lookup(charset or "utf-8").name
        if name not in ("punycode", "idna") and not data.startswith(codecs.BOM_UTF8):
            return data.decode(name)
    except (LookupError, ValueError):
        pass
    return as_text(data)


def _from_headers(message: Message) -> Mail:
    sender, subject = _header(message, "From"), _header(message, "Subject")
    address = _ADDRESS.search(sender)
    report = message.get_content_type() == "multipart/report"
    failure = bool(
        (report and str(message.get_param("report-type")).lower() == "delivery-status")
        or "X-Failed-Recipients" in message
        or re.search("mailer-daemon", sender, re.IGNORECASE)
    )
    null_sender = _header(message, "Return-Path").replace(" ", "") == "<>"
    returned = failure or report or null_sender or bool(_DAEMON.search(sender))
    automatic = (
        _header(message, "Auto-Submitted").lower().partition(";")[0].strip() not in ("", "no")
        or _header(message, "Precedence").lower() in ("bulk", "junk", "auto_reply")
        or any(name in message for name in ("X-Autoreply", "X-Autorespond"))
        or bool(_AUTOMATIC_SUBJECT.match(subject))
    )
    return Mail(
        text="",
        subject=subject,
        sender=(address[1] or address[2]).lower() if address else "",
        message_id=_header(message, "Message-ID"),
        in_reply_to=_header(message, "In-Reply-To"),
        date=_date(_header(message, "Date")),
        automatic=automatic or returned,
        returned=returned,
        failure=failure,
    )


def _header(message: Message, name: str) -> str:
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
