"""The Python API: the names that every later release keeps. docs/compatibility.md shows its use."""

from pbem.actions.advancing import advance
from pbem.actions.auditing import audit
from pbem.actions.deciding import end, extend, replace_seat, skip
from pbem.actions.hosting import new_game
from pbem.actions.planning import read_plan
from pbem.actions.playing import bot_move, join, move
from pbem.actions.showing import show
from pbem.actions.status import status
from pbem.actions.syncing import sync, sync_all
from pbem.errors import PbemError, UsageError
from pbem.storage.home import Home
from pbem.storage.keyring import make_key, public_key_from
from pbem.storage.machine import Machine, this_machine

__all__ = [
    "Home",
    "Machine",
    "PbemError",
    "UsageError",
    "advance",
    "audit",
    "bot_move",
    "end",
    "extend",
    "join",
    "make_key",
    "move",
    "new_game",
    "public_key_from",
    "read_plan",
    "replace_seat",
    "show",
    "skip",
    "status",
    "sync",
    "sync_all",
    "this_machine",
]
