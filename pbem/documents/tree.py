"""The text tree: strings, lists and maps. Signatures and hashes cover its canonical JSON."""

import json
from collections.abc import Iterator
from typing import Any, TypeAlias

import msgspec

from pbem.errors import PbemError

# str, list[Tree] or dict[str, Tree]. A field of this type is kept as it was loaded.
Tree: TypeAlias = Any
Place = tuple[str | int, ...]


def to_tree(value: object) -> Tree:
    """A model as a text tree: numbers in decimal, truths as yes and no, None left out."""
    return _as_text(msgspec.to_builtins(value))


def _as_text(value: Any) -> Tree:
    if isinstance(value, dict):
        return {
            key: item if type(item) is str else _as_text(item)
            for key, item in value.items()
            if item is not None
        }
    if isinstance(value, list | tuple):
        return [item if type(item) is str else _as_text(item) for item in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | str):
        return str(value)
    raise TypeError(f"{value!r} has no place in a text tree")


def canonical(tree: Tree) -> bytes:
    """The tree as RFC 8785 JSON. With no numbers in it, only the order of keys needs care."""
    text = json.dumps(tree, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    if not text.isascii() and max(text) > "\uffff":
        # The RFC sorts by UTF-16 code units, and Python by code points.
        text = json.dumps(_in_utf16_order(tree), ensure_ascii=False, separators=(",", ":"))
    return text.encode()


def _in_utf16_order(tree: Tree) -> Tree:
    if isinstance(tree, dict):
        keys = sorted(tree, key=lambda key: key.encode("utf-16-be"))
        return {key: _in_utf16_order(tree[key]) for key in keys}
    return [_in_utf16_order(item) for item in tree] if isinstance(tree, list) else tree


def from_json(data: bytes) -> Tree:
    """The tree in an envelope: canonical JSON, then white space. Nothing else has one reading."""
    try:
        tree = _as_text(json.loads(data.decode(), parse_int=str))
        if canonical(tree) == data.rstrip(b" \n"):
            return tree
    except (ValueError, TypeError, RecursionError):
        pass
    raise PbemError(
        "bad-envelope", "An envelope does not hold canonical JSON.", "Make it again with pbem."
    )


def differences(found: Tree, due: Tree, place: Place = ()) -> Iterator[tuple[Place, Tree, Tree]]:
    """Each place where two trees differ, with both values; None stands for an absent one."""
    if found == due:
        return
    if isinstance(found, dict) and isinstance(due, dict):
        for key in {**due, **found}:
            yield from differences(found.get(key), due.get(key), (*place, key))
    elif isinstance(found, list) and isinstance(due, list) and len(found) == len(due):
        for index, pair in enumerate(zip(found, due, strict=True)):
            yield from differences(*pair, place=(*place, index))
    else:
        yield place, found, due


def place_name(place: Place) -> str:
    """`players[2].name`, counting from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:40]}" for step in place)
    return "".join(steps).removeprefix(".")
