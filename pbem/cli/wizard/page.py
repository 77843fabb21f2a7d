"""Asking where the page for phones is, or is to be published."""

from dataclasses import dataclass

from pbem.cli.output import say
from pbem.cli.wizard.prompts import ask, choose
from pbem.protocol.game import checked_page
from pbem.storage.machine import Machine


@dataclass(frozen=True)
class PageChoice:
    address: str | None = None


def ask_page(machine: Machine) -> PageChoice:
    say("On the page, friends play by tapping cards. Without it, they reply to your mails.")
    choices = {"none": "play by mail alone", "address": "use a page that is published already"}
    if choose("Page", choices) == "none":
        return PageChoice()
    return PageChoice(ask("The page's address", checked_page))
