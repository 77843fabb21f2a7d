"""Plain bots, to measure others against."""

from pbem.engine.cards import JOKER, without
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Library, Request
from pbem.rulesets.discard.choices import by_suit, random_contribution, random_gift, whole_sets
from pbem.rulesets.discard.course import own_turns_left
from pbem.rulesets.discard.model import Move, Play, SeatView
from pbem.rulesets.discard.scoring import bonus_suit, play_points

WORTH_PLAYING = 5


def random_bot(view: SeatView, request: Request, rng: Rng, library: Library) -> Move:
    """Keeps a card at random, and tosses a coin for each that could be played with it."""
    if request.ask == "contribute":
        return random_contribution(view, rng)
    hand = view.private.hand
    # Jokers are last in a sorted hand.
    keep = hand[rng.below(len(hand) - hand.count(JOKER))]
    coins = rng.below(1 << len(hand))
    cards = [keep]
    for card in hand:
        if coins & 1 and card != keep and (card[-1] == keep[-1] or card == JOKER):
            cards.append(card)
        coins >>= 1
    if not view.options.discards:
        return Play(tuple(cards), keep, random_gift(view, rng))
    discard = rng.shuffled(without(hand, cards))[: rng.below(view.options.discards + 1)]
    return Play(tuple(cards), keep, random_gift(view, rng), discard)


def greedy_bot(view: SeatView, request: Request, rng: Rng, library: Library) -> Move:
    """Always takes the most points at once. All else is random."""
    if request.ask == "contribute":
        return random_contribution(view, rng)
    bonus_for = bonus_suit(view.options, view.table, view.seat)
    sets = whole_sets(view.private.hand)
    suit = max(rng.shuffled(sets), key=lambda suit: play_points(len(sets[suit]), suit, bonus_for))
    return Play(sets[suit], sets[suit][0], random_gift(view, rng))


def saving_bot(view: SeatView, request: Request, rng: Rng, library: Library) -> Move:
    """Saves up: plays a single card of its shortest suit until it holds a set of five."""
    hand = view.private.hand
    ready = max(map(len, whole_sets(hand).values())) >= WORTH_PLAYING
    if request.ask == "contribute" or ready or own_turns_left(view.table, view.seat) == 1:
        return greedy_bot(view, request, rng, library)
    card = min(by_suit(hand).values(), key=len)[0]
    return Play((card,), card, random_gift(view, rng))
