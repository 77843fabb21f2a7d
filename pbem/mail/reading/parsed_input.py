"""What one mail, file or pasted text holds, and the limits on reading it."""

from dataclasses import dataclass
from datetime import datetime

from pbem.documents.move import Move
from pbem.documents.notice import Notice
from pbem.documents.turn import Turn
from pbem.errors import PbemError

MAX_MAIL_BYTES = 32 * 1024 * 1024
MAX_MAILBOX_BYTES = 256 * 1024 * 1024
MAX_PARTS = 1000
"""Of one mail, and likewise its documents."""
MAX_NESTING = 20

AnyDocument = Turn | Move | Notice


@dataclass(frozen=True)
class Found:
    """A document whose signature is not yet checked."""

    document: AnyDocument
    file: bytes

    @property
    def game(self) -> str:
        return self.document.game or self.document.hash


@dataclass(frozen=True)
class UnreadablePart:
    """Something that should have been a document. `kind` is None where it cannot be told."""

    kind: str | None
    error: PbemError


@dataclass(frozen=True)
class Mail:
    """The words of a mail, or pasted text. Its sender can have written anything in any field."""

    text: str
    subject: str = ""
    sender: str = ""
    message_id: str = ""
    in_reply_to: str = ""
    references: str = ""
    date: datetime | None = None
    automatic: bool = False
    """It declares that a program sent it, so its words are nobody's answer."""
    seems_automatic: bool = False
    """Only its Precedence or its subject suggests that, as those of a person's mail can."""
    unreadable: PbemError | None = None
    """Why its words cannot be read, if they are packed or encrypted."""
    returned: bool = False
    """It is a bounce, or has a null sender: nothing in it may be answered."""
    failure: bool = False
    """It reports that a mail could not be delivered."""
    failed: tuple[str, ...] = ()
    """To which addresses, in lower case, as far as it can be told."""


@dataclass(frozen=True)
class ParsedInput:
    source: str
    found: tuple[Found, ...] = ()
    faults: tuple[UnreadablePart, ...] = ()
    mails: tuple[Mail, ...] = ()
    """The mail itself, then those that are attached to it."""
    in_mailbox: bool = False
    """It lay among other mail, so it may well be old, or none of this game's business."""

    @property
    def is_text(self) -> bool:
        """It was pasted or saved without the headers and the attachments of a mail."""
        return not any(mail.subject or mail.message_id for mail in self.mails)

    def fault_for(self, *kinds: str) -> PbemError | None:
        return next((each.error for each in self.faults if each.kind in (*kinds, None)), None)


def too_much(source: str, what: str) -> PbemError:
    return PbemError(
        "too-large", f"{source} holds {what}.", "Save the attachment or the block by itself."
    )
