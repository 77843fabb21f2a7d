"""From a text tree to a typed model, with errors that say where and what would be right.

`msgspec.convert` cannot do this: it refuses `yes`, takes `1e3` for a whole number and suggests
nothing. So a reader is put together for each type, once.
"""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, overload

from msgspec import Struct
from msgspec.structs import fields

from pbem.documents.times import read_time
from pbem.documents.tree import Place, Tree, place_name
from pbem.engine.cards import ALL_CARDS, Card, read_card
from pbem.engine.model import FORBIDDEN
from pbem.errors import PbemError, quoted, suggestion

T = TypeVar("T")
Reader = Callable[[Tree], Any]

TRUTHS = dict.fromkeys(("yes", "y", "true", "on"), True) | dict.fromkeys(
    ("no", "n", "false", "off"), False
)
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,15}")
_SHAPES: dict[type, str] = {
    str: "a single value",
    list: "a list",
    dict: "a map of `name: value` lines",
}


class Misfit(PbemError):
    """A value that does not fit its model, with its place in the tree."""

    def __init__(self, code: str, reason: str, hint: str, place: Place = ()) -> None:
        super().__init__(code, f"{place_name(place)}: {reason}" if place else reason, hint)
        self.reason = reason
        self.place = place


def under(error: PbemError, *steps: str | int) -> Misfit:
    """The same error, placed under those keys or indexes."""
    if isinstance(error, Misfit):
        return Misfit(error.code, error.reason, error.hint, (*steps, *error.place))
    return Misfit(error.code, error.message, error.hint, steps)


@overload
def from_tree(tree: Tree, model: type[T]) -> T: ...
@overload
def from_tree(tree: Tree, model: object) -> Any: ...
def from_tree(tree: Tree, model: object) -> Any:
    """The value of type `model` that the tree spells. Raises PbemError if there is none."""
    return _reader(model)(tree)


@cache
def _reader(model: Any) -> Reader:
    origin, args = get_origin(model), get_args(model)
    if model in _SCALARS:
        return _SCALARS[model]
    if origin is Annotated:
        return _reader(args[0])
    if origin is Literal:
        return _word_reader(args)
    if origin is tuple:
        return _tuple_reader(args[0])
    if origin is dict:
        return _dict_reader(args[1])
    if origin in (Union, UnionType):
        choices = [arg for arg in args if arg is not NoneType]
        return _reader(choices[0]) if len(choices) == 1 else _tagged_reader(choices)
    if model.__struct_config__.tag:
        return _tagged_reader([model])
    return _model_reader(model)


def _shaped(tree: Tree, shape: type[T]) -> T:
    if type(tree) is not shape:
        found = quoted(tree) if isinstance(tree, str) else _SHAPES.get(type(tree), "nothing")
        raise Misfit(
            "bad-value",
            f"Expected {_SHAPES[shape]}, but found {found}.",
            "Put the value in quotes, or write `>-` and put it on the next line."
            if shape is str
            else "Check the indentation, the colons and the leading dashes.",
        )
    return tree


def _text(tree: Tree) -> str:
    text = _shaped(tree, str)
    if found := FORBIDDEN.search(text):
        raise Misfit("bad-text", f"The text holds the control code {found[0]!a}.", "Remove it.")
    return text


def _number(tree: Tree) -> int:
    if not _WHOLE_NUMBER.fullmatch(_shaped(tree, str).strip()):
        raise Misfit("bad-value", f"{quoted(tree)} is not a whole number.", "Write it in digits.")
    return int(tree)


def _truth(tree: Tree) -> bool:
    truth = TRUTHS.get(_shaped(tree, str).strip().lower())
    if truth is None:
        raise Misfit("bad-value", f"{quoted(tree)} is neither yes nor no.", "Write yes or no.")
    return truth


def _card(tree: Tree) -> Card:
    return cast(Card, tree) if _shaped(tree, str) in ALL_CARDS else read_card(tree)


_SCALARS: dict[object, Reader] = {
    str: _text,
    int: _number,
    bool: _truth,
    Card: _card,
    datetime: lambda tree: read_time(_shaped(tree, str)),
    Any: lambda tree: tree,
}


def _word_reader(words: Iterable[object]) -> Reader:
    spellings = {str(word).lower(): word for word in words}

    def read(tree: Tree) -> object:
        word = re.sub("[ _]", "-", _shaped(tree, str).strip().lower())
        if word not in spellings and (word := tree) not in spellings:
            hint = suggestion(tree, spellings)
            raise Misfit("bad-value", f"{quoted(tree)} is not one of the choices.", hint)
        return spellings[word]

    return read


def _tuple_reader(model: object) -> Reader:
    def read(tree: Tree) -> tuple[object, ...]:
        read_item, items = _reader(model), _shaped(tree, list)
        values: list[object] = []
        try:
            values.extend(map(read_item, items))
        except PbemError as error:
            raise under(error, len(values)) from None
        return tuple(values)

    return read


def _dict_reader(model: object) -> Reader:
    def read(tree: Tree) -> dict[str, object]:
        read_item, values = _reader(model), {}
        for key, item in _shaped(tree, dict).items():
            try:
                values[_text(key)] = read_item(item)
            except PbemError as error:
                raise under(error, key) from None
        return values

    return read


def _tagged_reader(models: list[type[Struct]]) -> Reader:
    tag_field = str(models[0].__struct_config__.tag_field)
    by_tag = {str(model.__struct_config__.tag): model for model in models}

    def read(tree: Tree) -> object:
        rest = dict(_shaped(tree, dict))
        tag = _shaped(rest.pop(tag_field, ""), str)
        if tag not in by_tag:
            reason = f"{quoted(tag)} is not expected here." if tag else "This is missing."
            raise Misfit("bad-value", reason, suggestion(tag, by_tag), (tag_field,))
        return _model_reader(by_tag[tag])(rest)

    return read


@cache
def _model_reader(model: type[Struct]) -> Reader:
    known = {field.encode_name: field for field in fields(model)}
    required = [field for field in known.values() if field.required]

    def read(tree: Tree) -> object:
        values = {}
        for key, item in _shaped(tree, dict).items():
            if key not in known:
                raise Misfit("unknown-key", "There is no such key.", suggestion(key, known), (key,))
            try:
                values[known[key].name] = _reader(known[key].type)(item)
            except PbemError as error:
                raise under(error, key) from None
        for field in required:
            if field.name not in values:
                if NoneType not in get_args(field.type):
                    name = field.encode_name
                    raise Misfit(
                        "missing-key", f"`{name}` is missing.", f"Add a line `{name}: ...`."
                    )
                values[field.name] = None
        return model(**values)

    return read
