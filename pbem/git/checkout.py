"""Moving the user's branch and index up to the remote's tip, so that plain git finds them sane."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from pbem.documents.loader import MAX_BYTES
from pbem.errors import PbemError
from pbem.git.objects import (
    Entry,
    Listing,
    commits_beyond,
    listing,
    paths_changed,
    reaches,
    read_files,
)
from pbem.git.program import Git, as_bytes, as_text
from pbem.git.remote import HEADS, Remote
from pbem.storage.files import make_folder, read_shared, write_whole
from pbem.storage.folder import GAME_FILE

# Any other file that a player pushes might be run, or be taken for a rule or a key of the user's.
_READING_MATTER = re.compile(r"(\w[\w -]*/){0,3}\w[\w .-]*\.(md|txt)", re.ASCII)
_MAX_BROUGHT = 100


def head_of(git: Git) -> str | None:
    return git.ask("rev-parse", "--quiet", "--verify", "HEAD")


def follow_tip(remote: Remote, own: Collection[str]) -> None:
    """Do nothing if the user has commits of other files, is merging, or is on another branch.

    `own` are the names at the top whose files the caller has put in the folder already.
    """
    git, tip, head = remote.git, remote.tip, head_of(remote.git)
    if tip is None or tip == head or not _may_move(remote, head, own):
        return
    old, new, staged = listing(git, head, deep=True), listing(git, tip, deep=True), _index(git)
    changes = {
        path: new.get(path)
        for path in sorted({*old, *new, *staged})
        if staged.get(path) != new.get(path)
        and (path.partition("/")[0] in own or staged.get(path) == old.get(path))
    }
    gone = Entry("0", "0" * len(tip))
    lines = (f"{(e or gone).mode} {(e or gone).id}\t{path}\0" for path, e in changes.items())
    git.output("update-index", "-z", "--index-info", feed=as_bytes("".join(lines)))
    others = [path for path in changes if path.partition("/")[0] not in own]
    readable = [path for path in others if path == GAME_FILE or _READING_MATTER.fullmatch(path)]
    untouched = [path for path in readable[:_MAX_BROUGHT] if _is_as(git, path, old.get(path))]
    _bring(git, {p: new[p] for p in untouched if p in new and new[p].is_file_within(MAX_BYTES)})
    # After a force-push, the file in the folder may be the last copy.
    if head and (removed := set(untouched) - set(new)) and reaches(git, [tip], head):
        for path in removed:
            (git.folder / path).unlink(missing_ok=True)
    if head is None:
        git.output("symbolic-ref", "HEAD", HEADS + remote.branch)
        git.output("config", f"branch.{remote.branch}.remote", remote.name)
        git.output("config", f"branch.{remote.branch}.merge", HEADS + remote.branch)
    git.output("update-ref", "-m", "pbem sync", "HEAD", tip, head or "")


def _may_move(remote: Remote, head: str | None, own: Collection[str]) -> bool:
    git = remote.git
    if head is None:
        return not git.ask("for-each-ref", "--count=1", HEADS)
    return (
        remote.upstream == remote.branch
        and not git.ask("rev-parse", "--quiet", "--verify", "MERGE_HEAD")
        and _is_superseded(git, commits_beyond(git, remote.tips_seen(), head), own)
    )


def _is_superseded(git: Git, commits: list[str], own: Collection[str]) -> bool:
    """There are none, or they hold nothing but the game's files, which sync has sent itself."""
    paths = paths_changed(git, commits) if commits else []
    return not commits or (bool(paths) and all(path.partition("/")[0] in own for path in paths))


def _index(git: Git) -> Listing:
    lines = as_text(git.output("ls-files", "--stage", "-z")).split("\0")[:-1]
    pairs = (line.partition("\t") for line in lines)
    return {path: Entry(facts.split()[0], facts.split()[1]) for facts, _, path in pairs}


def _is_as(git: Git, path: str, entry: Entry | None) -> bool:
    """The user has not changed or made that file, and no link leads to it."""
    file = git.folder / path
    if any((git.folder / part).is_symlink() for part in (Path(path), *Path(path).parents)):
        return False
    if entry is None:
        return not file.exists()
    with suppress(PbemError):
        data = read_shared(file, MAX_BYTES, path)
        return entry.holds(data) or entry.holds(data.replace(b"\r\n", b"\n"))
    return False


def _bring(git: Git, files: Listing) -> None:
    for path, data in read_files(git, files):
        # A name that this file system cannot hold is no reason to stop.
        with suppress(PbemError):
            make_folder((git.folder / path).parent)
            write_whole(git.folder / path, data)
