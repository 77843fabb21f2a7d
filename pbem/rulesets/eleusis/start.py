"""The opening of a round: God seals a rule, a starter is laid, and the scientists are dealt."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from pbem.engine.cards import DECK, RANK, Cards, in_order, without
from pbem.engine.model import Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Events, Standing, State
from pbem.rulesets.eleusis.dealer import Dealer
from pbem.rulesets.eleusis.events import Dealt, GodNamed, RuleSealed
from pbem.rulesets.eleusis.options import Options
from pbem.rulesets.eleusis.rule import Rule, accepted
from pbem.rulesets.eleusis.table import Hidden, Round, Table

HAND = 14


def start(
    options: Options, seats: Sequence[Seat], standing: Standing, rng: Rng
) -> tuple[Round, Events]:
    """Nothing is dealt yet, since the starter is taken out first and depends on the rule."""
    god = standing.leader
    assert god is not None
    place = seats.index(god)
    scientists = tuple(
        seat for seat in (*seats[place + 1 :], *seats[:place]) if seat not in standing.resigned
    )
    table = Table(god=god, scientists=scientists, hands=dict.fromkeys(scientists, 0))
    return State(options, table, Hidden(hands={}, hypotheses={})), (GodNamed(god),)


def seal_and_deal(dealer: Dealer, rule: Rule) -> None:
    table, decks = dealer.table, dealer.options.decks
    assert decks is not None
    starter = rule.starter or dealer.rng.choice(_starters(rule))
    cards = dealer.rng.shuffled(without(DECK * decks, [starter]))
    hands = {
        seat: in_order(cards[HAND * place : HAND * (place + 1)])
        for place, seat in enumerate(table.scientists)
    }
    deck = cards[HAND * len(hands) :]
    begins = table.scientists[(RANK[starter] - 1) % len(hands)]
    dealer.hidden = replace(dealer.hidden, rule=rule, hands=hands, deck=deck)
    dealer.table = replace(
        table,
        hint=rule.hint,
        by_hand=rule.rule is None,
        mainline=(starter,),
        played=1,
        hands=dict.fromkeys(hands, HAND),
        deck=len(deck),
        decks=decks,
        to_play=begins,
    )
    dealer.announce(RuleSealed(table.god, dealer.table.by_hand, dealer.table.hint))
    dealer.announce(Dealt(starter, HAND, begins))


@lru_cache(maxsize=256)
def _starters(rule: Rule) -> Cards:
    return accepted(rule, ())
