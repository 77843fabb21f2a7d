"""How large each kind of envelope is made. Only what is public goes into these sums."""

from pbem.engine.model import Seat
from pbem.rulesets.eleusis.options import Options
from pbem.rulesets.eleusis.rule import RULE_MAX_BYTES
from pbem.rulesets.eleusis.table import Table

_CARD = len('"10S",')
_FIELD_NAMES = 96


def action_max_bytes(ask: str, action: object) -> int:
    return _FIELD_NAMES + (RULE_MAX_BYTES if ask in ("rule", "hypothesis") else 0)


def private_max_bytes(options: Options, table: Table, seat: Seat) -> int:
    is_god = seat == table.god and bool(table.mainline)
    has_rule = is_god or (seat == table.prophet and table.hypothesis_stands)
    return _FIELD_NAMES + _CARD * table.hands.get(seat, 0) + RULE_MAX_BYTES * has_rule


def hidden_max_bytes(options: Options, table: Table) -> int:
    cards = table.deck + sum(table.hands.values())
    rules = bool(table.mainline) + len(table.hypothesisers)
    bidders = table.auction.bidders if table.auction else ()
    names = sum(
        _name_max_bytes(seat) for seat in (*table.scientists, *table.hypothesisers, *bidders)
    )
    return _FIELD_NAMES + _CARD * cards + RULE_MAX_BYTES * rules + names


def _name_max_bytes(seat: Seat) -> int:
    """JSON at most doubles a name, which holds no control characters."""
    return 2 * len(seat.encode()) + len('"":[],')
