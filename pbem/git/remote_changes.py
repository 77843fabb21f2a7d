"""Saying what others have done to the remote since the referee last pushed to it."""

from collections.abc import Iterator, Mapping

from pbem.engine.model import Model
from pbem.git.commit_files import ATTRIBUTES_FILE, CommitFiles, kind_of, shown
from pbem.git.objects import FOLDER, NewTree, reaches
from pbem.storage.folder import GAME_FILE, REFUSED, TURNS, turn_name


class Published(Model, frozen=True):
    """How the referee last left the remote."""

    url: str
    commit: str
    turn: int
    notices: tuple[str, ...]
    attributes: bytes
    others: frozenset[str]
    """The other names at the top, as `shown`."""


def remote_changes(
    before: Published, at_tip: CommitFiles, files: NewTree, parts: Mapping[str, NewTree]
) -> Iterator[str]:
    """`files` and `parts` are what the top and the game's folders are about to hold."""
    tip = at_tip.commit
    if tip is None:
        yield "The game's branch was gone from the remote; it is made again."
        return
    if tip != before.commit and not reaches(at_tip.git, [tip], before.commit):
        yield "A force-push rewrote the history; the game goes on from the journal."
    own = (GAME_FILE, ATTRIBUTES_FILE)
    for name, entry in at_tip.top.items():
        if name in parts:
            if entry.mode != FOLDER:
                yield f"A push made {name} {kind_of(entry)}; that is undone."
        elif name not in files:
            yield f"A push added {shown('', name)}, {kind_of(entry)}; it is removed."
        elif name not in own and shown("", name) not in before.others:
            yield f"A push added {shown('', name)}, which is no part of the game; it stays."
    had = {"": own, TURNS: tuple(map(turn_name, range(before.turn + 1))), REFUSED: before.notices}
    for part, names in had.items():
        there, wanted = at_tip.part(part), parts.get(part, files)
        for name in sorted({*names, *(there if part else ())}):
            path = shown(part, name)
            if name in wanted and wanted[name] != there.get(name):
                deed = "changed" if name in there else "deleted"
                yield f"A push {deed} {path}; it is put back from the journal."
            elif name not in wanted and name not in names:
                yield f"A push added {path}, {kind_of(there[name])}; it is removed."
