"""The types of a rule's values. A collection's type bounds its length, and so its cost."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace


class Type(Struct, frozen=True, dict=True):
    kind: str
    item: "Type | None" = None
    """What a loop over the value meets. None for a single value, and for a tuple of mixed types."""
    longest: int = 0
    fields: "tuple[Type, ...]" = ()
    """The type at each place of a short or mixed tuple that was written out."""
    value: "Type | None" = None
    """What a dict holds under its keys."""

    @cached_property
    def size(self) -> int:
        """The most steps that comparing one such value can take."""
        once = sum(each.size for each in self._inner)
        if self.fields:
            return 1 + once
        # Finding a key may mean comparing it with every other.
        searches = self.longest * self.item.size if self.value and self.item else 0
        return 1 + self.longest * (once + searches)

    @cached_property
    def parts(self) -> int:
        return 1 + sum(each.parts for each in self._inner)

    @property
    def is_key(self) -> bool:
        """Whether such a value can be in a set, or be the key of a dict."""
        return self.kind not in ("list", "set", "dict") and all(each.is_key for each in self._inner)

    @property
    def _inner(self) -> "tuple[Type, ...]":
        return self.fields or tuple(filter(None, (self.item, self.value)))

    def __str__(self) -> str:
        if self == NOTHING:
            return "nothing"
        if self.kind == "dict" or self.item in (None, NOTHING):
            return f"a {self.kind}"
        assert self.item is not None
        return f"a {self.kind} of {self.item.kind}s"


NUMBER = Type("number")
TRUTH = Type("truth")
CARD = Type("card")
SUIT = Type("suit")
COLOUR = Type("colour")
NOTHING = Type("nothing")
"""The item of an empty collection. It stands for any type, and is always unknown."""

COUNTABLE = (NUMBER, TRUTH, NOTHING)

_SHORT_TUPLE = 8


def tuple_of(fields: Sequence[Type]) -> Type:
    item: Type | None = NOTHING
    for field in fields:
        item = item and common(item, field)
    # A long row of like things is typed as a list is, which keeps the check itself quick.
    is_row = item is not None and len(fields) > _SHORT_TUPLE
    return Type("tuple", item, len(fields), () if is_row else tuple(fields))


def common(one: Type, other: Type) -> Type | None:
    """The type that covers both, or None if they are different sorts of thing."""
    if one is other or other == NOTHING:
        return one
    if one == NOTHING:
        return other
    if one in COUNTABLE and other in COUNTABLE:
        return NUMBER
    if one.kind != other.kind:
        return None
    if one.fields and len(one.fields) == len(other.fields):
        fields = list(filter(None, map(common, one.fields, other.fields)))
        return tuple_of(fields) if len(fields) == len(one.fields) else None
    item = one.item and other.item and common(one.item, other.item)
    value = one.value and other.value and common(one.value, other.value)
    if item is None or (one.value and value is None):
        return None
    return replace(one, item=item, value=value, fields=(), longest=max(one.longest, other.longest))
