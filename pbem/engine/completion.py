"""From what people type to the words of a move: aliases, bare answers, full-width letters.

Only the shape of an answer is judged here. Whether it is legal is the ruleset's to say.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from unicodedata import normalize

from pbem.engine.cards import read_cards
from pbem.engine.forms import AnySlot, CardSlot, ChoiceSlot, Form, TextSlot
from pbem.engine.usage import filled
from pbem.errors import PbemError, quoted

Values = tuple[tuple[str, ...], ...]
"""One value for each slot of a form; an empty one for a slot that was left out."""

_MAX_WORDS = 60
_DASHES = "-–—"


def complete(words: Sequence[str], forms: Sequence[Form]) -> list[str]:
    """The move that was meant, for `parse`: `3c` is `play 3C`, `Verdict yes.` is `verdict right`.

    Words that fit no form come back as they are, but for the spelling of a verb. So does free
    text, which always needs its verb. Words that fit several moves raise `ambiguous`.
    """
    words = [*words[0].split(), *words[1:]] if words else []
    moves = readings(words, forms)
    if len(moves) > 1:
        ways = " or ".join(f"`{' '.join(move)}`" for move in moves)
        raise PbemError(
            "ambiguous", f"{quoted(' '.join(words))} can mean more than one move.", f"Write {ways}."
        )
    if moves:
        return moves[0]
    for form in forms:
        rest = _after_verb(form, words)
        if rest is not None:
            return [form.verb, *rest]
    return [_plain(words[0]) or words[0], *words[1:]] if words else []


def readings(words: Sequence[str], forms: Sequence[Form]) -> list[list[str]]:
    """Each move without free text that uses up all the words. With just one, they are plain."""
    words = " ".join(words).split()
    if len(words) > _MAX_WORDS:
        return []
    fits = [
        (form, values)
        for form in forms
        if (rest := _after_verb(form, words)) is not None
        and (values := fit(form, rest)) is not None
    ]
    if not fits and words:
        bare = [form for form in forms if any(not slot.flag for slot in form.slots)]
        fits = [(form, values) for form in bare if (values := fit(form, words))]
    possible = [(form, values) for form, values in fits if _is_possible(form, values)]
    moves = dict.fromkeys(tuple(filled(form, values)) for form, values in possible or fits)
    return [list(move) for move in moves]


def fit(form: Form, words: Sequence[str]) -> Values | None:
    """What the words after the verb give each slot, or None if they have another shape.

    A flag needs no dashes, and may be missing. A form with free text fits nothing.
    """
    if any(isinstance(slot, TextSlot) for slot in form.slots):
        return None
    flags = {slot.flag for slot in form.slots}
    parts: dict[str | None, list[str]] = {None: []}
    current = parts[None]
    for word in " ".join(map(_plain, words)).replace("=", " ").split():
        flag = word.lstrip(_DASHES)
        if flag not in flags:
            current.append(word)
        elif flag in parts:
            return None
        else:
            current = parts[flag] = []
    positional = _fit_in_order([slot for slot in form.slots if not slot.flag], parts[None])
    if positional is None:
        return None
    values, unused = [], iter(positional)
    for slot in form.slots:
        if not slot.flag:
            values.append(next(unused))
        elif slot.flag not in parts:
            values.append(())
        elif value := _value(slot, parts[slot.flag]):
            values.append(value)
        else:
            return None
    return tuple(values)


def _fit_in_order(slots: Sequence[AnySlot], words: Sequence[str]) -> Values | None:
    if not slots:
        return None if words else ()
    for length in range(len(words), -1 if slots[0].optional else 0, -1):
        rest = _fit_in_order(slots[1:], words[length:])
        if rest is not None:
            value = _value(slots[0], words[:length])
            if value or not length:
                return (value, *rest)
    return None


def _value(slot: AnySlot, words: Sequence[str]) -> tuple[str, ...]:
    if isinstance(slot, ChoiceSlot):
        for choice in slot.choices:
            if _joined(words) in (_joined([name]) for name in (choice.word, *choice.aliases)):
                return (choice.word,)
        return ()
    try:
        return read_cards(words)
    except PbemError:
        return ()


def _is_possible(form: Form, values: Values) -> bool:
    """Whether each card slot has as many cards as it takes, and only cards that it lists."""
    return all(
        slot.least <= len(value) <= slot.most and Counter(value) <= Counter(slot.cards)
        for slot, value in zip(form.slots, values, strict=True)
        if isinstance(slot, CardSlot) and value
    )


def _after_verb(form: Form, words: Sequence[str]) -> Sequence[str] | None:
    """The words that follow the form's verb or an alias of it, if they begin with one."""
    names = {_joined([name]) for name in (form.verb, *form.aliases)}
    for length in range(min(len(words), max(name.count(" ") for name in names) + 1), 0, -1):
        if _joined(words[:length]) in names:
            return words[length:]
    return None


def _joined(words: Iterable[str]) -> str:
    """A spelling for comparison, in which `No-play!` and `no play` are the same."""
    return " ".join(" ".join(map(_plain, words)).replace("-", " ").split())


def _plain(word: str) -> str:
    return normalize("NFKC", word).lower().replace("’", "'").rstrip(".,:!。")
