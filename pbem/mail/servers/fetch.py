"""From the mailbox to the spool: each message is downloaded once, and only pbem's are kept."""

from datetime import date, timedelta

from pbem.engine.model import Model
from pbem.mail.reading.documents import parse_input
from pbem.mail.reading.tags import tags_in
from pbem.mail.servers.account import Account
from pbem.mail.servers.imap import open_mailbox
from pbem.mail.servers.spool import Spool
from pbem.storage.home import Home

_PLACE = "mail/place.json"
_RECENT = timedelta(days=14)


class Place(Model, frozen=True):
    """How far a mailbox has been read, and on which day that last changed."""

    mailbox: str
    validity: int
    uid: int
    day: date


def fetch_new(home: Home, account: Account, secret: str, today: date) -> None:
    """The place moves past a message only once that is on the disk."""
    name = f"{account.user} {account.imap.host} {account.folder}"
    place, spool = home.read(_PLACE, Place), Spool(home)
    with open_mailbox(account, secret) as mailbox:
        goes_on = place and (place.mailbox, place.validity) == (name, mailbox.validity)
        if place and goes_on:
            uids = mailbox.after(place.uid)
        else:
            uids = mailbox.likely(min(today, place.day if place else today) - _RECENT)
        for batch in mailbox.messages(uids):
            for message in batch.values():
                for tag in tags_in(parse_input(message, "a mail")):
                    spool.put(tag, message)
            # A first look that is cut short starts again, or it would go on to fetch everything.
            if goes_on:
                home.write(_PLACE, Place(name, mailbox.validity, max(batch), today))
        if not goes_on:
            last = max([mailbox.last_uid or 0, *uids])
            home.write(_PLACE, Place(name, mailbox.validity, last, today))
