"""Telling a mail server's report from a person's mail, and a failure from a delay."""

import logging
import re
from dataclasses import replace
from email.message import Message

from pbem.mail.reading.headers import header
from pbem.mail.reading.parsed_input import Mail

_DAEMON = re.compile(r"\b(mailer-daemon|postmaster)\b", re.IGNORECASE)
_MAX_SCANNED_CHARACTERS = 1024 * 1024


def with_bounce(mail: Mail, message: Message) -> Mail:
    """The mail, with `returned`, `failure` and `failed` filled in."""
    from_daemon = bool(_DAEMON.search(header(message, "From")))
    is_report = message.get_content_type() == "multipart/report"
    names_failures = "X-Failed-Recipients" in message
    null_sender = header(message, "Return-Path").replace(" ", "") == "<>"
    returned = from_daemon or is_report or names_failures or null_sender
    # A reply may quote any words, those of a bounce too, and must still be read.
    if not returned and ("pbem" in f"{mail.in_reply_to} {mail.references} {mail.subject}"):
        return mail
    delayed, failed = _scanned(message)
    if actions := _actions(message):
        failure = any(action.startswith(("fail", "error")) for action in actions)
    else:
        failure = bool(failed) or ((from_daemon or names_failures) and not delayed)
    returned = returned or failure or bool(delayed or actions)
    return replace(
        mail,
        automatic=mail.automatic or returned,
        returned=returned,
        failure=failure,
        failed=failed,
    )


def _actions(message: Message) -> list[str]:
    """What a standard report (RFC 3464) says became of the mail, for each recipient."""
    parts = message.get_payload() if message.is_multipart() else []
    return [
        header(block, "Action").lower()
        for part in parts
        if isinstance(part, Message) and part.get_content_type() == "message/delivery-status"
        for block in part.walk()
        if "Action" in block
    ]


def _scanned(message: Message) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The addresses for which delivery is delayed, and those for which it has failed."""
    from flufl.bounce import all_failures

    leaves = (part for part in message.walk() if not part.is_multipart())
    if sum(len(str(part.get_payload())) for part in leaves) > _MAX_SCANNED_CHARACTERS:
        return (), ()
    # The library logs a traceback for a mail that it cannot read, and anyone can send one.
    logging.getLogger("flufl.bounce").disabled = True
    try:
        found = all_failures(message)
    except Exception:
        return (), ()
    delayed, failed = (sorted(each.decode(errors="replace").lower() for each in s) for s in found)
    return tuple(delayed), tuple(failed)
