"""The referee puts the game folder back as the journal has it, and says what had happened."""

from collections.abc import Iterator
from dataclasses import dataclass

from pbem.actions.survey import Stranger, Survey, forks
from pbem.documents.loader import MOST_WRITTEN_BYTES
from pbem.documents.text import decode
from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.protocol.game import Game
from pbem.storage.archive import Archive
from pbem.storage.folder import GAME_FILE, MOVES, REFUSED, TURNS, Folder, number_in_name, turn_name
from pbem.storage.home import Home


@dataclass(frozen=True)
class Upkeep:
    game: Game
    folder: Folder
    journal: Archive
    home: Home

    def restore(self, *, adopt: bool) -> list[str]:
        """With `adopt`, the journal takes in the referee's own turns even across a gap."""
        repairs = []
        for part in (TURNS, MOVES, REFUSED):
            if self.folder.is_obstructed(part):
                self._set_aside("", part)
                repairs.append(f"{part} was a link or a file; it is a folder again.")
        self.folder.sweep(TURNS)
        self.folder.sweep(REFUSED)
        with self.journal.together():
            repairs += self._restore_turns(adopt)
            repairs += self._restore_game_file()
        return repairs

    def _restore_turns(self, adopt: bool) -> Iterator[str]:
        survey, adopted = Survey(self.game, self.folder, self.journal), []
        for stranger in survey.strangers():
            if self._adopts(stranger, adopt):
                adopted.append(stranger.name)
            else:
                yield self._put_right(stranger)
        if adopted:
            yield f"The journal took in your turns from {adopted[0]} to {adopted[-1]}."
        for number in range((self.journal.newest_number() or 0) + 1):
            if not survey.has(turn_name(number)) and (file := self.journal.file_of(number)):
                self.folder.write_turn(number, file)
                yield f"{TURNS}/{turn_name(number)} was missing; it is put back from the journal."
        survey.remember()

    def _adopts(self, stranger: Stranger, across_gaps: bool) -> bool:
        """A turn signed on another machine goes into the journal, or the chain would fork."""
        turn = stranger.turn
        if not isinstance(turn, Turn) or forks(self.journal, turn):
            return False
        newest = self.journal.newest_number() or 0
        if turn.number > newest + 1 and not across_gaps:
            raise PbemError(
                "needs-adopt",
                f"The folder has your turn {turn.number}, but the journal here ends at {newest}.",
                "If you have refereed elsewhere since, run `pbem advance --adopt`.",
            )
        self.journal.add(turn, stranger.file)
        return number_in_name(stranger.name) in (None, turn.number)

    def _put_right(self, stranger: Stranger) -> str:
        self._set_aside(TURNS, stranger.name)
        number = number_in_name(stranger.name) or 0
        file = self.journal.file_of(number) if stranger.name == turn_name(number) else None
        if file is None:
            return f"{TURNS}/{stranger.name} is no turn of this chain; it is set aside."
        self.folder.write_turn(number, file)
        return f"{TURNS}/{stranger.name} had been changed; it is put back from the journal."

    def _restore_game_file(self) -> Iterator[str]:
        """Nothing reads game.yaml after turn 0, but people do, so it must not mislead them."""
        written = self.journal.note("file", GAME_FILE, bytes)
        try:
            found = self.folder.read("", GAME_FILE, MOST_WRITTEN_BYTES)
            if written is None:
                self.journal.set_note("file", GAME_FILE, written := found)
            if decode(found, GAME_FILE).strip() == decode(written, GAME_FILE).strip():
                return
        except PbemError:
            if written is None:
                return
        self._set_aside("", GAME_FILE)
        self.folder.write("", GAME_FILE, written)
        yield f"{GAME_FILE} had been changed; it is put back. Only turn 0 holds the settings."

    def _set_aside(self, part: str, name: str) -> None:
        self.home.set_aside(self.game.id, self.folder.path / part / name)
