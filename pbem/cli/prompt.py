"""`pbem move` with no words: show the table, ask, and confirm before signing."""

import shlex
from pathlib import Path

import typer

from pbem.cli.output import draw, say
from pbem.errors import PbemError
from pbem.player.follower import following
from pbem.player.play import Posted, drafter_for, post_words, seat_of
from pbem.player.report import report_of
from pbem.protocol.admission import game_over
from pbem.render.report import draw_report
from pbem.render.text import harmless
from pbem.storage.machine import Machine


def ask_for_move(machine: Machine, folder: Path, talk: str | None) -> Posted:
    with following(machine, folder) as follower:
        if follower.newest.standing.over:
            raise game_over()
        holder, key = seat_of(follower)
        drafter = drafter_for(follower, holder, key)
        draw(draw_report(report_of(follower), machine.zone, by_reply=True))
        say()
        while typed := typer.prompt("Your move (or nothing, to leave)", "", show_default=False):
            try:
                draft = drafter.from_words(typed_words(typed), talk)
            except PbemError as error:
                say(str(error))
                continue
            if typer.confirm(harmless(f"Sign `{draft.words}`?")):
                return post_words(follower, key, draft, typed_words(typed))
        return Posted(follower.game, follower.newest, holder.name, "")


def typed_words(typed: str) -> list[str]:
    """As a shell would split them, but a backslash or a lone apostrophe is just a character."""
    try:
        words = shlex.split(typed.replace("\\", "\\\\"))
    except ValueError:
        words = typed.split()
    return words[2:] if words[:2] == ["pbem", "move"] else words
