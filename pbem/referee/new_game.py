"""Making a game: from a game file or a preset to a folder with a signed turn 0."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.crypto.keys import PrivateKey
from pbem.documents.addresses import read_address
from pbem.documents.game_file import MAX_TITLE, GameFile, Player, checked_name
from pbem.documents.tree import to_tree
from pbem.documents.turn import Holder, Settings
from pbem.documents.writer import dump_tree
from pbem.engine.model import Seat
from pbem.errors import PbemError
from pbem.protocol import secrets
from pbem.protocol.game import Game, check_new_holder, checked_page, first_turn, open_game
from pbem.referee.folder_repair import OWN_FILES
from pbem.referee.pace import read_absent_after, read_at_once, read_deadline
from pbem.referee.plan import Plan, not_in_format_1
from pbem.rulesets import find_ruleset
from pbem.storage.archive import open_archive
from pbem.storage.files import cannot, make_folder, read_named
from pbem.storage.folder import GAME_FILE, MOVES, TURNS, Folder
from pbem.storage.keyring import public_key_from, usual_key
from pbem.storage.machine import Machine

Format = Literal[1, 2]

USUAL_FORMAT: Format = 2


class Hosted(Struct, frozen=True):
    game: Game
    folder: Path
    key_file: Path
    invitations: dict[Seat, str]
    advice: tuple[str, ...]


def new_game(
    machine: Machine,
    plan: Plan,
    path: Path,
    changes: GameFile | None = None,
    *,
    format: Format = USUAL_FORMAT,
) -> Hosted:
    """Write turn 0. `changes` adds its players to the plan's, and overrides what else it sets."""
    folder, source = Folder(path.resolve()), Path(plan.written.source)
    _check_unused(folder, source)
    own = usual_key(machine)
    if folder.contains(own.path) or folder.contains(machine.home.path):
        raise PbemError(
            "key-in-game",
            f"Everything in {path} will be public, and your key or pbem's own files are in it.",
            "Name another folder for the game.",
        )
    plan = replace(plan, file=_changed(plan.file, changes))
    if format == 1:
        plan = plan.in_format_1()
    file = plan.file
    referee, nonce = own.unlock(machine), machine.entropy(secrets.NONCE_BYTES).hex()
    settings = _with_pace(machine, plan, _settings(plan, referee, nonce), format)
    holders = _holders(plan, referee, settings, len(plan.written.tree.get("players", ())))
    first = first_turn(settings, holders, machine.now(), format).signed_by(referee)
    game = open_game(first, find_ruleset)

    as_written = file == plan.written.typed(GameFile)
    game_file = read_named(source, 1 << 20) if as_written else _spelled_out(file, holders)
    make_folder(folder.path / MOVES)
    with (
        open_archive(machine.home.journal(game.id), exclusive=True) as journal,
        journal.transaction(),
    ):
        journal.add(first, first.file_bytes())
        OWN_FILES.set(journal, GAME_FILE, game_file)
    machine.home.pin(folder.path, game.id)
    machine.home.use_key(game.id, own.path)
    folder.write_turn(0, first.file_bytes())
    folder.write("", GAME_FILE, game_file)
    invited = (holder.name for holder in holders if holder.status == "invited")
    codes = {seat: secrets.invitation_code(referee, nonce, seat, 0) for seat in invited}
    advice = tuple(plan.ruleset.course.advice(game.options, len(holders)))
    if first.holder_of_key(settings.referee):
        advice += tuple(plan.ruleset.course.host_plays(game.options))
    return Hosted(game, folder.path, own.path, codes, advice)


def _check_unused(folder: Folder, source: Path) -> None:
    """The folder may hold the game file itself, and a repository that is not yet in use."""
    try:
        there = {path.name for path in folder.path.iterdir()} if folder.path.exists() else set()
    except OSError as error:
        raise cannot("use", folder.path, error) from None
    own_file = GAME_FILE in there and source.resolve() == folder.path / GAME_FILE
    if folder.names(TURNS) or (GAME_FILE in there and not own_file):
        raise PbemError("exists", f"{folder.path} holds a game already.", "Name a new folder.")


