"""What one reader is shown of a game, as a drawing: the same for a terminal, a page and a mail."""

from datetime import tzinfo
from typing import Literal

from msgspec import Struct

from pbem.documents.events import Happening
from pbem.documents.turn import JOIN, OpenRequest, Turn
from pbem.engine.drawing import Drawing, Fact, Grid, Part, Section
from pbem.engine.forms import Offer
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import AnyView
from pbem.engine.words import listed
from pbem.protocol.answers import answerable, as_asked
from pbem.protocol.game import Game
from pbem.protocol.remarks import on_seats
from pbem.render.direction import isolate_all, isolated
from pbem.render.sentences import by_when, listed_seats, local_time, tell_turn, tell_winners


class OwnMove(Model, frozen=True):
    """A move of the reader's that has not entered the chain."""

    state: Literal["pending", "refused"]
    words: str | None = None
    """None for a move that was made on another machine."""
    request: str | None = None
    code: str | None = None
    reason: str | None = None


class RoundView(Struct, frozen=True):
    """One round in play, as one reader may see it."""

    round: int
    head: Turn
    """The round's newest turn, which holds its table."""
    view: AnyView | None = None


class PlayerReport(Struct, frozen=True):
    """All that one reader may see at one turn. Without a `seat` it is public."""

    game: Game
    turn: Turn
    seat: Seat | None = None
    view: AnyView | None = None
    """That of the first of `tables`. Without it, nothing private is drawn."""
    happened: tuple[Happening, ...] = ()
    reveal: Turn | None = None
    """An earlier turn that ended a round, which the reader has not moved since."""
    own_moves: tuple[OwnMove, ...] = ()
    warnings: tuple[str, ...] = ()
    newest: bool = True
    """Whether the reader is told whose turn it is, and offered moves."""
    newest_number: int | None = None
    tables: tuple[RoundView, ...] = ()
    """The rounds in play, those that await the reader first."""


def draw_report(
    report: PlayerReport, zone: tzinfo | None = None, *, by_reply: bool = False
) -> Drawing:
    """With `by_reply`, moves are offered in the bare words that a guest answers with."""
    game, turn = report.game, report.turn
    sections = (
        draw_heading(report, zone),
        Section("Beware", tuple(Fact("", warning) for warning in report.warnings)),
        draw_happened(report, zone),
        *draw_reveal(report),
        *draw_table(game, turn),
        draw_scores(turn, zone),
        *draw_private(game, report.view),
        draw_moves(report, by_reply) if report.newest else Section("", ()),
    )
    return tuple(section for section in sections if section.parts)


def draw_heading(report: PlayerReport, zone: tzinfo | None = None) -> Section:
    game, turn = report.game, report.turn
    number, rounds = turn.standing.round, len(game.settings.round_keys)
    stage = f"round {number} of {rounds}" if number else "not begun"
    stage = "over" if turn.standing.over else stage
    reader = f" You are {isolated(report.seat)}." if report.seat else ""
    lines = [f"Turn {turn.number}, game {game.id[:16]}.{reader}"]
    lines += [remark.message for remark in on_seats(game, turn)]
    parts = (*draw_status(report, zone).parts, *(Fact("", line) for line in lines))
    return Section(f"{isolated(game.title)}, {stage}", parts)


def draw_status(report: PlayerReport, zone: tzinfo | None) -> Section:
    """What must be read first: whose turn it is, by when, and what became of my own moves."""
    if report.newest:
        lines = [*tell_whose_turn(report, zone), *map(tell_own_move, report.own_moves)]
    elif (report.newest_number or 0) > report.turn.number:
        lines = [f"This is an old turn: the game has gone on to turn {report.newest_number}."]
    else:
        lines = []
    return Section("", tuple(Fact("", line) for line in lines))


def tell_whose_turn(report: PlayerReport, zone: tzinfo | None) -> list[str]:
    turn = report.turn
    if turn.standing.over:
        return [f"The game is over. {tell_winners(turn.standing.winners)}"]
    if owed := unanswered(report):
        due = min((each.due for each in owed if each.due), default=None)
        return [f"YOUR MOVE: {listed([each.ask for each in owed])}{by_when(due, zone)}."]
    others = [each for each in turn.requests if each.awaited and each.seat != report.seat]
    due = min((each.due for each in others if each.due), default=None)
    names = listed_seats(each.seat for each in others)
    return [f"Waiting for {names or 'the referee'}{by_when(due, zone)}."]


