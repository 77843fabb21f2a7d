"""The user's key files: making one, finding the right one, and unlocking it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from pbem.crypto.keys import KeyFile, PrivateKey, PublicKey, read_key_file, read_public_key
from pbem.documents.loader import MAX_WRITTEN_BYTES
from pbem.documents.text import decode
from pbem.errors import PbemError
from pbem.storage.files import cannot, make_folder, read_named, write_new
from pbem.storage.folder import enclosing_game_folder
from pbem.storage.machine import Machine


class OwnKey(Struct, frozen=True):
    """One of the user's keys, not yet unlocked."""

    path: Path
    file: KeyFile

    @property
    def line(self) -> str:
        return self.file.public.line

    def unlock(self, machine: Machine) -> PrivateKey:
        if self.line not in machine.unlocked:
            passphrase = machine.passphrase(self.path) if self.file.locked else None
            with _naming(self.path):
                machine.unlocked[self.line] = self.file.unlock(passphrase)
        return machine.unlocked[self.line]


def make_key(machine: Machine, path: Path | None = None, passphrase: bytes = b"") -> OwnKey:
    """Write a new key and its .pub file. It never overwrites either."""
    path = path or make_folder(machine.home.path, private=True) / machine.home.own_key.name
    public_path = public_half(path)
    if folder := enclosing_game_folder(path):
        raise PbemError(
            "key-in-game",
            f"Everything in the game folder {folder} is public, so a key must not go there.",
            "Run `pbem keygen` with no file, or name one elsewhere.",
        )
    for taken in (path, public_path):
        if taken.exists() or taken.is_symlink():
            message = f"{taken} exists already, and is left as it is."
            raise PbemError("exists", message, "Use that key, or name another file.")
    key = PrivateKey(machine.entropy(32))
    try:
        make_folder(path.parent, private=True)
        write_new(path, key.file_text(passphrase), private=True)
        write_new(public_path, f"{key.public.line} pbem\n".encode())
    except OSError as error:
        raise cannot("write", path, error) from None
    machine.home.use_key(None, path)
    return own_key(path)


def public_half(path: Path) -> Path:
    return Path(f"{path}.pub")


def own_key(path: Path) -> OwnKey:
    text = decode(read_named(path, MAX_WRITTEN_BYTES), str(path))
    with _naming(path):
        return OwnKey(path, read_key_file(text))


def public_key_from(text: str, base: Path = Path()) -> PublicKey:
    """A public key given as its own line, or as the path of its file, relative to `base`."""
    if text.lstrip().startswith(("ssh-", "ecdsa-", "sk-", "-----")) and " " in text.strip():
        return read_public_key(text)
    path = base / Path(text).expanduser()
    line = decode(read_named(path, MAX_WRITTEN_BYTES), str(path))
    with _naming(path):
        return read_public_key(line)


def own_keys(machine: Machine, game_id: str | None) -> Iterator[OwnKey]:
    """The key that the user named, or else all that they may mean, the likeliest first."""
    if machine.key_file:
        yield own_key(machine.key_file)
        return
    home = machine.home
    used = home.keys_used(game_id) if game_id else []
    for path in dict.fromkeys((*used, home.own_key.resolve(), *home.keys_used(None))):
        if path.is_file():
            yield own_key(path)


def key_among(machine: Machine, game_id: str, lines: Collection[str]) -> OwnKey | None:
    """The user's key, if it is one of those."""
    return next((key for key in own_keys(machine, game_id) if key.line in lines), None)


def usual_key(machine: Machine, game_id: str | None = None) -> OwnKey:
    for key in own_keys(machine, game_id):
        return key
    raise PbemError(
        "no-key", "You have no key yet.", "Run `pbem keygen`, or name an SSH key with --key FILE."
    )


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except PbemError as error:
        raise PbemError(error.code, f"{path}: {error.message}", error.hint) from None
