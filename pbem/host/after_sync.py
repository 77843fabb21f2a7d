"""What follows a sync: a record of how it went, and the notifications that it calls for."""

from collections.abc import Iterable, Iterator

from pbem.host.notify.dispatch import folders_behind, notify
from pbem.host.sync_health import note_sync, note_sync_of_all
from pbem.storage.machine import Machine
from pbem.sync.games import Synced
from pbem.transport import SyncContext


def after_sync(synced: Synced) -> Synced:
    """A notification that fails is among the notes, and is no error of the sync."""
    context = synced.errand
    if synced.carried:
        note_sync(context.machine, context.folder, context.errors)
    # A table must not hear of a turn that it cannot fetch yet.
    is_unsent = synced.sitting and any(
        error.code.startswith(("git-", "command-")) for error in context.errors
    )
    if synced.news and not is_unsent:
        context.notes.extend(notify(context.machine, context.folder))
    return synced


def after_each(machine: Machine, every: Iterable[Synced]) -> Iterator[Synced]:
    """For a sync of all games. One that it passed over as idle may still owe a notification."""
    folders = set()
    for synced in every:
        folders.add(synced.errand.folder)
        yield after_sync(synced)
    note_sync_of_all(machine)
    for folder in folders_behind(machine, but=folders):
        if notes := notify(machine, folder):
            yield Synced(SyncContext(machine, folder, None, notes=notes), carried=True)
