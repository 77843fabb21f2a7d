"""What the referee's mail says to any seat. All of it is public."""

from dataclasses import dataclass
from datetime import tzinfo

from msgspec.structs import replace

from pbem.documents.turn import JOIN, OpenRequest
from pbem.engine.drawing import Drawing, Fact, Section
from pbem.engine.words import listed
from pbem.protocol.remarks import on_seats
from pbem.render.report import PlayerReport, draw_report
from pbem.render.sentences import local_time, tell_winners


@dataclass(frozen=True)
class Occasion:
    """Why one seat is written to, beyond what its sight shows."""

    sight: PlayerReport
    zone: tzinfo | None = None
    reminder: bool = False
    problems: tuple[str, ...] = ()
    """What was wrong with a guest's replies."""
    refusals: int = 0
    """How many notices go with the mail."""
    invitation: str | None = None
    library: tuple[tuple[str, str], ...] = ()
    """For a guest who must choose a rule: each name, and what it says."""
    newcomer: bool = False
    """It is the first mail to a guest's address."""


def public_part(occasion: Occasion) -> Drawing:
    drawing = draw_report(replace(occasion.sight, view=None, newest=False), occasion.zone)
    if is_invitation(occasion):
        # The welcome has said what the heading would, and scores of nothing say nothing.
        heading = Section(drawing[0].title, drawing[0].parts[:1])
        return (heading, *drawing[1:]) if occasion.sight.turn.standing.round else (heading,)
    return drawing


def owed_by(sight: PlayerReport) -> list[OpenRequest]:
    return sight.turn.owed_by(sight.seat)


def is_invitation(occasion: Occasion) -> bool:
    return occasion.sight.turn.request_to(occasion.sight.seat, JOIN) is not None


def headline_of(occasion: Occasion) -> str:
    sight = occasion.sight
    turn, owed = sight.turn, owed_by(sight)
    if turn.standing.over:
        return f"The game is over. {tell_winners(turn.standing.winners)}"
    lead = "A reminder: " * occasion.reminder
    if is_invitation(occasion):
        return f"{lead}{sight.seat}, you are invited to play {sight.game.ruleset.title}."
    if owed:
        return f"{lead}{sight.seat}, it is your move."
    awaited = dict.fromkeys(each.seat for each in turn.requests if each.awaited)
    open_to = any(each.seat == sight.seat and each.optional for each in turn.requests)
    choice = " A move is open to you too, if you want it." * open_to
    return f"{sight.seat}, the game is waiting for {listed(list(awaited))}.{choice}"


def deadline_of(occasion: Occasion) -> str:
    due = min((each.due for each in owed_by(occasion.sight) if each.due), default=None)
    return f"Please answer by {local_time(due, occasion.zone)}." if due else ""


def welcome(occasion: Occasion) -> Drawing:
    if not (is_invitation(occasion) or occasion.newcomer):
        return ()
    game, turn = occasion.sight.game, occasion.sight.turn
    holder = turn.holder(occasion.sight.seat)
    how = "You play with the program pbem; if you lack it, ask whoever invited you."
    if holder and holder.guest:
        how = "You play by answering these mails, and need install nothing."
    return (
        sentences(
            game.settings.name,
            f"The players are {listed(game.seats)}.",
            how,
            *(remark.message for remark in on_seats(game, turn)),
            f"The game's id, which should be the same for all, begins {game.id[:16]}.",
        ),
        sentences("The game in short", *game.ruleset.display.primer),
    )


def sentences(title: str, *texts: str) -> Section:
    return Section(title, tuple(Fact("", each) for each in texts if each))


def filled(sections: Drawing) -> Drawing:
    return tuple(section for section in sections if section.parts)
