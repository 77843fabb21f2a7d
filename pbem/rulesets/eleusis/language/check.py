"""From a tree to a term. Whatever is not listed here is not in the language."""

import ast

from pbem.errors import nearest
from pbem.rulesets.eleusis.language import advice, containers, operators
from pbem.rulesets.eleusis.language.functions import FUNCTIONS
from pbem.rulesets.eleusis.language.source import NAME, SYNTAX, TYPE
from pbem.rulesets.eleusis.language.term import Scope, Term, literal
from pbem.rulesets.eleusis.language.types import CARD, NOTHING, NUMBER, TRUTH
from pbem.rulesets.eleusis.language.vocabulary import ATTRIBUTES, QUOTED_WORDS, quoted_term


def build(scope: Scope, node: ast.expr) -> Term:
    match node:
        case ast.Constant(bool(truth)):
            return literal(TRUTH, truth)
        case ast.Constant(int(number)):
            return literal(NUMBER, number)
        case ast.Constant(str(text)):
            return _quoted(scope, node, text)
        case ast.Name():
            return _name(scope, node)
        case ast.Attribute():
            return _attribute(scope, node)
        case ast.Call():
            return _call(scope, node)
        case ast.UnaryOp():
            return operators.unary(scope, node)
        case ast.BinOp():
            return operators.arithmetic(scope, node)
        case ast.BoolOp():
            return operators.logic(scope, node)
        case ast.Compare():
            return operators.comparison(scope, node)
        case ast.IfExp():
            return operators.choice(scope, node)
        case ast.List() | ast.Tuple() | ast.Set():
            return containers.display(scope, node)
        case ast.Dict():
            return containers.dictionary(scope, node)
        case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
            return containers.comprehension(scope, node)
        case ast.Subscript():
            return containers.subscript(scope, node)
    hint = "Write collections out in full, or make a list with a loop: [c.rank for c in line]."
    raise scope.source.fault(node, SYNTAX, "is not part of the rule language", hint)


def _quoted(scope: Scope, node: ast.expr, text: str) -> Term:
    if term := quoted_term(text):
        return term
    close = nearest(text, QUOTED_WORDS)
    hint = (
        f'Did you mean "{close}"?' if close else "Leave the quotes out, unless it is one of those."
    )
    raise scope.source.fault(node, NAME, "is not a suit, a colour, a rank or a card", hint)


def _name(scope: Scope, node: ast.Name) -> Term:
    if node.id in scope.names:
        return scope.names[node.id]
    raise scope.source.fault(node, NAME, "is not a known name", advice.for_name(scope, node.id))


def _attribute(scope: Scope, node: ast.Attribute) -> Term:
    owner = scope.term(node.value)
    if owner.type not in (CARD, NOTHING):
        raise scope.mistyped(node.value, owner, "a card", advice.for_owner(owner.type, node.attr))
    if node.attr not in ATTRIBUTES:
        hint = advice.for_attribute(scope.source.excerpt(node.value), node.attr)
        raise scope.source.fault(node, NAME, "is not something that a card has", hint)
    type_, table = ATTRIBUTES[node.attr]
    look_up, card = table.get, owner.run
    return Term(type_, lambda frame: look_up(card(frame)), owner.cost + 1, owner.depth + 1)


def _call(scope: Scope, node: ast.Call) -> Term:
    function = FUNCTIONS.get(node.func.id) if isinstance(node.func, ast.Name) else None
    if function is None:
        hint = advice.for_call(scope, node.func)
        raise scope.source.fault(node.func, NAME, "is not a function of the rule language", hint)
    if not function.fewest <= len(node.args) <= function.most:
        amount = "few" if len(node.args) < function.fewest else "many"
        hint = f"Write it like this: {function.example}."
        raise scope.source.fault(node, TYPE, f"has too {amount} things in its brackets", hint)
    return function.build(scope, node.args)
