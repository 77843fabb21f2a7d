"""From a form to words: its usage line, its offers, and the move that its filled slots make."""

from collections.abc import Iterable, Sequence

from pbem.engine.forms import AnySlot, CardSlot, ChoiceSlot, Form, Offer


def usage(form: Form) -> str:
    """As in `play CARDS [--keep CARD] --give CARD` or `bid yes|no`."""
    return " ".join([form.verb, *map(_slot_usage, form.slots)])


def offers_of(forms: Iterable[Form]) -> list[Offer]:
    """Each form's examples, or its usage line if it has none."""
    return [
        offer for form in forms for offer in form.examples or [Offer(usage(form), form.meaning)]
    ]


def filled(form: Form, values: Sequence[Sequence[str]]) -> list[str]:
    """The words of a move, from one value a slot: its cards, its word or its text, or nothing."""
    words = [form.verb]
    for slot, value in zip(form.slots, values, strict=True):
        if value and slot.flag:
            words.append(f"--{slot.flag}")
        words += value
    return words


def _slot_usage(slot: AnySlot) -> str:
    text = slot.placeholder or _placeholder(slot)
    if slot.flag:
        text = f"--{slot.flag} {text}"
    return f"[{text}]" if slot.optional else text


def _placeholder(slot: AnySlot) -> str:
    if isinstance(slot, CardSlot):
        return "CARDS" if slot.most > 1 else "CARD"
    if isinstance(slot, ChoiceSlot):
        return "|".join(choice.word for choice in slot.choices)
    return slot.kind.upper()
