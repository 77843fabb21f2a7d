"""Table talk that names a seat, as `@Bo`, and so is mailed to it without waiting."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from pbem.documents.events import Happening, is_talk
from pbem.documents.game_file import folded
from pbem.documents.turn import Turn
from pbem.engine.model import Seat
from pbem.mail.notes import Told

_BETWEEN_MAILS = timedelta(hours=1)


def named_in(text: str, names: Sequence[Seat]) -> set[Seat]:
    """Of `Bo` and `Bo Peep`, the longer that fits is meant. An address names nobody."""
    seats = {folded(name): name for name in names}
    choices = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    return {seats[each] for each in re.findall(rf"(?<!\w)@({choices})(?!\w)", folded(text))}


def mention_time(newest: Turn, seat: Seat, told: Told, since: list[Happening]) -> datetime | None:
    """From when the seat may be mailed for talk that names it; None if there is no such talk."""
    events = (event for each in since for event in each.events)
    said = (each for each in events if is_talk(each) and each.get("seat") != seat)
    if newest.format == 1 or not any(seat in named_in(each["text"], newest.names) for each in said):
        return None
    return told.named + _BETWEEN_MAILS if told.named else newest.time
