"""A player's move as a mail. Its words are sealed, so the mail does not repeat them."""

from datetime import datetime
from pathlib import Path

from pbem.documents.block import to_block
from pbem.documents.move import Move
from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.mail.composing.message import Outgoing, mail_bytes, message_id
from pbem.mail.composing.text_body import move_text
from pbem.mail.reading.tags import subject_of, tag_of
from pbem.protocol.game import Game
from pbem.storage.files import make_folder, write_whole
from pbem.storage.folder import move_name


def move_mail(game: Game, turn: Turn, move: Move, now: datetime, attempt: int = 0) -> Outgoing:
    holder, file = turn.holder(move.seat), move.file_bytes()
    sender, mark = holder.email if holder else None, f"pbem-{tag_of(game.id)}"
    return Outgoing(
        sender=sender,
        to=game.settings.email,
        subject=f"Re: {subject_of(game.settings.name, game.id)}",
        message_id=message_id(f"{mark}.{move.hash[:16]}.{attempt}", sender or game.settings.email),
        date=now,
        text=move_text(game.settings.name, move.seat or "", to_block("move", file)),
        attachments=((move_name(move), file),),
        thread=(message_id(mark, game.settings.email),),
        submitted=None,
    )


def write_move_mail(game: Game, turn: Turn, move: Move, now: datetime, path: Path) -> None:
    try:
        make_folder(path.parent)
        write_whole(path, mail_bytes(move_mail(game, turn, move, now), draft=True))
    except PbemError as error:
        hint = f"The move is signed all the same, as moves/{move_name(move)}: send that file."
        raise PbemError(error.code, error.message, hint) from None
