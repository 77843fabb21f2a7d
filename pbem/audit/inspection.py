"""One move, turn or notice in words, with whatever its game's folder can add."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from pbem.audit.folder_audit import revealed_secrets
from pbem.documents.move import Move
from pbem.documents.notice import Notice
from pbem.documents.tree import to_tree
from pbem.documents.turn import Turn
from pbem.engine.drawing import Drawing, Fact, Section
from pbem.errors import PbemError
from pbem.protocol.game import Game, open_game
from pbem.protocol.sealing import open_action, open_reason
from pbem.protocol.secrets import round_key
from pbem.protocol.soundness import check_sound
from pbem.render.report import draw_scores, draw_table
from pbem.render.sentences import local_time, tell_stored
from pbem.rulesets import find_ruleset
from pbem.storage.folder import TURNS, Folder, turn_name
from pbem.storage.keyring import own_keys
from pbem.storage.machine import Machine

Document = Turn | Move | Notice


class Inspection(Struct, frozen=True):
    document: Document
    signer: str | None
    """The key that should have signed it; None without the game's turn 0."""
    signed: bool | None
    drawing: Drawing


def inspect(machine: Machine, document: Document, folders: list[Path]) -> Inspection:
    """`folders` are the places where its game may be."""
    game, folder = _game_of(document, folders)
    signer = _signer(document, game, folder) if game else None
    signed = document.is_signed_by(signer) if signer else None
    checked = {True: "good", False: "BAD", None: "not checked: the game's folder is not here"}
    facts = [
        Fact("game", document.game or document.hash),
        Fact("hash", document.hash),
        Fact("signature", checked[signed]),
    ]
    rest: Drawing = ()
    if isinstance(document, Turn):
        title = f"Turn {document.number}, {local_time(document.time, machine.zone)}"
        rest = _draw_turn(machine, document, game if signed else None)
    elif isinstance(document, Move):
        title = f"A move by {document.seat or 'the referee'}, after turn {document.seen.turn}"
        facts += _move_facts(document, game, folder)
    else:
        title = f"A notice to {document.seat}, after turn {document.turn}"
        facts += [Fact("refuses", document.move), Fact("reason", _reason(machine, document, game))]
    return Inspection(document, signer, signed, (Section(title, tuple(facts)), *rest))


def round_key_file(document: Document) -> bytes:
    """The private key that a reveal gives away, in the form that stock `age` reads."""
    try:
        if isinstance(document, Turn) and document.secret:
            return round_key(bytes.fromhex(document.secret)).file_text()
    except ValueError:
        pass
    raise PbemError("no-reveal", "That file reveals no secret.", "Name a turn that ends a round.")


def _game_of(document: Document, folders: list[Path]) -> tuple[Game | None, Folder]:
    for folder in map(Folder, folders):
        with suppress(PbemError):
            first = folder.first_turn()
            if first.hash == (document.game or document.hash):
                return open_game(first, find_ruleset), folder
    if isinstance(document, Turn) and document.settings:
        return open_game(document, find_ruleset), folder
    return None, folder


def _signer(document: Document, game: Game, folder: Folder) -> str | None:
    if not isinstance(document, Move) or document.seat is None:
        return game.settings.referee
    if document.cosignature:
        return getattr(document.action, "key", None)
    with suppress(PbemError):
        seen = folder.document(TURNS, turn_name(document.seen.turn), Turn)
        if seen.is_signed_by(game.settings.referee) and (holder := seen.holder(document.seat)):
            return holder.key
    return None


def _draw_turn(machine: Machine, turn: Turn, game: Game | None) -> Drawing:
    if game is None:
        return (draw_scores(turn, machine.zone),)
    check_sound(game, turn)
    told = (Fact("", tell_stored(game.ruleset, event, machine.zone)) for event in turn.events)
    happened = (Section("What happened", tuple(told)),) if turn.events else ()
    return (*happened, *draw_table(game, turn), draw_scores(turn, machine.zone))


def _move_facts(move: Move, game: Game | None, folder: Folder) -> list[Fact]:
    if move.action:
        does = " ".join(to_tree(move.action).values())
    elif game and (secret := revealed_secrets(game, folder).get(move.round or 0)):
        try:
            does = game.ruleset.notation.words(open_action(game, move, secret))
        except PbemError as error:
            does = error.message
    else:
        does = f"sealed until round {move.round} is revealed"
    says = [Fact("says", move.say)] if move.say else []
    return [Fact("request", f"{move.request}, answer {move.counter}"), Fact("does", does), *says]


def _reason(machine: Machine, notice: Notice, game: Game | None) -> str:
    for key in own_keys(machine, game.id if game else None):
        with suppress(PbemError):
            reason = open_reason(notice.sealed, key.unlock(machine))
            return f"{reason.message} {reason.hint}"
    return f"only {notice.seat} can read it"
