"""Events as sentences."""

from pbem.engine.words import counted, listed
from pbem.rulesets.eleusis import events
from pbem.rulesets.eleusis.reveal import rule_in_full
from pbem.rulesets.eleusis.scoring import CORRECTION_FINE, SCORED_ENDINGS
from pbem.rulesets.eleusis.words import right_or_wrong

_ENDINGS = {
    "all-expelled": "No scientist is left in play",
    "deck-out": "The deck is exhausted",
    "no-rule": "With no rule, the round is skipped",
    "no-verdict": "The round cannot go on without God's verdicts",
    "too-few": "Too few players are left to go on",
}
_MISSES = {
    "play": "did not play",
    "call": "made no call",
    "rule": "sealed no rule",
    "verdict": "gave no verdict",
}


def tell(event: events.EleusisEvent) -> str:
    match event:
        case events.GodNamed(seat):
            return f"{seat} is God."
        case events.RuleSealed(seat, by_hand, hint):
            kind = "a rule in words, to be judged by hand" if by_hand else "a rule"
            said = " ".join((hint or "").split())
            return f"{seat} sealed {kind}." + (f' Hint: "{said}"' if said else "")
        case events.Dealt(starter, each, begins):
            return f"The starter is {starter}. Each scientist has {each} cards; {begins} begins."
        case events.PutForward(seat, cards, no_play):
            return (
                f"{seat} {'claimed no-play, showing' if no_play else 'played'} {' '.join(cards)}."
            )
        case events.Called(seat, right, by_hypothesis, card):
            caller = f"{seat}'s hypothesis" if by_hypothesis else seat
            named = f", naming {card}" if card else ""
            return f"{caller} called it {right_or_wrong(right)}{named}."
        case events.Played(seat, cards, right, waited):
            if waited:
                return f"{seat}'s {' '.join(cards)} was {right_or_wrong(right)}."
            return f"{seat} played {' '.join(cards)}: {right_or_wrong(right)}."
        case events.NoPlayed():
            return _no_play(event)
        case events.Drew(seat, cards, owed):
            short = f"; {owed} that the deck could not supply will count as held" if owed else ""
            return f"{seat} drew {counted(cards, 'card') if cards else 'nothing'}{short}."
        case events.DeckAdded(decks):
            return f"A fresh deck was shuffled in, which makes {decks}."
        case events.Spared(seat):
            return f"{seat} takes no penalty, since the Prophet was overthrown."
        case events.Expelled(seat):
            return f"{seat} is expelled."
        case events.SuddenDeath(began):
            if began:
                return "Sudden death: from now on, a mistake expels whoever makes it."
            return "Sudden death is lifted."
        case events.BecameProphet(seat):
            return f"{seat} is Prophet."
        case events.ProphetFell(seat, overthrown):
            if overthrown:
                return f"{seat} was mistaken, and is overthrown as Prophet."
            return f"{seat} is Prophet no more."
        case events.DeclarationLapsed(seat):
            return f"{seat} may not be Prophet now, so the declaration lapsed."
        case events.AuctionOpened(seat, asked):
            return f"{seat} bid to be Prophet; {listed(asked)} may bid to be it instead."
        case events.BidMade(seat):
            return f"{seat}'s bid is in."
        case events.BidsRead(wanting):
            return f"The bids were read: {listed(wanting)} wanted to be Prophet."
        case events.Hypothesised(seat, withdrawn):
            if withdrawn:
                return f"{seat} withdrew the hypothesis, and calls by hand."
            return f"{seat} sealed a hypothesis, which now makes the calls."
        case events.Corrected(god, seat, cards, right):
            return (
                f"{god} corrected a verdict, and loses {CORRECTION_FINE} points: "
                f"{seat}'s {' '.join(cards)} was {right_or_wrong(right)} after all."
            )
        case events.Missed(seat, ask):
            return f"{seat} {_MISSES[ask]}."
        case events.Finished():
            return _finish(event)
        case events.RuleShown(seat, rule, hypothesis):
            kind = "hypothesis" if hypothesis else "rule"
            return f'{seat}\'s {kind} was: "{rule_in_full(rule)}"'


def _no_play(event: events.NoPlayed) -> str:
    verdict = right_or_wrong(event.right)
    if event.waited:
        claim = f"{event.seat}'s no-play was {verdict}."
    else:
        claim = f"{event.seat} claimed no-play, showing {' '.join(event.hand)}: {verdict}."
    if event.right:
        return f"{claim} The hand went out of play."
    return f"{claim} {event.card} went to the main line."


def _finish(event: events.Finished) -> str:
    reason = _ENDINGS.get(event.ending) or f"{event.seat} has no cards left"
    if event.true_prophet and event.ending in SCORED_ENDINGS:
        return f"{reason}, and {event.true_prophet} is the true Prophet."
    return f"{reason}."


def tally(event: events.EleusisEvent) -> str | None:
    if isinstance(event, (events.Played, events.NoPlayed)):
        return right_or_wrong(event.right)
    return None
