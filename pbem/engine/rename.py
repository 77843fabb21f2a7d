"""Giving seats new names in typed data. Only fields of the type `Seat` change."""

from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields, replace

from pbem.engine.model import Seat

T = TypeVar("T")


def renamed(value: T, names: Mapping[Seat, Seat], model: object = None) -> T:
    """`names` goes from old to new. A value that is not itself a model needs its type."""
    result: T = _renamed(value, names, model) if names else value
    return result


def _renamed(value: Any, names: Mapping[Seat, Seat], model: object) -> Any:
    if isinstance(value, Struct):
        changed = {f.name: _renamed(getattr(value, f.name), names, f.type) for f in fields(value)}
        return replace(value, **changed)
    if value is None or model == Seat:
        return names.get(value, value)
    origin, args = get_origin(model), get_args(model)
    if origin in (Union, UnionType):
        return _renamed(value, names, next(arg for arg in args if arg is not NoneType))
    if origin is tuple:
        return tuple(_renamed(item, names, args[0]) for item in value)
    if origin is dict:
        return {_renamed(k, names, args[0]): _renamed(v, names, args[1]) for k, v in value.items()}
    return value
