"""Who is asked for what, and the ways in which they may answer."""

from pbem.engine.ruleset import Offer, Request
from pbem.rulesets.eleusis.prophet import may_declare
from pbem.rulesets.eleusis.scoring import CORRECTION_FINE
from pbem.rulesets.eleusis.table import Pending, SeatView, Table

_CORRECTIONS_OFFERED = 3


def requests(table: Table) -> list[Request]:
    if table.ending is not None:
        return []
    if table.to_play is not None:
        asked = [Request(table.to_play, "play", on_hold=table.auction is not None)]
    elif table.pending is None:
        asked = [Request(table.god, "rule", patient=True)]
    elif table.prophet is not None and table.pending.call is None:
        asked = [Request(table.prophet, "call")]
    else:
        asked = [Request(table.god, "verdict", patient=True)]
    if table.auction is not None:
        asked[:0] = [Request(seat, "bid") for seat in table.auction.awaited]
    if table.may_declare is not None:
        asked.append(Request(table.may_declare, "prophet", optional=True))
    if table.prophet is not None:
        asked.append(Request(table.prophet, "hypothesis", optional=True))
    if table.by_hand and any(play.turns for play in table.plays):
        asked.append(Request(table.god, "correct", optional=True))
    return asked


def offers(view: SeatView, request: Request) -> list[Offer]:
    table = view.table
    match request.ask:
        case "rule":
            return [
                Offer("rule NAME", "seal a rule from the library: see `pbem rule list`"),
                Offer("rule FILE", "seal a rule that you wrote"),
                Offer("rule EXPRESSION", "seal a short one, such as card.suit != last.suit"),
                Offer("rule --says WORDS --starter CARD", "seal plain words, and judge by hand"),
            ]
        case "play":
            return _play_offers(view)
        case "prophet":
            verb = "bid to be" if view.options.prophet_auction else "declare yourself"
            return [Offer("prophet", f"{verb} Prophet, before the next play is taken in")]
        case "bid":
            return [Offer("bid yes", "be Prophet instead"), Offer("bid no", "stay a scientist")]
        case "hypothesis":
            return _hypothesis_offers(table)
        case "correct":
            return _correction_offers(table)
    assert table.pending is not None
    return _judging_offers(request.ask, table.pending)


def _play_offers(view: SeatView) -> list[Offer]:
    ways = [
        Offer("play CARDS", "play one to four cards, in order"),
        Offer("no-play", "claim that no card of yours is accepted, and show your hand"),
    ]
    if may_declare(view.table, view.seat):
        meaning = "and then be Prophet; or --declare always"
        ways.append(Offer("play CARDS --declare if-right", meaning))
    return ways


def _hypothesis_offers(table: Table) -> list[Offer]:
    ways = [Offer("hypothesis RULE", "seal a file, name or expression that makes your calls")]
    if table.hypothesis_stands:
        ways.append(Offer("hypothesis none", "withdraw it, and call by hand"))
    return ways


def _judging_offers(verb: str, pending: Pending) -> list[Offer]:
    if not pending.no_play:
        cards = " ".join(pending.cards)
        return [
            Offer(f"{verb} right", f"{cards} may go on the main line"),
            Offer(f"{verb} wrong", f"{cards} may not"),
        ]
    right = Offer(f"{verb} right", f"no card of {pending.seat}'s hand is accepted")
    named = pending.call.card if pending.call else None
    if named is None:
        return [right, Offer(f"{verb} wrong CARD", "that card of it could have been played")]
    return [
        right,
        Offer(f"{verb} wrong {named}", "the Prophet's card could have been played"),
        Offer(f"{verb} wrong CARD", f"{named} could not, but that card could: the Prophet falls"),
    ]


def _correction_offers(table: Table) -> list[Offer]:
    """The latest few; the table lists the turns of all."""
    ways = [
        Offer(
            f"correct {play.turns[0]} {'wrong' if play.right else 'right'}",
            f"change your verdict on {' '.join(play.cards)}, for {CORRECTION_FINE} points",
        )
        for play in reversed(table.plays)
        if play.turns
    ]
    if len(ways) > _CORRECTIONS_OFFERED:
        ways[_CORRECTIONS_OFFERED:] = [Offer("correct TURN right|wrong", "or on an earlier play")]
    return ways
