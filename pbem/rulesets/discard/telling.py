"""What happened, as sentences, and as figures for a simulation."""

from pbem.engine.cards import JOKER, SUIT, SUIT_NAMES
from pbem.engine.words import counted, listed
from pbem.rulesets.discard.model import (
    Contributed,
    Dealt,
    Happening,
    Played,
    RanShort,
    Reshuffled,
    Round,
    StackScored,
)


def tell(event: Happening) -> str:
    match event:
        case Dealt(stash, aside, begins):
            left_over = f", with {counted(aside, 'card')} set aside" if aside else ""
            return f"Hands of 7 and stashes of {stash} were dealt{left_over}; {begins} begins."
        case Contributed(seat, count):
            return f"{seat} gave {count} cards to the opening pool."
        case Played():
            return _tell_play(event)
        case Reshuffled(count):
            return f"The discard pile ({counted(count, 'card')}) was shuffled into a new draw pile."
        case RanShort(seat):
            return f"{seat} could not draw back to seven: everyone else has one more turn."
        case StackScored(seat, suit, count, points):
            score = counted(points, "point")
            return f"{seat}'s stack scored {score}, for {count} in {SUIT_NAMES[suit]}."


def _tell_play(event: Played) -> str:
    score = counted(event.points, "point")
    if event.bonus:
        score += f" ({event.bonus} for the suit)"
    deeds = [f"played {' '.join(event.cards)} for {score}"]
    if len(event.cards) > 1:
        deeds.append(f"kept {event.kept}")
    if event.discarded:
        deeds.append(f"discarded {' '.join(event.discarded)}")
    if event.gave:
        deeds.append("gave a card")
    return f"{event.seat} {listed(deeds)}."


def tally(event: Happening) -> str | None:
    return f"sets_of_{len(event.cards)}" if isinstance(event, Played) else None


def gauges(state: Round) -> dict[str, float]:
    """How far one suit fills the pool. A pool of a few cards is one suit by chance too often."""
    pool = state.hidden.pool + state.hidden.discard_pile
    suits = [SUIT[card] for card in pool if card != JOKER]
    if state.table.contributing or len(suits) < 5:
        return {}
    commonest = max(map(suits.count, suits))
    return {
        "pool_commonest_suit": commonest / len(suits),
        "pool_all_one_suit": commonest == len(suits),
    }
