"""The base of all typed data."""

import re
from typing import Annotated

from msgspec import Struct

# No stored text holds these: control characters but newline, surrogates, and all that reading
# a file treats as layout.
FORBIDDEN = re.compile("[\x00-\x09\x0b-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")

Seat = Annotated[str, "seat"]
"""A seat goes by its player's name. Fields of this type follow a seat that is given a new one."""


class Model(Struct, frozen=True, forbid_unknown_fields=True):
    """Frozen data that can be stored as a text tree.

    Fields hold text, whole numbers, truths, `Literal` words, cards, `tuple[X, ...]`,
    `dict[str, X]`, other models, tagged unions of models, or `X | None`. None is stored by
    leaving the field out, so it cannot stand inside a tuple or a dict. A dict is never changed
    in place, and its order does not survive storing: whatever is ordered is a tuple.
    """


class Event(Model, frozen=True, tag_field="event"):
    """Something that happened in public. Each kind names its own `tag`."""


class Action(Model, frozen=True, tag_field="do"):
    """What a move does. Each kind names its own `tag`."""
