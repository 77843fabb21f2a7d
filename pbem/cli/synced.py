"""Telling the user what a sync did for one game."""

import sys

from pbem.cli.output import error_json, fail, nearby, say, say_verbatim
from pbem.cli.run_report import report_sitting, sitting_json
from pbem.documents.turn import JOIN
from pbem.engine.words import listed
from pbem.player.news import News
from pbem.render.report import tell_own_move
from pbem.render.sentences import by_when, tell_turn
from pbem.sync.games import Synced


def has_news(synced: Synced) -> bool:
    sitting = synced.sitting
    sat = sitting and (sitting.turns or sitting.refused or sitting.repairs)
    return bool(sat or synced.errand.sent or (synced.news and synced.news.turns))


def synced_json(synced: Synced) -> dict[str, object]:
    errand, news = synced.errand, synced.news
    errors = [error_json(error) for error in errand.errors]
    return {
        "folder": errand.folder,
        "turns": list(news.turns) if news else [],
        "refused": [],
        "repairs": [],
        **(sitting_json(synced.sitting) if synced.sitting else {}),
        "notes": errand.notes,
        "sent": errand.sent,
        "status": news and news.status,
        **({"error": errors[0], "errors": errors} if errors else {}),
    }


def report_synced(synced: Synced, *, titled: bool) -> None:
    errand, news = synced.errand, synced.news
    if titled:
        name = f"{news.game.settings.name}: " if news else ""
        say_verbatim(f"== {name}{nearby(errand.folder)}")
    for note in errand.notes:
        say(note)
    if synced.sitting:
        if has_news(synced) or not errand.errors:
            report_sitting(synced.sitting, errand.machine.zone)
    elif news:
        _tell_turns(synced, news)
    for sentence in errand.sent:
        say(sentence)
    if news and not errand.errors:
        _tell_state(synced, news)
    sys.stdout.flush()
    for error in errand.errors:
        fail(error, as_json=False)


def _tell_turns(synced: Synced, news: News) -> None:
    zone = synced.errand.machine.zone
    for each in news.happened:
        say(f"Turn {each.turn}: {tell_turn(news.game.ruleset, each.events, zone)}")
    if not synced.carried:
        say("This folder has no git remote and no mailbox, so nothing was sent or fetched.")
        if news.game.settings.email:
            say("Run `pbem mail setup`, or use `pbem receive` and `pbem move --eml`.")


def _tell_state(synced: Synced, news: News) -> None:
    status = news.status
    for move in news.refused:
        say(tell_own_move(move))
    if status.awaited:
        due = by_when(status.due, synced.errand.machine.zone)
        command = "`pbem join` takes your seat" if JOIN in status.awaited else "See `pbem show`"
        say(f"YOUR MOVE: {listed(status.awaited)}{due}. {command}.")
    elif synced.sitting is None:
        is_new = has_news(synced) or synced.errand.game_id is None
        say(("" if is_new else "Nothing new. ") + _waiting(news))


def _waiting(news: News) -> str:
    status = news.status
    if status.over:
        return "The game is over: `pbem show` has the scores, and `pbem audit` checks them."
    if status.pending:
        return "The referee has yet to take in your move."
    invited = status.seat is None and any(each.status == "invited" for each in news.newest.seats)
    offer = " If you were invited, run `pbem join --code CODE`." if invited else ""
    return f"Waiting for {listed(list(dict.fromkeys(status.waiting))) or 'the referee'}.{offer}"
