"""What a seat is asked for, as forms with suggested moves, and what a move will show."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbem.engine.cards import JOKER, SUIT, SUIT_NAMES, without
from pbem.engine.forms import CardSlot, Form, Offer, Preview
from pbem.engine.ruleset import Request
from pbem.engine.words import counted
from pbem.rulesets.discard.choices import whole_sets
from pbem.rulesets.discard.course import opening_gift
from pbem.rulesets.discard.model import Contribute, Move, Play, SeatView
from pbem.rulesets.discard.moves import words
from pbem.rulesets.discard.scoring import bonus_suit, play_points


def forms(view: SeatView, request: Request) -> Sequence[Form]:
    if request.ask != "contribute":
        return (play_form(view),)
    due, stash = opening_gift(view.table), view.private.stash
    slot = CardSlot(label="the cards to give", cards=stash, least=due, most=due)
    example = Offer(
        words(Contribute(stash[:due])), f"give these, or any {due} of your stash, to the pool"
    )
    meaning = f"give {due} cards of your stash to the pool, in secret"
    return (Form("contribute", meaning, (slot,), ("give",), (example,)),)


def play_form(view: SeatView) -> Form:
    hand, stash = view.private.hand, view.private.stash
    sets = tuple(whole_sets(hand).values())
    real = tuple(card for card in hand if card != JOKER)
    slots = [
        CardSlot(
            label="cards of one suit",
            cards=hand,
            most=max(map(len, sets)),
            groups=sets,
            not_alone=(JOKER,),
        ),
        CardSlot(
            label="the card to keep, if not the first",
            flag="keep",
            optional=True,
            cards=real,
            among=0,
        ),
    ]
    meaning = "play cards of one suit; the first is kept on your stack"
    if stash:
        slots.append(CardSlot(label="a stash card to give to the pool", flag="give", cards=stash))
        meaning += ", and any stash card may be given"
    if view.options.discards:
        slots.append(
            CardSlot(
                label="other cards to throw away",
                flag="discard",
                optional=True,
                cards=hand,
                most=view.options.discards,
                apart_from=0,
            )
        )
    return Form("play", meaning, tuple(slots), examples=_suggested_plays(view))


def _suggested_plays(view: SeatView) -> tuple[Offer, ...]:
    hand, stash = view.private.hand, view.private.stash
    give = stash[0] if stash else None
    plays = [Play(cards, cards[0], give) for cards in whole_sets(hand).values()]
    plays.sort(key=lambda play: -_points(view, play))
    meanings = [f"{SUIT_NAMES[SUIT[play.keep]]}, for {_score(view, play)}" for play in plays]
    meanings[0] += "; the first card is kept on your stack"
    if stash[1:]:
        meanings[0] += ", and you may give any stash card"
    offers = [Offer(words(play), meaning) for play, meaning in zip(plays, meanings, strict=True)]
    single = replace(plays[0], cards=plays[0].cards[:1])
    if single != plays[0]:
        offers.append(Offer(words(single), f"part of a set, for {_score(view, single)}"))
    if view.options.discards:
        throwing = replace(single, discard=without(hand, single.cards)[-1:])
        most = counted(view.options.discards, "other card")
        offers.append(Offer(words(throwing), f"also throw away up to {most}"))
    return tuple(offers)


def preview(view: SeatView, move: Move) -> Preview:
    if isinstance(move, Contribute):
        return Preview(sealed=(f"You give {' '.join(move.cards)} to the pool.",))
    public = f"You play {' '.join(move.cards)} for {_score(view, move)}, and keep {move.keep}."
    sealed = () if move.give is None else (f"You give {move.give} to the pool.",)
    if move.discard:
        return Preview((public, f"You discard {' '.join(move.discard)}."), sealed)
    return Preview((public,), sealed)


def _points(view: SeatView, play: Play) -> int:
    bonus_for = bonus_suit(view.options, view.table, view.seat)
    return play_points(len(play.cards), SUIT[play.keep], bonus_for)


def _score(view: SeatView, play: Play) -> str:
    return counted(_points(view, play), "point")
