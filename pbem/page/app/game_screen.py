"""A seat's report as the screen of a game, in words for someone who has never seen a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby

from msgspec.structs import replace

from pbem.client.device import Device
from pbem.client.mail_text import move_text, resend_text, subject_of
from pbem.client.outbox import Sent
from pbem.documents.events import Said
from pbem.documents.tree import Tree
from pbem.documents.turn import JOIN, Turn
from pbem.engine.drawing import Drawing
from pbem.engine.forms import Choice
from pbem.page.app.screens import GameScreen, Mail, Note, Pending, Table, Told
from pbem.page.app.seat import Seat
from pbem.protocol.game import Game
from pbem.render.direction import isolate_all, isolated
from pbem.render.report import PlayerReport, unanswered
from pbem.render.round_view import RoundView, draw_own, draw_table
from pbem.render.scores import draw_scores, running_scores
from pbem.render.sentences import listed_seats, tell_turn, tell_winners

_FORKED = (
    "The referee has signed two different histories of this game. The proof is in the menu: "
    "show it to the other players."
)


def game_screen(seat: Seat, notes: Sequence[Note]) -> GameScreen:
    device, key = seat.device, seat.key_state
    game, turn, report = device.game, device.newest, device.report(seat.key, now=seat.now)
    pending, has_key = device.pending(), key not in ("missing", "unlinked")
    join = turn.request_to(device.seat, JOIN)
    can_join = has_key and join is not None and join.id not in device.outbox.answered()
    seated = has_key and key != "invited" and not turn.standing.over
    playing = seated and not join and device.seat not in turn.standing.resigned
    # A table whose cards have not reached this device is shown, and offers nothing.
    whole = playing and len(report.tables) == len(turn.heads) and all(t.view for t in report.tables)
    status, due = _status(report, can_join)
    queueing, block = game.ruleset.queueing, device.block()
    conditions = queueing.conditions.items() if queueing else ()
    return GameScreen(
        id=game.id,
        title=game.settings.name,
        stage=f"You are {isolated(device.seat)}{_stage(game, turn)}",
        seat=device.seat,
        names=turn.names,
        turn=turn.number,
        status=status,
        due=due,
        awaited=can_join or bool(unanswered(report)),
        over=turn.standing.over,
        playing=playing,
        key=key,
        can_join=can_join,
        can_judge=whole and bool(seat.client.judge()),
        can_talk=seated and not join,
        keeps_secret=any(table.kept for table in report.tables),
        away=bool(device.holder.away and device.holder.away > seat.now),
        history_checked=device.history_checked,
        has_proof=bool(device.proof),
        notes=(*notes, *_notes(device, report, notes)),
        told=tuple(
            told
            for each in report.happened
            for told in told_of(game, each.turn, each.events, None if each.reveals else each.round)
        ),
        tables=tuple(_tables(seat, report, playing)),
        scores=draw_scores(turn, None, running_scores(game, (each.head for each in report.tables))),
        conditions=tuple(Choice(word, meaning) for word, meaning in conditions if meaning),
        pending=tuple(Pending(_id_of(sent), _plain_words(game, sent)) for sent in pending),
        mail=_mail(game, move_text(game.settings.name, device.seat, block)) if block else None,
        history_mail=_mail(game, resend_text(device.seat)),
        primer=tuple(game.ruleset.display.primer),
    )


def told_of(game: Game, turn: int, events: Iterable[Tree], round: int | None) -> Iterator[Told]:
    """Talk stands apart, and is heard at every table."""
    for is_talk, group in groupby(events, key=_is_talk):
        text = tell_turn(game.ruleset, group, None)
        if is_talk:
            yield Told(turn, text, "talk")
        else:
            yield Told(turn, text, round=round if game.at_once > 1 else None)


def _is_talk(event: Tree) -> bool:
    return isinstance(event, dict) and event.get("event") == Said.__struct_config__.tag


def _mail(game: Game, body: str) -> Mail:
    return Mail(game.settings.email, f"Re: {subject_of(game.settings.name, game.id)}", body)


def _stage(game: Game, turn: Turn) -> str:
    if len(turn.heads) != 1:
        return ""
    return f" · round {min(turn.heads)} of {len(game.settings.round_keys)}"


def _status(report: PlayerReport, can_join: bool) -> tuple[str, datetime | None]:
    turn = report.turn
    if turn.standing.over:
        won = turn.standing.winners == (report.seat,)
        return f"Game over. {'You win!' if won else tell_winners(turn.standing.winners)}", None
    owed = unanswered(report)
    requests = owed or [each for each in turn.requests if each.awaited]
    due = min((each.due for each in requests if each.due), default=None)
    if can_join:
        return "You are invited", due
    if owed:
        tables = len({each.round for each in owed})
        return f"Your move at {tables} tables" if tables > 1 else "Your move", due
    others = [each for each in requests if each.seat != report.seat]
    due = min((each.due for each in others if each.due), default=None)
    return f"Waiting for {listed_seats(each.seat for each in others) or 'the referee'}", due


def _notes(device: Device, report: PlayerReport, given: Sequence[Note]) -> Iterator[Note]:
    turn = report.turn
    if device.proof and not any(note.kind == "bad" for note in given):
        yield Note("bad", _FORKED)
    for warning in report.warnings:
        yield Note("bad", warning)
    for move in report.own_moves:
        if move.state == "refused":
            what = f"Your move ({isolated(move.words)})" if move.words else "A move of yours"
            yield Note("bad", f"{what} did not count. {move.reason}")
    for table in report.tables:
        where = f" in round {table.round}" if len(report.tables) > 1 else ""
        for reason in table.queue_stopped:
            yield Note("info", f"Your plan{where} made no move. {reason.rstrip('.')}.")
    if not device.pending() and (arrived := device.taken_in()):
        words = " · ".join(_plain_words(device.game, sent) for sent in arrived[-3:])
        yield Note("good", f"✓ Arrived: {words}")
    if turn.paused and not turn.standing.over:
        yield Note("info", "The game is paused: no deadline falls, and moves still count.")
    if device.holder.absent and not turn.standing.over:
        yield Note("bad", "You count as absent, so moves are made for you until you send anything.")


def _id_of(sent: Sent) -> str:
    return f"{sent.request} {sent.counter} {sent.seen} {sent.key[-8:]}"


def _plain_words(game: Game, sent: Sent) -> str:
    verb, _, rest = sent.words.partition(" ")
    if verb == "say":
        return f'Say "{isolated(rest)}"'
    plain = {
        "join": "Take my seat",
        "queue none": "Withdraw my plan",
        "away none": "I am back",
    }.get(sent.words)
    if verb == "key":
        plain = "Move to my own key"
    elif verb == "queue" and not plain:
        plain = f"Plan: {rest}"
    words = isolated(plain or verb.capitalize() + sent.words[len(verb) :]).replace(" --", ", ")
    round = sent.move().round if game.at_once > 1 else None
    return f"{words} (round {round})" if round else words


def _tables(seat: Seat, report: PlayerReport, playing: bool) -> Iterator[Table]:
    game, turn = report.game, report.turn
    for each in report.tables:
        table = Table(
            round=each.round,
            drawing=draw_table(game, each.head),
            before=_table_before(seat.device, report, each.round),
            private=draw_own(game, replace(each, has_queue=False, queue_stopped=())),
        )
        yield _with_moves(table, each, seat) if playing and each.view else table
    ends = [turn] if turn.table and not turn.heads else []
    for end in {each.own_round: each for each in (*ends, *reversed(report.reveals))}.values():
        yield Table(round=end.own_round or 0, drawing=draw_table(game, end), ended=True)


def _with_moves(table: Table, view: RoundView, seat: Seat) -> Table:
    device, client = seat.device, seat.client
    pending = {sent.request: sent for sent in device.pending()}
    asked = client.forms(view.round)
    owed = [request for request, _ in asked if request.awaited]
    answers = [pending.get(request.id) for request in owed]
    unread = ("A plan that cannot be shown in this browser",) if view.has_queue else ()

    forms = [(request, replace(form, meaning=isolated(form.meaning))) for request, form in asked]
    return replace(
        table,
        forms=tuple(form for request, form in forms if request.awaited),
        optional_forms=tuple(form for request, form in forms if not request.awaited),
        queue_forms=tuple(client.queue_forms(view.round)),
        queue=isolate_all(tuple(words.replace(" --", ", ") for words in view.queue)) or unread,
        answered=bool(answers) and all(answers),
    )


def _table_before(device: Device, report: PlayerReport, round: int) -> Drawing | None:
    """The last table that the device has from before the news."""
    since = report.happened[0].turn if report.happened else 0
    stored = device.memory.turns.items()
    earlier = [
        number for number, each in stored if number < since and each.happening.round == round
    ]
    turn = device.memory.turn(max(earlier)) if earlier else None
    return draw_table(report.game, turn) if turn else None
