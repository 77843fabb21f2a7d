"""Hints for the mistakes that people make: what they most likely meant, in the language's terms."""

import ast

from pbem.errors import nearest
from pbem.rulesets.eleusis.language.functions import FUNCTIONS
from pbem.rulesets.eleusis.language.term import Scope
from pbem.rulesets.eleusis.language.types import CARD, COLOUR, NUMBER, SUIT, Type
from pbem.rulesets.eleusis.language.vocabulary import ATTRIBUTES, NAMES

_MEANT = {
    spelling: meant
    for meant, spellings in {
        "A": "ace aces",
        "J": "jack jacks knave",
        "Q": "queen queens",
        "K": "king kings",
        "last": "previous prev last_card lastcard previous_card top",
        "card": "this current new next played",
        "line": "cards mainline main_line history pile",
        "line[0]": "first starter",
        "position": "pos index turn",
        "True": "true yes",
        "False": "false no",
    }.items()
    for spelling in spellings.split()
}
_ATTRIBUTE_MEANT = {"value": "rank", "number": "rank", "picture": "face", "court": "face"}
_ATTRIBUTE_OF_TYPE = {NUMBER: "rank", SUIT: "suit", COLOUR: "color"}
_FUNCTION_HINTS = {
    "range": "Write the numbers out, as in (1, 2, 3), or compare: 2 <= card.rank <= 5.",
    "count": "Count with sum, as in sum(c.red for c in line).",
    "set": "Write a set with braces, as in {c.suit for c in line}.",
    "sorted": "A set is in sorted order: [r for r in {c.rank for c in line}].",
    "reversed": "Write line[::-1].",
    "int": "Leave it out: a truth counts as 1 or 0.",
    "odd": "Write card.odd, or for any number n % 2 == 1.",
    "even": "Write card.even, or for any number n % 2 == 0.",
}


def for_name(scope: Scope, name: str) -> str:
    word = name.lower()
    if name in scope.later:
        return f"Under where, a name can use only those above it; define {name} earlier."
    if word in ATTRIBUTES and word not in NAMES:
        return f"It belongs to a card: write card.{word} or last.{word}."
    if word in FUNCTIONS:
        return f"Use it with brackets, as in {FUNCTIONS[word].example}."
    if close := _MEANT.get(word) or nearest(name, scope.names):
        return f"Did you mean {close}?"
    return "Use card, last, line or position, or define the name under where."


def for_attribute(owner: str, name: str) -> str:
    word = name.lower().removeprefix("is").lstrip("_")
    if _MEANT.get(word) in ("A", "J", "Q", "K"):
        return f"Write {owner}.rank == {_MEANT[word]}."
    for suit in (word, word + "s"):
        if suit in NAMES and NAMES[suit].type == SUIT:
            return f"Write {owner}.suit == {suit}."
    if word in ("prime", "high", "low"):
        forms = {"prime": "prime({}.rank)", "high": "{}.rank > 7", "low": "{}.rank <= 7"}
        return f"Write {forms[word].format(owner)}."
    if close := _ATTRIBUTE_MEANT.get(word) or nearest(word, ATTRIBUTES):
        return f"Did you mean {owner}.{close}?"
    return f"A card has: {', '.join(ATTRIBUTES)}."


def for_owner(type_: Type, name: str) -> str:
    """For an attribute of something that is not a card."""
    if type_.item == CARD:
        name = name if name in ATTRIBUTES else "rank"
        return f"Take one card, as in line[-2].{name}, or all: [c.{name} for c in line]."
    if type_ == NUMBER and name in ("odd", "even"):
        return f"For a number n, write n % 2 == {int(name == 'odd')}."
    return "Only a card has parts after a dot, as in card.rank."


def for_call(scope: Scope, callee: ast.expr) -> str:
    if isinstance(callee, ast.Attribute) and callee.attr in ATTRIBUTES:
        return f"Leave the brackets out: {scope.source.excerpt(callee)}."
    name = callee.id if isinstance(callee, ast.Name) else getattr(callee, "attr", "")
    if name in _FUNCTION_HINTS:
        return _FUNCTION_HINTS[name]
    if name in ATTRIBUTES:
        return f"Write card.{name}."
    if name == "line":
        return "Take a card from the line with square brackets, as in line[-2]."
    close = nearest(name, FUNCTIONS)
    return f"Did you mean {close}?" if close else f"The functions are: {', '.join(FUNCTIONS)}."


def for_mismatch(left: str, left_type: Type, right: str, right_type: Type) -> str:
    """For two things that cannot be compared."""
    for text, type_, other in ((left, left_type, right_type), (right, right_type, left_type)):
        owner, _, attribute = text.rpartition(".")
        if type_ == CARD and other in _ATTRIBUTE_OF_TYPE:
            return f"Write {text}.{_ATTRIBUTE_OF_TYPE[other]} in place of {text}."
        if attribute in ATTRIBUTES and owner and other in _ATTRIBUTE_OF_TYPE:
            return f"Write {owner}.{_ATTRIBUTE_OF_TYPE[other]} in place of {text}."
    if right_type.item and not left_type.item:
        return f"To look for it among several, write {left} in {right}."
    if {left_type.kind, right_type.kind} == {"list", "tuple"}:
        return "Use square brackets on both sides."
    return "Compare like with like: a rank with a number, a suit with a suit."


def for_alternatives(scope: Scope, node: ast.BoolOp) -> str | None:
    """For `card.rank == 7 or 8`, and for `card.rank == (7 or 8)`."""
    excerpt = scope.source.excerpt
    plain = [value for value in node.values if _is_plain(value)]
    if not plain:
        return None
    choices = [excerpt(value) for value in plain]
    before = node.values[: node.values.index(plain[0])]
    match before[-1:]:
        case [ast.Compare(left, [ast.Eq() | ast.NotEq() as operator], [right])]:
            verb = "in" if isinstance(operator, ast.Eq) else "not in"
            return f"Write {excerpt(left)} {verb} ({', '.join([excerpt(right), *choices])})."
    if len(plain) == len(node.values) and isinstance(node.op, ast.Or):
        type_ = NAMES[choices[0]].type if choices[0] in NAMES else NUMBER
        return f"Write card.{_ATTRIBUTE_OF_TYPE[type_]} in ({', '.join(choices)})."
    return None


def _is_plain(node: ast.expr) -> bool:
    if isinstance(node, ast.Name):
        term = NAMES.get(node.id)
        return term is not None and term.constant is not None
    return isinstance(node, ast.Constant) and not isinstance(node.value, bool)
