"""A lock between processes, which dies with its holder."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pbem.storage import archive
from pbem.storage.files import cannot


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for the lock as long as for a journal's, and hold it."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        try:
            held.enter_context(FileLock(path, timeout=archive.LOCK_PATIENCE_SECONDS))
        except Timeout:
            raise archive.busy() from None
        except OSError as error:
            raise cannot("lock", path, error) from None
        yield