def unanswered(report: PlayerReport) -> list[OpenRequest]:
    """The requests for which the game waits on the reader, less those with a pending answer."""
    pending = {move.request for move in report.own_moves if move.state == "pending"}
    return [each for each in report.turn.owed_by(report.seat) if each.id not in pending]


def draw_happened(report: PlayerReport, zone: tzinfo | None) -> Section:
    facts = (
        Fact(str(each.turn), tell_turn(report.game.ruleset, each.events, zone))
        for each in report.happened
        if each.events
    )
    return Section("What happened", tuple(facts))


def draw_table(game: Game, turn: Turn) -> Drawing:
    if not turn.table:
        return ()
    return game.ruleset.display.draw_table(game.options, isolate_all(game.table(turn)))


def draw_private(game: Game, view: AnyView | None) -> Drawing:
    return game.ruleset.display.draw_private(isolate_all(view)) if view else ()


def draw_reveal(report: PlayerReport) -> Drawing:
    if report.reveal is None:
        return ()
    lead = f"End of round {report.reveal.standing.round}"
    sections = draw_table(report.game, report.reveal)
    return tuple(Section(f"{lead}: {section.title}", section.parts) for section in sections)


def draw_scores(turn: Turn, zone: tzinfo | None) -> Section:
    """Totals come from finished rounds, so until there is one, only the players are listed."""
    standing, rows = turn.standing, []
    scored = standing.over or any(standing.led.values())
    for holder in turn.seats:
        notes = [_awaited_for(each, zone) for each in turn.requests if each.seat == holder.name]
        if holder.away and holder.away > turn.time:
            notes.append(f"away until {local_time(holder.away, zone)}")
        if holder.name in standing.resigned:
            notes.append("resigned")
        if holder.name in standing.winners:
            notes.append("wins")
        score = str(standing.scores.get(holder.name, 0)) if scored else ""
        rows.append((isolated(holder.name), score, "; ".join(filter(None, notes))))
    title = "Scores from finished rounds" if turn.in_round else "Scores"
    return Section(title if scored else "Players", (Grid((), tuple(rows)),))


def _awaited_for(request: OpenRequest, zone: tzinfo | None) -> str:
    if not request.awaited:
        return "has not joined" if request.ask == JOIN else ""
    return f"awaited: {request.ask}{by_when(request.due, zone)}"


def offers_to(report: PlayerReport) -> list[Offer]:
    """The ruleset's moves that are open to the reader."""
    if report.seat is None or report.view is None:
        return []
    offers, requests = report.game.ruleset.notation.offers, answerable(report.turn, report.seat)
    view = isolate_all(report.view)
    return [offer for each in requests for offer in offers(view, isolate_all(as_asked(each)))]


def draw_moves(report: PlayerReport, by_reply: bool) -> Section:
    turn, command = report.turn, "" if by_reply else "pbem "
    if turn.standing.over:
        return Section("The game is over", (Fact("", "`pbem audit` checks it."),))
    parts: list[Part] = []
    pending = {move.request for move in report.own_moves if move.state == "pending"}
    join = turn.request_to(report.seat, JOIN)
    if join and join.id not in pending:
        parts.append(Fact(f"{command}join", "take your seat"))
    elif not (report.seat or pending) and any(each.status == "invited" for each in turn.seats):
        parts.append(Fact("pbem join --code CODE", "take the seat that you were invited to"))
    move = "" if by_reply else "pbem move "
    parts += [Fact(move + offer.words, offer.meaning) for offer in offers_to(report)]
    if report.seat and report.seat not in turn.standing.resigned:
        parts.append(Fact("", f"At any time: {move}away DATE | key NEW.pub | resign"))
    return Section("Your move" if unanswered(report) else "Open to you", tuple(parts))


def tell_own_move(move: OwnMove) -> str:
    what = f"Your move `{move.words}`" if move.words else "A move of yours"
    if move.state == "pending":
        return f"{what} is pending: the referee has not taken it in yet."
    return f"{what} was refused: {move.reason}"
