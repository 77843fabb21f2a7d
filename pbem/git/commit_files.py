"""A game folder as one commit has it. Anyone may have put anything there."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pbem.documents.loader import too_large
from pbem.documents.signed import S, read_signed
from pbem.errors import PbemError, quoted
from pbem.git.objects import FOLDER, LINK, SUBMODULE, Entry, Listing, listing, read_files
from pbem.git.program import Git

ATTRIBUTES_FILE = ".gitattributes"
ATTRIBUTES = b"# Keep every file byte for byte, on every system.\n* -text\n"

_KINDS = {FOLDER: "a folder", LINK: "a symbolic link", SUBMODULE: "a submodule"}


@dataclass(frozen=True)
class CommitFiles:
    git: Git
    commit: str | None
    _parts: dict[str, Listing] = field(default_factory=dict)

    @property
    def top(self) -> Listing:
        return self.part("")

    def part(self, name: str) -> Listing:
        """What is in turns/, moves/ or refused/; nothing, if that is not a folder."""
        if name not in self._parts:
            tree = self.commit
            if name:
                entry = self.top.get(name)
                tree = entry.id if entry and entry.mode == FOLDER else None
            self._parts[name] = listing(self.git, tree)
        return self._parts[name]


def documents(
    git: Git, part: str, entries: Listing, model: type[S]
) -> Iterator[tuple[str, bytes, S | PbemError]]:
    """Each name, its bytes, and its document or why it is none. No signature is checked."""
    files = {}
    for name, entry in entries.items():
        if entry.is_file_within(model.MAX_BYTES):
            files[name] = entry
        elif entry.is_file:
            yield name, b"", too_large(shown(part, name), model.MAX_BYTES)
        else:
            yield name, b"", PbemError("not-a-file", f"{shown(part, name)} is {kind_of(entry)}.")
    for name, data in read_files(git, files):
        try:
            yield name, data, read_signed(data, shown(part, name), model)
        except PbemError as error:
            yield name, data, error


def kind_of(entry: Entry) -> str:
    return _KINDS.get(entry.mode, "a file")


def shown(part: str, name: str) -> str:
    """A path for a message, in quotes if it is strange."""
    path = f"{part}/{name}".lstrip("/")
    return path if path.isprintable() and len(path) <= 60 else quoted(path, 60)
