"""What game is wanted: a game file or a preset, and options as they are typed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import fields, replace

from pbem.documents.game_file import GameFile
from pbem.documents.loader import Written
from pbem.documents.typed import under
from pbem.engine.ruleset import AnyRuleset
from pbem.errors import PbemError, UsageError, quoted
from pbem.protocol.game import settled_options
from pbem.rulesets import find_ruleset
from pbem.storage.library import game_file_path, read_written, shipped


class Plan(Struct, frozen=True):
    """A game file or preset, read and checked as far as it can be without keys."""

    file: GameFile
    written: Written
    ruleset: AnyRuleset

    def options(self, players: int) -> Any:
        """The options, settled for that many players."""
        try:
            return settled_options(self.ruleset, self.file.options, players)
        except PbemError:
            # The file is to blame only if it fails without the options that were typed.
            with self.at("options"):
                settled_options(self.ruleset, self.written.typed(GameFile).options, players)
            raise

    def in_format_1(self) -> "Plan":
        """With the game's first revision. A preset loses the options that came later."""
        first = find_ruleset(self.file.game, 1)
        later = _option_names(self.ruleset) - _option_names(first)
        is_preset = Path(self.written.source).parent == shipped("games")
        written = self.written.typed(GameFile).options
        preset = written if is_preset else {}
        options = {
            name: value
            for name, value in self.file.options.items()
            if not (name in later and preset.get(name) == value)
        }
        for name in sorted(later & set(options)):
            is_typed = written.get(name) != options[name]
            with nullcontext() if is_typed else self.at("options", name):
                raise not_in_format_1(f"option `{name}`")
        return Plan(replace(self.file, options=options), self.written, first)

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """An error inside is about that place in the file, if the file has it."""
        try:
            yield
        except PbemError as error:
            if place[:2] not in self.written.lines or error.code == "player-count":
                raise
            with self.written.located():
                raise under(error, *place) from None


def not_in_format_1(what: str) -> PbemError:
    message = f"A game of format 1 has no {what}."
    return PbemError("old-format", message, "Leave that out, or leave out --format 1.")


def _option_names(ruleset: AnyRuleset) -> set[str]:
    return {field.encode_name for field in fields(ruleset.models.options)}


def read_plan(name: str) -> Plan:
    """`name` is the path of a game file, or a preset."""
    written = read_written(game_file_path(name))
    file = written.typed(GameFile)
    try:
        return Plan(file, written, find_ruleset(file.game))
    except PbemError as error:
        with written.located():
            raise under(error, "game") from None


def read_options(typed: Sequence[str] | None) -> dict[str, str]:
    """Each is NAME=VALUE, or NAME: VALUE as in a game file."""
    options = {}
    for text in typed or ():
        name, _, value = text.partition("=" if "=" in text else ":")
        if not value.strip():
            raise UsageError(f"The option {quoted(text)} has no value.", "Write it as NAME=VALUE.")
        options[name.strip().lower().replace("-", "_")] = value.strip()
    return options
