"""When a request is due: a full deadline, and all that puts one off or brings it forward."""

from datetime import datetime, timedelta

from msgspec import Struct

from pbem.documents.move import Away, Extend, Move, Replace
from pbem.documents.turn import Holder, OpenRequest, Settings

_DAY = timedelta(days=1)


class Clock(Struct, frozen=True):
    """The deadlines of the turn that `move` leads to at `time`."""

    settings: Settings
    time: datetime
    move: Move | None = None
    paused: bool = False

    def due(
        self, earlier: OpenRequest | None, before: Holder, holder: Holder, hurried: bool
    ) -> datetime | None:
        """`earlier` is the same request in the previous turn, and `before` its seat's holder.

        While paused, this is when it would be due if the game went on now.
        """
        if not self.settings.deadline_seconds:
            return None
        full = self.time + timedelta(seconds=self.settings.deadline_seconds)
        was = earlier and earlier.due
        if earlier and earlier.left is not None:
            due = self._changed(self.time + timedelta(seconds=earlier.left), full, before, holder)
        elif was:
            due = self._changed(was, full, before, holder)
        else:
            due = self.time if hurried else full
        if self.paused:
            return due
        due = max(due, holder.away or due)
        return due if due in (was, self.time) else self._at_the_hour(due)

    def _changed(self, due: datetime, full: datetime, before: Holder, holder: Holder) -> datetime:
        move = self.move
        assert move is not None
        action = move.action
        is_replaced = isinstance(action, Replace) and action.seat == before.name
        if is_replaced or (before.absent and not holder.absent):
            return max(due, full)
        if isinstance(action, Extend):
            return max(due, self.time) + timedelta(seconds=action.seconds)
        is_back = isinstance(action, Away) and move.seat == before.name and move.format > 1
        if is_back and before.away and (self.paused or due <= self._at_the_hour(before.away)):
            return min(due, full)
        return due

    def _at_the_hour(self, due: datetime) -> datetime:
        if self.settings.deadline_at is None:
            return due
        hour = due.replace(hour=0, minute=0, second=0) + timedelta(
            minutes=self.settings.deadline_at
        )
        return hour if hour >= due else hour + _DAY
