"""Doing what the answers say. Once the game is made, a later step that fails costs only itself."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from pbem.cli.invitations import report_invitations
from pbem.cli.new_report import say_how_to_clone, seating
from pbem.cli.output import for_shell, nearby, say, say_verbatim
from pbem.cli.schedule import report_schedule
from pbem.cli.wizard.mailbox import Mailbox
from pbem.cli.wizard.prompts import heading
from pbem.cli.wizard.questions import Answers
from pbem.errors import PbemError
from pbem.host.after_sync import after_sync
from pbem.host.plans import plan_of
from pbem.host.schedule import turn_on
from pbem.host.schedule_files import stored_schedule
from pbem.mail.servers.account import PASSWORD_VARIABLE, TOKEN_VARIABLE, store_account
from pbem.player.play import join
from pbem.referee.new_game import Hosted, new_game
from pbem.storage.folder import GAME_FILE
from pbem.storage.keyring import make_key, own_keys
from pbem.storage.machine import Machine
from pbem.sync.games import sync
from pbem.sync.new_remote import host_on


def make(machine: Machine, answers: Answers) -> int:
    """The exit status is 1 if a step is left to the host."""
    hosted = _make_game(machine, answers)
    heading("Your game is made")
    say(seating(hosted.game))
    say_verbatim(f"Folder:  {nearby(hosted.folder)}\nGame id: {hosted.game.id}")
    left: list[str] = []
    in_folder = f"-C {for_shell(nearby(hosted.folder))}"
    if answers.mailbox and answers.mailbox.secret is None:
        left += ["pbem mail setup", f"pbem sync {in_folder}"]
    with _step(left, f"pbem sync {in_folder}"):
        _send(machine, answers, hosted)
    if answers.schedule:
        with _step(left, "pbem schedule on"):
            report_schedule(machine, turn_on(machine))
    _say_what_is_next(machine, answers, hosted, in_folder)
    if left:
        say("\nStill to do:")
        for command in dict.fromkeys(left):
            say_verbatim(f"  {command}")
    return int(bool(left))


def _make_game(machine: Machine, answers: Answers) -> Hosted:
    key = next(own_keys(machine, None), None) or make_key(machine)
    players = list(answers.file.players)
    if answers.host:
        players[0] = replace(players[0], key=key.line)
    file = replace(answers.file, players=tuple(players), page=answers.page.address)
    hosted = new_game(machine, plan_of(file), answers.folder)
    if answers.mailbox and answers.mailbox.secret is not None:
        store_account(machine.home, answers.mailbox.account)
    if answers.host:
        join(machine, hosted.folder)
    return hosted


def _send(machine: Machine, answers: Answers, hosted: Hosted) -> None:
    if answers.git and (error := host_on(machine, hosted.folder, answers.git)):
        raise error
    if answers.mailbox and answers.mailbox.secret is not None:
        with _logged_in(answers.mailbox):
            context = after_sync(sync(machine, hosted.folder)).errand
        for sentence in (*context.notes, *context.sent):
            say(sentence)
        if context.errors:
            raise context.errors[0]


@contextmanager
def _logged_in(mailbox: Mailbox) -> Iterator[None]:
    """So that a password which was just typed is not asked for again."""
    variable = TOKEN_VARIABLE if mailbox.account.oauth else PASSWORD_VARIABLE
    before = os.environ.get(variable)
    os.environ[variable] = mailbox.secret or ""
    try:
        yield
    finally:
        del os.environ[variable]
        if before is not None:
            os.environ[variable] = before


@contextmanager
def _step(left: list[str], command: str) -> Iterator[None]:
    """If the step fails or is interrupted, the command that finishes it is added to `left`."""
    try:
        yield
    except PbemError as error:
        say(str(error))
        left.append(command)
    except KeyboardInterrupt:
        say()
        left.append(command)


def _say_what_is_next(machine: Machine, answers: Answers, hosted: Hosted, in_folder: str) -> None:
    if answers.git:
        say_how_to_clone(hosted, answers.git)
    if not answers.mailbox:
        say()
        report_invitations(hosted.invitations)
    say()
    if not (answers.git or answers.mailbox):
        say_verbatim(f"When moves have come:  pbem advance {in_folder}")
    elif not stored_schedule(machine.home):
        say_verbatim(f"To move the game on, once a day or more:  pbem sync {in_folder}")
    if answers.host:
        say_verbatim(f"To see the table and play:  pbem move {in_folder}")
    say_verbatim(f"Your answers, as a game file:  {nearby(hosted.folder / GAME_FILE)}")
    say(
        "\nBack up your key now, for the game dies with it. Copy this small file to a password "
        "manager or a USB stick, and never into the game's folder:"
    )
    say_verbatim(f"  {hosted.key_file}")
