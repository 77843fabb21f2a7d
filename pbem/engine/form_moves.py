"""Reading, writing, checking and making up a move that is just a filled form.

The form's verb is the action's tag, and its slots are the action's fields, in order. A slot has a
flag if its field has a default, and the flag is the field's name. A text slot stands alone.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, get_origin

from msgspec import NODEFAULT, convert
from msgspec.structs import astuple, fields

from pbem.engine.cards import Card, Cards, read_cards, require_held, without
from pbem.engine.completion import Values, fit
from pbem.engine.forms import CardSlot, ChoiceSlot, Form, TextSlot
from pbem.engine.rng import Rng
from pbem.engine.usage import usage
from pbem.errors import PbemError, quoted, suggestion


def verb_of(action: Any) -> str:
    return str(action.__struct_config__.tag)


def as_words(value: object) -> tuple[str, ...]:
    """A field's value as a slot holds it."""
    if isinstance(value, bool):
        return ("yes" if value else "no",)
    if isinstance(value, tuple):
        return tuple(map(str, value))
    return () if value is None else (str(value),)


def words(action: Any) -> str:
    said = [verb_of(action)]
    for field, value in zip(fields(action), _values_of(action), strict=True):
        if value and field.default is not NODEFAULT:
            said.append(f"--{field.name}")
        said += value
    return " ".join(said)


def parse(form: Form, model: Any, rest: Sequence[str]) -> Any:
    """`rest` are the words after the verb."""
    values = fit(form, rest)
    if rest and [type(slot) for slot in form.slots] == [TextSlot]:
        values = ((" ".join(" ".join(rest).split()),),)
    if values is None:
        if [type(slot) for slot in form.slots] == [CardSlot]:
            read_cards(rest)  # Its error names the word that is no card.
        message = f"{quoted(' '.join([form.verb, *rest]))} is not understood."
        raise PbemError("bad-words", message, f"Write `{usage(form)}`.")
    _check_values(form, values)
    return _action(model, values)


def check(form: Form, action: Any) -> None:
    _check_values(form, _values_of(action))


def _values_of(action: Any) -> Values:
    """A field that has its default was left out."""
    pairs = zip(fields(action), astuple(action), strict=True)
    return tuple(() if value == field.default else as_words(value) for field, value in pairs)


def at_random(form: Form, model: Any, rng: Rng) -> Any:
    return _action(model, random_values(form, rng))


def random_values(form: Form, rng: Rng) -> Values:
    """As little as the form asks for."""
    values: list[tuple[str, ...]] = []
    for slot in form.slots:
        if slot.optional:
            values.append(())
        elif isinstance(slot, CardSlot):
            cards = _cards_left(slot, values)
            if slot.groups:
                groups = [_common(group, cards) for group in slot.groups]
                cards = rng.choice([group for group in groups if len(group) >= slot.least])
            order = sorted(rng.shuffled(cards), key=slot.not_alone.__contains__)
            values.append(tuple(order[: slot.least]))
        elif isinstance(slot, ChoiceSlot):
            values.append((rng.choice(slot.choices).word,))
        else:
            values.append((slot.example,))
    return tuple(values)


def _action(model: Any, values: Sequence[tuple[str, ...]]) -> Any:
    given: dict[str, object] = {}
    for field, value in zip(fields(model), values, strict=True):
        if get_origin(field.type) is tuple:
            given[field.name] = value
        elif value and field.type in (bool, bool | None):
            given[field.name] = value[0] == "yes"
        elif value:
            given[field.name] = convert(value[0], field.type, strict=False)
    return model(**given)


def _check_values(form: Form, values: Values) -> None:
    hint = f"Write `{usage(form)}`."
    for slot, value in zip(form.slots, values, strict=True):
        if not value:
            if not slot.optional:
                raise PbemError("bad-words", f"This move lacks {slot.label}.", hint)
        elif isinstance(slot, CardSlot):
            _check_cards(slot, tuple(map(Card, value)), _cards_left(slot, values))
        elif isinstance(slot, ChoiceSlot):
            known = [choice.word for choice in slot.choices]
            if len(value) > 1 or value[0] not in known:
                message = f"{quoted(' '.join(value))} cannot be chosen now."
                raise PbemError("bad-words", message, suggestion(value[0], known))


def _check_cards(slot: CardSlot, cards: Cards, left: Cards) -> None:
    if not slot.least <= len(cards) <= slot.most:
        count = slot.most if slot.least == slot.most else f"{slot.least} to {slot.most}"
        message = f"This move takes {count} as {slot.label}, and you named {len(cards)}."
        raise PbemError("wrong-count", message, f"Choose from: {' '.join(left)}.")
    require_held(cards, left, "choice of cards")
    if set(cards) <= set(slot.not_alone):
        raise PbemError("mixed-cards", f"{cards[0]} cannot be taken alone.", "Add another card.")
    if slot.groups and not any(Counter(cards) <= Counter(group) for group in slot.groups):
        groups = " | ".join(" ".join(group) for group in slot.groups)
        message = "These cards cannot be taken together."
        raise PbemError("mixed-cards", message, f"Choose within one of: {groups}.")


def _cards_left(slot: CardSlot, values: Sequence[tuple[str, ...]]) -> Cards:
    cards = slot.cards
    if slot.among is not None:
        cards = _common(cards, values[slot.among])
    if slot.apart_from is not None:
        cards = without(cards, _common(cards, values[slot.apart_from]))
    return cards


def _common(cards: Cards, others: Sequence[str]) -> Cards:
    return tuple((Counter(cards) & Counter(map(Card, others))).elements())
