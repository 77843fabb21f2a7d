"""Before a move is signed: showing what it makes public, and asking about what is unwise."""

import typer

from pbem.cli.output import say, warn
from pbem.client.drafts import Draft
from pbem.render.text import plain
from pbem.storage.machine import has_terminal


def review(draft: Draft, *, as_json: bool = False, always_ask: bool = False) -> Draft | None:
    """What to sign, or None. Without a terminal it warns and goes on."""
    can_ask = always_ask or (has_terminal() and not as_json)
    warnings = list(draft.preview.warnings)
    slip = next((flag for flag in draft.unused_flags if flag.startswith("say")), None)
    if draft.move.say and slip:
        doubt = f"--say is table talk, which everyone reads; --{slip} is sealed with the move."
        if can_ask:
            warnings.append(doubt)
        else:
            # Nobody is there to say which was meant, and what is once public stays so.
            warn(f"Beware: your talk is left out. {doubt} Give both to send both.")
            draft = draft.saying(None)
    if not as_json:
        for sentence in draft.preview.sealed if can_ask else ():
            say(f"Sealed: {sentence}")
        for sentence in draft.public:
            say(f"Public: {sentence}")
    for warning in warnings:
        warn(f"Beware: {warning}")
    if can_ask and (warnings or always_ask):
        return draft if typer.confirm(plain(f"Sign `{draft.words}`?"), err=True) else None
    return draft
