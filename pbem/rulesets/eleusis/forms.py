"""The ways to answer each request, as data."""

from pbem.engine.cards import DECK
from pbem.engine.forms import AnySlot, CardSlot, Choice, ChoiceSlot, Form, TextSlot
from pbem.engine.ruleset import Request
from pbem.rulesets.eleusis.actions import LONGEST_STRING
from pbem.rulesets.eleusis.prophet import may_declare
from pbem.rulesets.eleusis.scoring import CORRECTION_FINE
from pbem.rulesets.eleusis.table import Pending, SeatView, Table
from pbem.rulesets.eleusis.words import ALIASES

EXAMPLE_RULE = "card.suit != last.suit"


def forms(view: SeatView, request: Request) -> list[Form]:
    table = view.table
    match request.ask:
        case "rule":
            return _rule_forms()
        case "play":
            return play_forms(view)
        case "prophet":
            verb = "bid to be" if view.options.prophet_auction else "declare yourself"
            return [Form("prophet", f"{verb} Prophet, before the next play is taken in")]
        case "bid":
            yes, no = Choice("yes", "be Prophet instead"), Choice("no", "stay a scientist")
            return [
                Form("bid", "say whether you would be Prophet", (_one_of("your bid", yes, no),))
            ]
        case "hypothesis":
            return _hypothesis_forms(table)
        case "correct":
            return _correction_forms(table)
    assert table.pending is not None
    return _judging_forms(request.ask, table.pending)


def _one_of(label: str, *choices: Choice) -> ChoiceSlot:
    return ChoiceSlot(label=label, choices=choices)


def _verdict(word: str, meaning: str = "") -> Choice:
    return Choice(word, meaning, ALIASES[word])


def rule_slot(label: str) -> TextSlot:
    return TextSlot(label=label, kind="rule", example=EXAMPLE_RULE)


def _rule_forms() -> list[Form]:
    starter = CardSlot(label="the starter", flag="starter", cards=DECK)
    any_starter = CardSlot(label="the starter", flag="starter", optional=True, cards=DECK)
    hint = TextSlot(label="a hint for everyone", flag="hint", optional=True, public=True)
    says = TextSlot(label="the rule in words", flag="says", example="Red and black take turns.")
    return [
        Form(
            "rule",
            "seal a sentence, an expression, a file or a library rule",
            (rule_slot("your rule"), any_starter, hint),
        ),
        Form("rule", "seal plain words, and judge each play by hand", (says, starter, hint)),
    ]


def play_forms(view: SeatView) -> list[Form]:
    hand = view.private.hand
    most = min(LONGEST_STRING, len(hand))
    cards = CardSlot(label="the cards to play", cards=hand, most=most, ordered=True)
    declare = declare_slots(view)
    return [
        Form("play", "play one to four cards, in order", (cards, *declare)),
        Form(
            "no-play",
            "claim that no card of yours is accepted, and show your hand",
            declare,
            aliases=("no play", "noplay"),
        ),
    ]


def declare_slots(view: SeatView) -> tuple[AnySlot, ...]:
    """`--declare`, for a seat that could be Prophet."""
    if not may_declare(view.table, view.seat):
        return ()
    choices = (
        Choice("if-right", "be Prophet if this turn is right", ("if right",)),
        Choice("always", "be Prophet whatever the verdict"),
    )
    return (ChoiceSlot(label="then be Prophet", flag="declare", optional=True, choices=choices),)


def _hypothesis_forms(table: Table) -> list[Form]:
    ways = [Form("hypothesis", "seal a rule that makes your calls", (rule_slot("your rule"),))]
    if table.hypothesis_stands:
        none = _one_of("your rule", Choice("none"))
        ways.append(Form("hypothesis", "withdraw it, and call by hand", (none,)))
    return ways


def _judging_forms(verb: str, pending: Pending) -> list[Form]:
    label = f"your {verb}"
    if not pending.no_play:
        cards = " ".join(pending.cards)
        right = _verdict("right", f"{cards} may go on the main line")
        wrong = _verdict("wrong", f"{cards} may not go on the main line")
        return [Form(verb, f"judge {pending.seat}'s {cards}", (_one_of(label, right, wrong),))]
    found_right, found_wrong = _one_of(label, _verdict("right")), _one_of(label, _verdict("wrong"))
    ways = [Form(verb, f"no card of {pending.seat}'s hand is accepted", (found_right,))]
    meaning, named = "that card could have been played", pending.call and pending.call.card
    if named:
        ways.append(Form(verb, f"the Prophet's {named} could have been played", (found_wrong,)))
        meaning += f"; any but {named} overthrows the Prophet"
    card = CardSlot(label="a card that is accepted", cards=pending.cards)
    return [*ways, Form(verb, meaning, (found_wrong, card))]


def _correction_forms(table: Table) -> list[Form]:
    ways = []
    for right, word in ((False, "right"), (True, "wrong")):
        turns = [
            Choice(str(play.turns[0]), f"{play.seat}'s {' '.join(play.cards)}")
            for play in reversed(table.plays)
            if play.turns and play.right == right
        ]
        if turns:
            meaning = f"that play was {word} after all, which costs you {CORRECTION_FINE} points"
            slots = (_one_of("the turn", *turns), _one_of("the true verdict", Choice(word)))
            ways.append(Form("correct", meaning, slots))
    return ways
