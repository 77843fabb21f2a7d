"""Mail addresses as people type them. What a game stores is always ASCII."""

import re

from pbem.documents.game_file import checked_address
from pbem.errors import PbemError, quoted


def read_address(text: str) -> str:
    """The address in `bo@müller.de`, `Bo <bo@example.org>` or `mailto:bo@example.org`."""
    import email_validator

    # A club may run its own server at a name such as `localhost` or `club.test`.
    email_validator.SPECIAL_USE_DOMAIN_NAMES.clear()
    bracketed = re.fullmatch(r"[^<>\n]*<([^<>]*)>", text.strip())
    typed = (bracketed[1] if bracketed else text).strip().removeprefix("mailto:")
    try:
        address = email_validator.validate_email(
            typed, allow_smtputf8=False, check_deliverability=False, globally_deliverable=False
        )
    except email_validator.EmailNotValidError as error:
        raise PbemError(
            "bad-address",
            f"{quoted(typed)} is not a mail address. {error}",
            "Write the address alone, as in ada@example.org.",
        ) from None
    return checked_address(typed if typed.isascii() else address.ascii_email or typed)
