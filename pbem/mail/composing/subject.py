"""A mail's subject, which tells from the list of an inbox whether a move is wanted."""

from pbem.client.mail_text import subject_of
from pbem.mail.composing.occasion import Occasion, is_invitation, owed_by


def subject_for(occasion: Occasion) -> str:
    game = occasion.report.game
    subject = subject_of(game.settings.name, game.id)
    return subject if game.format == 1 else f"{_purpose(occasion)}: {subject}"


def _purpose(occasion: Occasion) -> str:
    if occasion.report.turn.standing.over:
        return "Game over"
    if is_invitation(occasion):
        return "Invitation"
    if owed_by(occasion.report):
        return "Your move (reminder)" if occasion.reminder else "Your move"
    if occasion.refusals or occasion.cut_short:
        return "Not counted"
    if occasion.reveals:
        return "Round over"
    if occasion.results:
        return "Result"
    return "Table talk" if occasion.named else "News"
