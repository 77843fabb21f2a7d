"""What one reader is shown of a game, as a drawing: the same for a terminal, a page and a mail."""

from datetime import tzinfo
from typing import Literal

from msgspec import Struct

from pbem.documents.events import Happening
from pbem.documents.turn import JOIN, OpenRequest, Turn
from pbem.engine.drawing import Drawing, Fact, Grid, Part, Section
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import AnyView, Offer
from pbem.protocol.answers import answerable, as_asked
from pbem.protocol.game import Game
from pbem.protocol.remarks import on_seats
from pbem.render.sentences import by_when, local_time, tell_turn, tell_winners


class OwnMove(Model, frozen=True):
    """A move of the reader's that has not entered the chain."""

    state: Literal["pending", "refused"]
    words: str | None = None
    """None for a move that was made on another machine."""
    request: str | None = None
    code: str | None = None
    reason: str | None = None


class PlayerReport(Struct, frozen=True):
    """All that one reader may see at one turn. Without a `seat` it is public."""

    game: Game
    turn: Turn
    seat: Seat | None = None
    view: AnyView | None = None
    happened: tuple[Happening, ...] = ()
    reveal: Turn | None = None
    """An earlier turn that ended a round, which the reader has not moved since."""
    own_moves: tuple[OwnMove, ...] = ()
    warnings: tuple[str, ...] = ()
    newest: bool = True


def draw_report(
    sight: PlayerReport, zone: tzinfo | None = None, *, by_reply: bool = False
) -> Drawing:
    """With `by_reply`, moves are offered in the bare words that a guest answers with."""
    game, turn = sight.game, sight.turn
    sections = (
        draw_heading(sight),
        Section("Beware", tuple(Fact("", warning) for warning in sight.warnings)),
        draw_happened(sight, zone),
        *_draw_reveal(sight),
        *draw_table(game, turn),
        draw_scores(turn, zone),
        *(game.ruleset.display.draw_private(sight.view) if sight.view else ()),
        draw_moves(sight, by_reply) if sight.newest else Section("", ()),
    )
    return tuple(section for section in sections if section.parts)


def draw_heading(sight: PlayerReport) -> Section:
    game, turn = sight.game, sight.turn
    number, rounds = turn.standing.round, len(game.settings.round_keys)
    stage = f"round {number} of {rounds}" if number else "not begun"
    stage = "over" if turn.standing.over else stage
    reader = f" You are {sight.seat}." if sight.seat else ""
    parts = [Fact("", f"Turn {turn.number}, game {game.id[:16]}.{reader}")]
    parts += [Fact("", remark.message) for remark in on_seats(game, turn)]
    return Section(f"{game.title}, {stage}", tuple(parts))


def draw_happened(sight: PlayerReport, zone: tzinfo | None) -> Section:
    facts = (
        Fact(str(each.turn), tell_turn(sight.game.ruleset, each.events, zone))
        for each in sight.happened
        if each.events
    )
    return Section("What happened", tuple(facts))


def draw_table(game: Game, turn: Turn) -> Drawing:
    return game.ruleset.display.draw_table(game.options, game.table(turn)) if turn.table else ()


def _draw_reveal(sight: PlayerReport) -> Drawing:
    if sight.reveal is None:
        return ()
    lead = f"End of round {sight.reveal.standing.round}"
    sections = draw_table(sight.game, sight.reveal)
    return tuple(Section(f"{lead}: {section.title}", section.parts) for section in sections)


def draw_scores(turn: Turn, zone: tzinfo | None) -> Section:
    rows = []
    for holder in turn.seats:
        notes = [_awaited_for(each, zone) for each in turn.requests if each.seat == holder.name]
        if holder.away and holder.away > turn.time:
            notes.append(f"away until {local_time(holder.away, zone)}")
        notes += ["resigned"] * (holder.name in turn.standing.resigned)
        notes += ["wins"] * (holder.name in turn.standing.winners)
        score = turn.standing.scores.get(holder.name, 0)
        rows.append((holder.name, str(score), "; ".join(filter(None, notes))))
    return Section("Scores", (Grid((), tuple(rows)),))


def _awaited_for(request: OpenRequest, zone: tzinfo | None) -> str:
    if not request.awaited:
        return "has not joined" if request.ask == JOIN else ""
    return f"awaited: {request.ask}{by_when(request.due, zone)}"


def offers_to(sight: PlayerReport) -> list[Offer]:
    """The ruleset's moves that are open to the reader."""
    if sight.seat is None or sight.view is None:
        return []
    offers, requests = sight.game.ruleset.notation.offers, answerable(sight.turn, sight.seat)
    return [offer for request in requests for offer in offers(sight.view, as_asked(request))]


def draw_moves(sight: PlayerReport, by_reply: bool) -> Section:
    turn, command = sight.turn, "" if by_reply else "pbem "
    parts: list[Part] = [Fact("", tell_own_move(move)) for move in sight.own_moves]
    if turn.standing.over:
        parts.append(
            Fact("", f"{tell_winners(turn.standing.winners)} `pbem audit` checks the game.")
        )
        return Section("The game is over", tuple(parts))
    pending = {move.request for move in sight.own_moves if move.state == "pending"}
    join = turn.request_to(sight.seat, JOIN)
    if join and join.id not in pending:
        parts.append(Fact(f"{command}join", "take your seat"))
    elif not (sight.seat or pending) and any(each.status == "invited" for each in turn.seats):
        parts.append(Fact("pbem join --code CODE", "take the seat that you were invited to"))
    move = "" if by_reply else "pbem move "
    parts += [Fact(move + offer.words, offer.meaning) for offer in offers_to(sight)]
    if sight.seat and sight.seat not in turn.standing.resigned:
        parts.append(Fact("", f"At any time: {move}away DATE | key NEW.pub | resign"))
    owed = any(each.id not in pending for each in turn.owed_by(sight.seat))
    return Section("Your move" if owed else "Open to you", tuple(parts))


def tell_own_move(move: OwnMove) -> str:
    what = f"Your move `{move.words}`" if move.words else "A move of yours"
    if move.state == "pending":
        return f"{what} is pending: the referee has not taken it in yet."
    return f"{what} was refused: {move.reason}"
