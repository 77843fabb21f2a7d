"""Reading and making git's objects, with no index, no working tree and no filter."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from pbem.errors import PbemError
from pbem.git.program import Git, as_bytes, as_text

FILE, FOLDER, LINK, SUBMODULE = "100644", "040000", "120000", "160000"

_BATCH_BYTES = 16 * 1024 * 1024
_NOBODY = {
    f"GIT_{who}_{what}": value
    for who in ("AUTHOR", "COMMITTER")
    for what, value in (("NAME", "pbem"), ("EMAIL", "pbem@invalid"))
}


@dataclass(frozen=True)
class Entry:
    """What a name in a commit stands for."""

    mode: str
    id: str
    size: int = field(default=0, compare=False)

    @property
    def is_file(self) -> bool:
        return self.mode.startswith("100")

    def is_file_within(self, max_bytes: int) -> bool:
        return self.is_file and self.size <= max_bytes

    def holds(self, data: bytes) -> bool:
        digest = hashlib.sha1 if len(self.id) == 40 else hashlib.sha256
        return self.is_file and digest(b"blob %d\0%b" % (len(data), data)).hexdigest() == self.id


Listing = Mapping[str, Entry]
NewTree = Mapping[str, "Entry | bytes | NewTree"]
"""A folder to be made, of what git has already, of new files, and of new folders."""


def listing(git: Git, tree: str | None, *, deep: bool = False) -> Listing:
    """The entries of a commit or a folder; with `deep`, all that are under it, by their paths."""
    entries = {}
    lines = git.output("ls-tree", "-zlr" if deep else "-zl", tree) if tree else b""
    for line in as_text(lines).split("\0")[:-1]:
        facts, _, name = line.partition("\t")
        mode, _, object_id, size = facts.split()
        entries[name] = Entry(mode, object_id, int(size) if size.isdecimal() else 0)
    return entries


def read_files(git: Git, files: Listing) -> Iterator[tuple[str, bytes]]:
    """Each name with its bytes, a few at a time. The caller has checked the sizes."""
    batch: dict[str, Entry] = {}
    size = 0
    for name, entry in files.items():
        batch[name], size = entry, size + entry.size
        if size > _BATCH_BYTES:
            yield from _read_batch(git, batch)
            batch, size = {}, 0
    if batch:
        yield from _read_batch(git, batch)


def _read_batch(git: Git, files: Listing) -> Iterator[tuple[str, bytes]]:
    out = git.output("cat-file", "--batch", feed=_lines(entry.id for entry in files.values()))
    place = 0
    for name, entry in files.items():
        start = out.index(b"\n", place) + 1
        yield name, out[start : start + entry.size]
        place = start + entry.size + 1


def files_since(git: Git, tips: Iterable[str], read: Iterable[str], *folders: str) -> Listing:
    """By id, what has ever lain in those folders in commits that `read` does not reach."""
    commits = _lines([*tips, *(f"^{commit}" for commit in read)])
    walk = ("rev-list", "--objects", "--no-object-names", "--full-history", "--sparse")
    ids = git.output(*walk, "--ignore-missing", "--stdin", "--", *folders, feed=commits)
    facts = git.words("cat-file", "--batch-check", feed=ids) if ids else []
    return {
        object_id: Entry(FILE, object_id, int(size))
        for object_id, kind, size in zip(facts[::3], facts[1::3], facts[2::3], strict=True)
        if kind == "blob"
    }


def reaches(git: Git, tips: Iterable[str], commit: str) -> bool:
    """Whether a commit is in the history of one of those tips."""
    commits = _lines([commit, *(f"^{tip}" for tip in tips)])
    ran = git.run("rev-list", "--max-count=1", "--stdin", feed=commits)
    return ran.ok and not ran.out


def commits_beyond(git: Git, tips: Iterable[str], commit: str) -> list[str]:
    """The history of a commit, but for that of those tips."""
    return git.words("rev-list", "--stdin", feed=_lines([commit, *(f"^{tip}" for tip in tips)]))


def paths_changed(git: Git, commits: Iterable[str]) -> list[str]:
    """A merge counts only for what it took from neither side."""
    command = ("diff-tree", "--stdin", "-r", "-z", "-c", "--root", "--name-only", "--no-commit-id")
    return list(filter(None, as_text(git.output(*command, feed=_lines(commits))).split("\0")))


def write_folder(git: Git, tree: NewTree) -> Entry:
    entries = _write_files(git, {n: each for n, each in tree.items() if isinstance(each, bytes)})
    for name, each in tree.items():
        if isinstance(each, Entry):
            entries[name] = each
        elif not isinstance(each, bytes) and each:
            entries[name] = write_folder(git, each)
    kinds = {FOLDER: "tree", SUBMODULE: "commit"}
    lines = (f"{e.mode} {kinds.get(e.mode, 'blob')} {e.id}\t{n}\0" for n, e in entries.items())
    return Entry(FOLDER, git.words("mktree", "-z", feed=as_bytes("".join(lines)))[0])


def _write_files(git: Git, files: Mapping[str, bytes]) -> dict[str, Entry]:
    if not files:
        return {}
    with TemporaryDirectory() as scratch:
        paths = [Path(scratch, str(place)) for place in range(len(files))]
        for path, data in zip(paths, files.values(), strict=True):
            path.write_bytes(data)
        command = ("hash-object", "-w", "--no-filters", "--stdin-paths")
        ids = git.words(*command, feed=_lines(map(str, paths)))
    return {name: Entry(FILE, object_id) for name, object_id in zip(files, ids, strict=True)}


def write_commit(git: Git, tree: NewTree, parents: Sequence[str], message: str) -> str:
    """In the user's name if git knows it. It is not signed: only the files' signatures count."""
    command = ["commit-tree", "--no-gpg-sign", write_folder(git, tree).id]
    command += [word for parent in parents for word in ("-p", parent)]
    for identity in (None, _NOBODY):
        ran = git.run(*command, feed=as_bytes(f"{message}\n"), variables=identity)
        if ran.ok:
            return ran.text
    raise PbemError("git-failed", f"git cannot commit: {ran.complaint}.", "Mend that, and sync.")


def _lines(words: Iterable[str]) -> bytes:
    return as_bytes("".join(f"{word}\n" for word in words))
