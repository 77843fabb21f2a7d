"""What the referee's journal adds to a mail to a guest: the code, answers and a read-back."""

from collections.abc import Sequence
from contextlib import suppress

from pbem.documents.notice import Notice
from pbem.documents.turn import Holder
from pbem.errors import PbemError
from pbem.mail.composing.occasion import Occasion
from pbem.mail.composing.text_body import Wording
from pbem.mail.guests.answers import told_to_guest, untold
from pbem.mail.guests.read_back import can_count, read_back_of
from pbem.mail.guests.signing import client_for
from pbem.mail.guests.tokens import code_for, key_of_guest
from pbem.mail.guests.wording import word_for_guest
from pbem.protocol.sealing import open_reason
from pbem.referee.session import Referee


def guest_wording(
    referee: Referee, holder: Holder, occasion: Occasion, notices: Sequence[Notice]
) -> Wording:
    alerts = untold(referee, holder.name)
    for notice in notices:
        with suppress(PbemError):
            reason = open_reason(notice.sealed, key_of_guest(referee, holder.name))
            error = PbemError(reason.code, reason.message, reason.hint)
            alerts.append(told_to_guest(error, "A move of yours changed nothing."))
    code, read_back = str(code_for(referee, referee.newest, holder)), read_back_of(referee, holder)
    if read_back and not can_count(referee, read_back):
        words = " and ".join(f"`{each.words}`" for each in read_back.moves)
        alerts.append(f"The game has moved on, so {words} no longer waits for your `ok`.")
        read_back = None
    client = client_for(referee, referee.newest, holder)
    code += read_back.mark if read_back else ""
    return word_for_guest(occasion, client, code, tuple(dict.fromkeys(alerts)), read_back)
