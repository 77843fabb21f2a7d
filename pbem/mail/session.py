"""The user's mailbox during one run: one reading and one connection serve all games."""

from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from pbem.errors import PbemError
from pbem.mail.servers.account import Account, secret_for
from pbem.mail.servers.spool import Spool
from pbem.storage.machine import Machine

if TYPE_CHECKING:
    from pbem.mail.composing.message import Outgoing
    from pbem.mail.servers.smtp import Sender

_WAIT_FOR_WITHHELD = timedelta(days=1)


class MailSession:
    def __init__(self, machine: Machine, account: Account) -> None:
        self.machine, self.account = machine, account
        self.spool = Spool(machine.home)
        self.awaits_withheld = False
        """The server has lately withheld a message, which may be a move that came in time."""

    @cached_property
    def secret(self) -> str:
        return secret_for(self.account)

    @cached_property
    def fetched(self) -> set[str] | PbemError:
        """The tags of the games for which mail waits, or why the mailbox could not be read."""
        from pbem.mail.servers.fetch import fetch_new

        now = self.machine.now()
        try:
            home, secret = self.machine.home, self.secret
            with self.machine.progress("Reading the mailbox") as progress:
                withheld = fetch_new(home, self.account, secret, now, progress)
            self.awaits_withheld = any(now < since + _WAIT_FOR_WITHHELD for since in withheld)
            return self.spool.tags()
        except PbemError as error:
            return error

    def fetch(self) -> set[str]:
        if isinstance(self.fetched, PbemError):
            raise self.fetched
        return self.fetched

    @cached_property
    def sender(self) -> "Sender":
        from pbem.mail.servers.smtp import Sender

        return Sender(self.account, lambda: self.secret)

    def send(self, mail: "Outgoing") -> None:
        """Servers take mail only from the account's own address; replies go to the game's."""
        submitted = mail.submitted or "auto-generated"
        self.sender.send(replace(mail, sender=self.account.address, submitted=submitted))

    def close(self) -> None:
        if "sender" in vars(self):
            self.sender.close()
