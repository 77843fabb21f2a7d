"""Reading a mailbox that may be someone's own. It is opened read-only, so nothing is marked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date

from imapclient import IMAPClient
from imapclient.exceptions import CapabilityError, IMAPClientAbortError, IMAPClientError

from pbem.errors import PbemError, quoted
from pbem.mail.reading.parsed_input import MAX_MAIL_BYTES
from pbem.mail.servers.account import Account
from pbem.mail.servers.connection import (
    PATIENCE_SECONDS,
    in_words,
    login_refused,
    no_starttls,
    tls_context,
    unreachable,
)

_BATCH = 200
_BATCH_BYTES = 8 * 1024 * 1024


class Mailbox:
    """A message is known by its UID, for as long as `validity` stays the same."""

    def __init__(self, client: IMAPClient, folder: str) -> None:
        self._client = client
        try:
            status = client.select_folder(folder, readonly=True)
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            message = (
                f"The mailbox's folder {quoted(folder)} does not open: {in_words(str(error))}."
            )
            raise PbemError(
                "mail-folder", message, "Name one with `pbem mail setup --folder`."
            ) from None
        self.validity = int(status.get(b"UIDVALIDITY", 0))
        self.last_uid = int(status[b"UIDNEXT"]) - 1 if b"UIDNEXT" in status else None

    def after(self, uid: int) -> list[int]:
        if self.last_uid is not None and self.last_uid <= uid:
            return []
        # `N:*` holds the newest message even when N is beyond it.
        return sorted(each for each in self._client.search(["UID", f"{uid + 1}:*"]) if each > uid)

    def likely(self, since: date) -> list[int]:
        """For a first look at a mailbox of any size: what is recent, or speaks of pbem."""
        return sorted(self._client.search(["OR", "SINCE", since, "TEXT", "pbem"]))

    def messages(self, uids: Sequence[int]) -> Iterator[dict[int, bytes]]:
        """In order, some megabytes at a time. One that is gone or too large is empty."""
        for start in range(0, len(uids), _BATCH):
            batch = uids[start : start + _BATCH]
            facts = self._client.fetch(batch, ["RFC822.SIZE"])
            sizes: dict[int, int] = {}
            for uid in batch:
                sizes[uid] = facts.get(uid, {}).get(b"RFC822.SIZE", 0)
                if uid == batch[-1] or sum(sizes.values()) > _BATCH_BYTES:
                    wanted = [each for each, size in sizes.items() if size <= MAX_MAIL_BYTES]
                    bodies = self._client.fetch(wanted, ["BODY.PEEK[]"])
                    yield {each: bodies.get(each, {}).get(b"BODY[]") or b"" for each in sizes}
                    sizes = {}


@contextmanager
def open_mailbox(account: Account, secret: str) -> Iterator[Mailbox]:
    server, client = account.imap, None
    server.check()
    context = None if server.security == "plain" else tls_context(account.ca_file)
    try:
        client = IMAPClient(
            server.host,
            server.port,
            ssl=server.security == "tls",
            ssl_context=context,
            timeout=PATIENCE_SECONDS,
        )
        if server.security == "starttls":
            try:
                client.starttls(context)
            except CapabilityError:
                raise no_starttls(server) from None
        _log_in(client, account, secret)
        yield Mailbox(client, account.folder)
        with suppress(OSError, IMAPClientError):
            client.logout()
    except (OSError, IMAPClientError, UnicodeError) as error:
        raise unreachable(server, error) from None
    finally:
        if client:
            with suppress(OSError):
                client.shutdown()


def _log_in(client: IMAPClient, account: Account, secret: str) -> None:
    try:
        if account.oauth:
            client.oauth2_login(account.user, secret)
        elif (account.user + secret).isascii():
            client.login(account.user, secret)
        else:
            client.plain_login(account.user, secret)
    except IMAPClientAbortError:
        raise
    except IMAPClientError as error:
        raise login_refused(account, account.imap, str(error), secret) from None
