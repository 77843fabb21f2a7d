"""What a notification says. It is made from public turns alone; no envelope is opened."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

from pbem.documents.events import Happening
from pbem.documents.turn import OpenRequest, Turn
from pbem.engine.words import listed
from pbem.protocol.game import Game
from pbem.render.direction import isolated
from pbem.render.sentences import by_when, in_round, tell_happening

MAX_HAPPENINGS = 6

_MAX_LINE = 200
_NOT_NEWS = frozenset(("queued", "queue-withdrawn", "queue-stopped", "chose-mail", "changed-key"))
# Each service has its own mentions and markup, and its own escapes or none. These characters
# look the same to a reader, and mean nothing to any service.
_LOOKALIKES = str.maketrans("@<>&*_~`[]|\\#", "＠‹›＆∗＿∼ˋ［］∣＼＃")


@dataclass(frozen=True)
class Message:
    title: str
    body: str


def message(title: str, lines: Sequence[str]) -> Message:
    """Nothing in it can ping anyone, or be read as markup."""
    return Message(title.translate(_LOOKALIKES), "\n".join(lines).translate(_LOOKALIKES))


def for_player(game: Game, owed: Sequence[OpenRequest], zone: tzinfo | None) -> Message:
    return message(f"Your move: {game.settings.name}", _waiting(game, owed, zone))


def for_table(
    game: Game, newest: Turn, happened: Sequence[Happening], zone: tzinfo | None
) -> Message | None:
    """The latest news and who is awaited, or None if nothing happened that is worth a message."""
    news = [each for each in happened if _is_news(each)]
    if not news and newest.number > 0:
        return None
    lines = [_shortened(tell_happening(game, each, zone)) for each in news[-MAX_HAPPENINGS:]]
    if len(news) > MAX_HAPPENINGS:
        lines.insert(0, "…")
    awaited = [each for each in newest.requests if each.awaited]
    return message(game.settings.name, [*lines, *_waiting(game, awaited, zone)])


def _waiting(game: Game, requests: Sequence[OpenRequest], zone: tzinfo | None) -> list[str]:
    """A line for each seat, with its earliest deadline."""
    lines = []
    for seat in dict.fromkeys(each.seat for each in requests):
        owed = [each for each in requests if each.seat == seat]
        asks = listed([each.ask + in_round(game, each.round) for each in owed])
        due = min((each.due for each in owed if each.due), default=None)
        lines.append(f"Waiting for {isolated(seat)}: {asks}{by_when(due, zone)}.")
    return lines


def _shortened(line: str) -> str:
    """The end stays, since that is where a round's scores and the winner are."""
    half = _MAX_LINE // 2
    return line if len(line) <= _MAX_LINE else f"{line[:half]} … {line[-half:]}"


def _is_news(happening: Happening) -> bool:
    tags = (event.get("event") for event in happening.events if isinstance(event, dict))
    return any(str(tag) not in _NOT_NEWS for tag in tags)
