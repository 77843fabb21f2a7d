"""Sending mail, one recipient at a time, so that one refusal costs the others nothing."""

import re
import smtplib
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from pbem.errors import PbemError
from pbem.mail.composing.message import REJECTED, Outgoing, mail_bytes
from pbem.mail.servers.account import Account
from pbem.mail.servers.connection import (
    TIMEOUT_SECONDS,
    in_words,
    login_refused,
    no_starttls,
    tls_context,
    unreachable,
)

_STATUS = re.compile(r"5\d\d #?(5\.\d+\.\d+)")
# Of RFC 3463's codes: a bad address, a closed or full mailbox, no route to the domain.
_RECIPIENT_STATUS = re.compile(r"5\.1\.(0|1|2|3|4|6|10)|5\.2\.[12]|5\.4\.[14]")
_ABOUT_SENDER = re.compile(
    r"^53\d|\b5\.(1\.[78]|4\.5)\b|SubmissionQuota|(?<![<\w.])(sender|daily|authenticat\w+) ", re.I
)
_ABOUT_POLICY = re.compile(r"\b(relay|limit|quota|spam|block|policy|denied)", re.IGNORECASE)
_AGAIN = "The next `pbem sync` sends it again."

_Step = Literal["MAIL", "RCPT", "DATA"]


class Sender:
    """It connects when there is something to send, and again after a connection is dropped."""

    def __init__(self, account: Account, secret: Callable[[], str]) -> None:
        self._account, self._secret = account, secret
        self._smtp: smtplib.SMTP | None = None
        self.failure: PbemError | None = None
        """Why nothing at all can be sent. A refused password is not tried twice in one run."""

    def send(self, mail: Outgoing) -> None:
        """Raises PbemError. Only with the code REJECTED is it useless to try again."""
        assert mail.to is not None
        smtp = self.connected()
        try:
            smtp.sendmail(self._account.address, [mail.to], mail_bytes(mail))
        except smtplib.SMTPRecipientsRefused as error:
            raise self._refusal("RCPT", mail.to, *error.recipients[mail.to]) from None
        except smtplib.SMTPSenderRefused as error:
            raise self._refusal("MAIL", mail.to, error.smtp_code, error.smtp_error) from None
        except smtplib.SMTPResponseException as error:
            raise self._refusal("DATA", mail.to, error.smtp_code, error.smtp_error) from None
        except OSError:
            self.close()
            message = f"The connection broke while the mail to {mail.to} was being sent."
            raise PbemError("mail-deferred", message, _AGAIN) from None

    def connected(self) -> smtplib.SMTP:
        if self.failure:
            raise self.failure
        try:
            return self._smtp or self._connect()
        except PbemError as error:
            self.failure = error
        except (OSError, UnicodeError) as error:
            self.failure = unreachable(self._account, self._account.smtp, error)
        self.close()
        raise self.failure

    def close(self) -> None:
        smtp, self._smtp = self._smtp, None
        if smtp:
            with suppress(OSError):
                smtp.quit()
            smtp.close()

    def _connect(self) -> smtplib.SMTP:
        account, server = self._account, self._account.smtp
        server.check()
        # Google's relay refuses a loopback name, and this machine's own would be told to all.
        place = server.host, server.port, f"pbem.{account.address.rpartition('@')[2]}"
        if server.security == "tls":
            context = tls_context(account.ca_file)
            self._smtp = smtplib.SMTP_SSL(*place, timeout=TIMEOUT_SECONDS, context=context)
        else:
            self._smtp = smtplib.SMTP(*place, timeout=TIMEOUT_SECONDS)
        smtp = self._smtp
        if server.security == "starttls":
            try:
                smtp.starttls(context=tls_context(account.ca_file))
            except smtplib.SMTPNotSupportedError:
                raise no_starttls(server) from None
        smtp.ehlo_or_helo_if_needed()
        if smtp.has_extn("auth"):
            self._log_in(smtp, self._secret())
        return smtp

    def _log_in(self, smtp: smtplib.SMTP, secret: str) -> None:
        """By hand, since smtplib's own login takes neither a token nor a password beyond ASCII."""
        account = self._account
        if account.oauth:
            method, replies = "XOAUTH2", [f"user={account.user}\1auth=Bearer {secret}\1\1", ""]
        elif "PLAIN" in smtp.esmtp_features["auth"].upper().split():
            method, replies = "PLAIN", [f"\0{account.user}\0{secret}"]
        else:
            method, replies = "LOGIN", [account.user, secret]
        code, answer = smtp.docmd("AUTH", method)
        for reply in replies:
            if code == 334:
                code, answer = smtp.docmd(b64encode(reply.encode()).decode())
        if code != 235:
            said = f"{code} {in_words(answer)}"
            raise login_refused(account, account.smtp, said, secret, for_now=400 <= code < 500)

    def _refusal(self, step: _Step, to: str, code: int, answer: bytes | str) -> PbemError:
        said = f"{code} {in_words(answer)}"
        if code == 421:
            self.close()
        if code < 500:
            return PbemError("mail-deferred", f"The mail to {to} was put off: {said}.", _AGAIN)
        if step == "RCPT" and _is_about_recipient(said):
            message = f"The mail to {to} was refused: {said}."
            return PbemError(REJECTED, message, "Check the address.")
        too_large = code == 552
        if _ABOUT_SENDER.search(said) or (step == "MAIL" and not too_large):
            self.failure = PbemError(
                "mail-sender-refused",
                f"{self._account.smtp} takes no mail from {self._account.address}: {said}.",
                "The mail is kept. Check `pbem mail setup`; a daily limit passes by itself.",
            )
            return self.failure
        return PbemError("mail-deferred", f"The mail to {to} was not taken: {said}.", _AGAIN)


def _is_about_recipient(said: str) -> bool:
    """Many servers wait until RCPT to refuse a sender, so the answer itself must be read."""
    if _ABOUT_SENDER.search(said):
        return False
    if status := _STATUS.match(said):
        return bool(_RECIPIENT_STATUS.fullmatch(status[1]))
    return said.startswith(("501", "550", "551", "553")) and not _ABOUT_POLICY.search(said)
