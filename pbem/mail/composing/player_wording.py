"""A mail to a player with a key: what is public, and what to type."""

from collections.abc import Iterator

from pbem.engine.drawing import Fact, Section
from pbem.mail.composing.occasion import (
    Occasion,
    deadline_of,
    filled,
    headline_of,
    is_invitation,
    owed_by,
    public_part,
    welcome,
)
from pbem.mail.composing.text_body import Wording


def word_for_player(occasion: Occasion, blocks: tuple[str, ...]) -> Wording:
    """The sight must be without a view: a player's cards travel only in their envelope."""
    assert occasion.sight.view is None
    heading, *public = public_part(occasion)
    refusal = "A move of yours was refused and changed nothing. `pbem show` tells you why."
    lead, alerts = filled((*welcome(occasion), *public)), (refusal,) * bool(occasion.refusals)
    rest = (Section("What to type", tuple(_steps(occasion))), heading)
    return Wording(
        headline_of(occasion), lead, (), rest, deadline_of(occasion), alerts, None, blocks
    )


def _steps(occasion: Occasion) -> Iterator[Fact]:
    sight = occasion.sight
    turn, address = sight.turn, sight.game.settings.email
    invited = is_invitation(occasion)
    steps = [("Save this mail, or its attachments, and take it in:", "pbem receive FILE")]
    if turn.standing.over:
        steps.append(("Check that the game was played straight:", "pbem audit"))
    elif invited:
        code = f" --code {occasion.invitation}" if occasion.invitation else ""
        secret = "; show the code to nobody" * bool(code)
        steps.append(
            (f"Take your seat, in the game's folder{secret}:", f"pbem join{code} --eml join.eml")
        )
    else:
        steps.append(("See your cards, and the moves that are open to you:", "pbem show"))
        if any(each.seat == sight.seat and not each.on_hold for each in turn.requests):
            steps.append(
                (
                    "Make one:" if owed_by(sight) else "If you like, make one:",
                    "pbem move WORDS --eml move.eml",
                )
            )
    for sentence, command in steps:
        yield from (Fact("", sentence), Fact("", command, code=True))
    if "--eml" in steps[-1][1]:
        to = f"to {address}" if address else "to the referee"
        yield Fact("", f"Send that file {to}. For text to paste instead, use --block.")
    if address:
        yield Fact(
            "", "After `pbem mail setup`, `pbem sync` does the fetching and sending for you."
        )