def _changed(file: GameFile, changes: GameFile | None) -> GameFile:
    if changes is None:
        return file
    return replace(
        file,
        name=changes.name or file.name,
        players=(*file.players, *changes.players),
        options={**file.options, **changes.options},
        deadline=changes.deadline or file.deadline,
        email=changes.email or file.email,
        at_once=changes.at_once or file.at_once,
        page=changes.page or file.page,
        absent_after=changes.absent_after or file.absent_after,
    )


def _settings(plan: Plan, referee: PrivateKey, nonce: str) -> Settings:
    file, ruleset = plan.file, plan.ruleset
    if not file.players:
        raise PbemError(
            "no-players",
            "The game has no players.",
            "Give --player NAME[=KEY.pub] once a seat, or list `players:` in a game file.",
        )
    options = plan.options(len(file.players))
    with plan.at("name"):
        name = checked_name(file.name or ruleset.title, MAX_TITLE)
    with plan.at("email"):
        email = read_address(file.email) if file.email else None
    rounds = range(1, ruleset.course.rounds(options) + 1)
    keys = (secrets.round_key(secrets.round_secret(referee, nonce, number)) for number in rounds)
    return Settings(
        name=name,
        game=ruleset.name,
        revision=ruleset.revision,
        options=to_tree(options),
        email=email,
        referee=referee.public.line,
        nonce=nonce,
        round_keys=tuple(key.public.line for key in keys),
    )


def _with_pace(machine: Machine, plan: Plan, settings: Settings, format: Format) -> Settings:
    file = plan.file
    with plan.at("deadline"):
        seconds, hour = read_deadline(file.deadline, machine.now(), machine.zone)
        if format == 1 and hour is not None:
            raise not_in_format_1("fixed hour for its deadlines")
    settings = replace(settings, deadline_seconds=seconds, deadline_at=hour)
    if format == 1:
        for name in ("at_once", "page", "absent_after"):
            with plan.at(name):
                if getattr(file, name) is not None:
                    raise not_in_format_1(f"`{name}`")
        return settings
    with plan.at("at_once"):
        at_once = read_at_once(file.at_once, len(settings.round_keys))
    with plan.at("absent_after"):
        absent_after = read_absent_after(file.absent_after)
    with plan.at("page"):
        page = checked_page(file.page.strip()) if file.page else None
    return replace(settings, at_once=at_once, absent_after=absent_after, page=page)


def _holders(plan: Plan, referee: PrivateKey, settings: Settings, in_file: int) -> list[Holder]:
    holders: list[Holder] = []
    for place, player in enumerate(plan.file.players):
        base = Path(plan.written.source).parent if place < in_file else Path()
        with plan.at("players", place):
            holder = _holder(player, base, referee, settings)
            check_new_holder(holder, holders)
        holders.append(holder)
    return holders


def _holder(player: Player, base: Path, referee: PrivateKey, settings: Settings) -> Holder:
    name = checked_name(player.name)
    if player.guest and (player.key or not player.email or not settings.email):
        raise PbemError(
            "bad-guest",
            f"The guest {name} needs an `email` and no `key`, and the game an `email` too.",
            "Add the addresses, or drop `guest`.",
        )
    if player.guest:
        key = secrets.guest_key(referee, settings.nonce, name).public
    elif player.key:
        key = public_key_from(player.key, base)
    else:
        key = secrets.invitation_key(
            secrets.invitation_code(referee, settings.nonce, name, 0)
        ).public
    return Holder(
        name=name,
        key=key.line,
        status="listed" if player.guest or player.key else "invited",
        guest=player.guest,
        email=read_address(player.email) if player.email else None,
    )


def _spelled_out(file: GameFile, holders: Sequence[Holder]) -> bytes:
    """A game file that would make the same game, with keys in place of their paths."""
    pairs = zip(file.players, holders, strict=True)
    players = tuple(replace(player, key=player.key and holder.key) for player, holder in pairs)
    return dump_tree(to_tree(replace(file, players=players)))
