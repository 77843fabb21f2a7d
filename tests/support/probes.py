"""What the contract test must be told about each ruleset, since only a ruleset knows its cards."""

from collections import Counter
from dataclasses import replace as changed

from msgspec.structs import replace

from pbem.engine.cards import DECK, JOKER, SUITS, in_order, whole_suit
from pbem.rulesets.discard.course import partner_of
from pbem.rulesets.eleusis.rule import Rule
from pbem.testing.probe import Probe
from tests.support.eleusis import all_cards, wild_move


def _dealt_again(piles, rng):
    """The same cards, shuffled into piles of the same sizes."""
    cards = iter(rng.shuffled(card for pile in piles for card in pile))
    return [tuple(next(cards) for _ in pile) for pile in piles]


def _discard_cards(state):
    options, table, hidden = state.options, state.table, state.hidden
    assert table.hands == {seat: len(hand) for seat, hand in hidden.hands.items()}
    assert table.stashes == {seat: len(stash) for seat, stash in hidden.stashes.items()}
    assert table.pool == len(hidden.pool + hidden.discard_pile)
    piles = (*table.stacks.values(), *hidden.hands.values(), *hidden.stashes.values())
    suits = SUITS[: len(table.seats) + options.extra_suit]
    due = sum(map(whole_suit, suits), (JOKER,) * options.jokers)
    return Counter(sum(piles, hidden.pool + hidden.discard_pile + hidden.aside)), Counter(due)


def _discard_scrambled(state, seat, rng):
    hidden, face_up = state.hidden, state.options.open_cards
    others = [other for other in state.table.seats if other != seat]
    in_sight = dict.fromkeys(others, face_up) | {partner_of(state.options, state.table, seat): 7}
    piles = [hidden.hands[other][in_sight[other] :] for other in others]
    piles += [hidden.stashes[other] for other in others]
    *piles, pool, discards, aside = _dealt_again(
        [*piles, hidden.pool, hidden.discard_pile, hidden.aside], rng
    )
    hands, stashes, seen = dict(hidden.hands), dict(hidden.stashes), dict(hidden.seen)
    for place, other in enumerate(others):
        hands[other] = hands[other][: in_sight[other]] + piles[place]
        stashes[other], seen[other] = piles[len(others) + place], pool
    gifts = {**hidden.gifts, **dict.fromkeys(others, aside)}
    return replace(state, hidden=type(hidden)(hands, stashes, gifts, seen, pool, discards, aside))


def _discard_secrets(state, seat):
    stashes = (stash for other, stash in state.hidden.stashes.items() if other != seat)
    return set(sum(stashes, state.hidden.aside)) - {JOKER}


def _eleusis_cards(state):
    table, hidden = state.table, state.hidden
    assert table.deck == len(hidden.deck)
    assert all(table.hands[seat] == len(hand) for seat, hand in hidden.hands.items())
    return Counter(all_cards(state)), Counter(DECK * table.decks)


def _eleusis_scrambled(state, seat, rng):
    hidden, other_rule = state.hidden, Rule(says="Black cards.", rule="card.color == black")
    others = [other for other in hidden.hands if other != seat]
    *piles, deck = _dealt_again([*(hidden.hands[other] for other in others), hidden.deck], rng)
    hidden = replace(
        hidden,
        hands=hidden.hands | dict(zip(others, map(in_order, piles), strict=True)),
        deck=deck,
        rule=hidden.rule if seat == state.table.god else other_rule,
        hypotheses={
            prophet: rule if prophet == seat else other_rule
            for prophet, rule in hidden.hypotheses.items()
        },
        declare=None if hidden.declare else "always",
        wanting=tuple(other for other in others if other not in hidden.wanting),
    )
    return replace(state, hidden=hidden)


def _eleusis_secrets(state, seat):
    rules = {state.table.god: state.hidden.rule, **state.hidden.hypotheses}
    texts = {owner: {rule.says, rule.rule} for owner, rule in rules.items() if rule}
    return set().union(*texts.values()) - texts.get(seat, set()) - {None}


PROBES = {
    ("discard", 1): Probe(
        "discard",
        players=range(2, 5),
        options={
            "rounds": ["1", "2"],
            "extra_suit": ["no", "yes"],
            "jokers": ["0", "4"],
            "draw": ["shuffle", "pile"],
            "open_cards": ["0", "3"],
            "bonus": ["own", "previous", "none", "stack"],
            "discards": ["0", "6"],
            "stash": [None, "5"],
        },
        cards=_discard_cards,
        scrambled=_discard_scrambled,
        secrets=_discard_secrets,
    ),
    ("eleusis", 1): Probe(
        "eleusis",
        players=range(2, 9),
        options={
            "rounds": ["1", "3"],
            "decks": [None, "2"],
            "deck_out": ["end", "add-deck"],
            "prophet_auction": ["no", "yes"],
            "sudden_death": ["40", "12"],
            "prophet_sudden_death": ["30", "6"],
        },
        cards=_eleusis_cards,
        scrambled=_eleusis_scrambled,
        secrets=_eleusis_secrets,
        wild_move=wild_move,
    ),
}
PROBES["discard", 2] = changed(
    PROBES["discard", 1],
    revision=2,
    players=range(2, 6),
    options={**PROBES["discard", 1].options, "partners": ["no", "yes"]},
    refused=lambda players, options: (
        (options["partners"] == "yes" and players != 4)
        or (options["extra_suit"] == "yes" and players == 5)
    ),
    max_games=400,
)
PROBES["eleusis", 2] = changed(
    PROBES["eleusis", 1],
    revision=2,
    options={
        **PROBES["eleusis", 1].options,
        "hand": ["14", "20", "5"],
        "keeper": ["referee", "god"],
    },
    refused=lambda players, options: (
        options["hand"] == "20" and options.get("decks") == "2" and players >= 7
    ),
    max_games=250,
)
