"""The size of mails in five-player Eleusis, by hand and in whole games: python -m bench.mail_size

Each player answers all that awaits them in each run. Ed is a guest; the figure for a player with a
key is of the whole message as it is sent, and the longest body is of text and HTML, for anyone.
"""

import os
import tempfile
from pathlib import Path
from statistics import median

from tests.support.post import ByHand, text_of

SEATS = ("Ada", "Bo", "Cy", "Di", "Ed")
PAGE = "https://club.example/pbem/"


def mail_sizes(**settings: object) -> tuple[float, int]:
    """In bytes: the median mail to a player with a key, and the longest body."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=memory) as root:
        table = ByHand(Path(root)).begin("eleusis", SEATS, ("Ed",), **settings).play()
        keyed = [len(mail) for seat in table.keyed for mail in table.mails[seat]]
    mails = (mail for each in table.mails.values() for mail in each)
    return median(keyed), max(len((text_of(m) + text_of(m, "html")).encode()) for m in mails)


if __name__ == "__main__":
    for name, settings in (
        ("one round", {"rounds": 1}),
        ("all at once", {"at_once": "all"}),
        ("all at once, with links", {"at_once": "all", "page": PAGE}),
    ):
        usual, longest = mail_sizes(**settings)
        print(
            f"{name:24} median mail {usual / 1000:5.1f} KB, longest body {longest / 1000:5.1f} KB"
        )
