"""A seat as the page holds it: what the device remembers, and the key that goes with it."""

from datetime import UTC, datetime
from functools import cached_property
from os import urandom

from pbem.client.device import Device
from pbem.client.seat import SeatClient
from pbem.crypto.keys import PrivateKey
from pbem.documents.move import NewKey
from pbem.page.app.screens import KeyState
from pbem.storage.library import library_for


class Seat:
    """It lasts for one call. `seeds` are those of all the player's own keys, the newest last."""

    def __init__(self, device: Device, seeds: list[bytes]) -> None:
        self.device, self.now = device, datetime.now(UTC)
        keys = [PrivateKey(seed) for seed in seeds]
        holding = (key for key in keys if key.public.line == device.holder.key)
        self.key = next(holding, keys[-1] if keys else None)

    @cached_property
    def client(self) -> SeatClient:
        """Raises PbemError if no key here holds the seat."""
        library = library_for(self.device.game.ruleset.name, files=False)
        return self.device.client(self.key, library, self.now, urandom)

    @property
    def key_state(self) -> KeyState:
        device = self.device
        if device.holder.status == "invited" and device.memory.code:
            return "invited"
        if device.seat_key(self.key) is None:
            return "unlinked" if device.holder.guest else "missing"
        pending = (sent.move().action for sent in device.pending() if sent.request == "key")
        if any(isinstance(action, NewKey) for action in pending):
            return "changing"
        return "guest" if device.holder.guest else "own"


def seat_name(game: str, position: int) -> str:
    """What the page stores a seat under."""
    return f"{game} {position}"
