"""Events, scores and the player's own moves, as the page words them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from pbem.client.outbox import Sent
from pbem.documents.events import Happening, is_talk
from pbem.documents.tree import Tree
from pbem.documents.turn import JOIN, Turn
from pbem.engine.drawing import Grid, Section
from pbem.page.app.screens import Told
from pbem.protocol.game import Game
from pbem.render.direction import isolated
from pbem.render.scores import draw_scores
from pbem.render.sentences import tell_stored

_MAX_TALK = 30
_MAX_RUN_ON = 3
_BUTTONS = {"join": "Take my seat", "queue none": "Withdraw my plan", "away none": "I am back"}


def told_of(game: Game, turn: int, events: Iterable[Tree], round: int | None) -> Iterator[Told]:
    """Talk stands apart, and is heard at every table."""
    for are_talk, group in groupby(events, key=is_talk):
        text = joined([tell_stored(game.ruleset, event) for event in group])
        if are_talk:
            yield Told(turn, text, "talk")
        else:
            yield Told(turn, without_zone(text), round=round if game.at_once > 1 else None)


def joined(events: Sequence[str]) -> str:
    """A turn in which much happened, such as a round's last, gets a line for each event."""
    return ("\n" if len(events) > _MAX_RUN_ON else " ").join(events)


def talk_in(game: Game, happenings: Iterable[Happening]) -> tuple[Told, ...]:
    said = [(each.turn, event) for each in happenings for event in each.events if is_talk(event)]
    return tuple(
        Told(turn, tell_stored(game.ruleset, event), "talk") for turn, event in said[-_MAX_TALK:]
    )


def plain_words(game: Game, sent: Sent) -> str:
    round = sent.move().round if game.at_once > 1 else None
    return f"{plain(sent.words)} (round {round})" if round else plain(sent.words)


def plain(words: str) -> str:
    """A move in the words of the page's buttons."""
    verb, _, rest = words.partition(" ")
    if words in _BUTTONS:
        return _BUTTONS[words]
    if verb == "say":
        return f'Say "{isolated(rest)}"'
    if verb == "key":
        return "Move to my own key"
    name = "Plan:" if verb == "queue" else verb.capitalize()
    return f"{name} {isolated(rest)}".replace(" --", ", ").strip()


def scores_of(turn: Turn, running: Mapping[str, int] | None = None) -> Section:
    """Without deadlines, since the one that matters is at the top of the screen."""
    if not turn.standing.round:
        rows = tuple(
            (isolated(name), "not here yet" if turn.request_to(name, JOIN) else "has joined")
            for name in turn.names
        )
        return Section("Players", (Grid((), rows),))
    requests = tuple(replace(each, due=None) for each in turn.requests)
    section = draw_scores(replace(turn, requests=requests), None, running or {})
    parts = (
        replace(part, rows=tuple(tuple(map(without_zone, row)) for row in part.rows))
        if isinstance(part, Grid)
        else part
        for part in section.parts
    )
    return replace(section, parts=tuple(parts))


def without_zone(text: str) -> str:
    """Times are the phone's own, and Pyodide knows their zone only as `UTC+0100`."""
    return re.sub(r"(?<=\d:\d\d) UTC[+-]\d{4}", "", text)
