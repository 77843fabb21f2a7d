"""Proving a mailbox: a mail to itself must go out by SMTP, and come back by IMAP."""

import time
from contextlib import closing

from pbem.errors import PbemError
from pbem.mail.composing.message import Outgoing, message_id
from pbem.mail.servers.account import Account
from pbem.mail.servers.imap import open_mailbox
from pbem.mail.servers.smtp import Sender
from pbem.storage.machine import Machine

PAUSES = (0.2, 1, 2, 4, 8, 15, 30)
"""The seconds before each look. They grow, since providers limit logins."""


def prove(machine: Machine, account: Account, secret: str) -> None:
    """Raises PbemError unless the mail arrives in the account's folder. Nothing is stored."""
    with open_mailbox(account, secret) as mailbox:
        seen = mailbox.last_uid or max(mailbox.after(0), default=0)
    mark = f"proof{machine.entropy(8).hex()}"
    mail = Outgoing(
        sender=account.address,
        to=account.address,
        subject="pbem can use this mailbox",
        message_id=message_id(mark, account.address),
        date=machine.now(),
        text=f"`pbem new` sent this to try the mailbox. You can delete it.\n\n{mark}\n",
    )
    with closing(Sender(account, lambda: secret)) as sender:
        sender.send(mail)
    for pause in PAUSES:
        time.sleep(pause)
        with open_mailbox(account, secret) as mailbox:
            for batch in mailbox.messages(mailbox.after(seen)):
                if any(mark.encode() in (message or b"") for message in batch.values()):
                    return
    raise PbemError(
        "mail-not-arrived",
        f"A mail to {account.address} was sent, but has not come to {account.folder} in a minute.",
        "Look in Spam, and for a filter that moves it; players' replies would go the same way.",
    )
