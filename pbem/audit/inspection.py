"""One move, turn or notice in words, with whatever its game's folder can add."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from pbem.audit.folder_audit import revealed_secrets
from pbem.documents.bundle import Document
from pbem.documents.move import Move
from pbem.documents.notice import Notice
from pbem.documents.parts import is_whole
from pbem.documents.tree import to_tree
from pbem.documents.turn import Turn
from pbem.engine.drawing import Drawing, Fact, Section
from pbem.engine.words import listed
from pbem.errors import PbemError
from pbem.protocol.game import Game, open_game
from pbem.protocol.queues import open_queue, queue_words
from pbem.protocol.sealing import open_action, open_body, open_reason
from pbem.protocol.secrets import round_key
from pbem.protocol.soundness import check_sound
from pbem.render.direction import isolated
from pbem.render.round_view import draw_table
from pbem.render.scores import draw_scores
from pbem.render.sentences import local_time, tell_stored
from pbem.rulesets import find_ruleset
from pbem.storage.folder import TURNS, Folder, turn_name
from pbem.storage.keyring import own_keys
from pbem.storage.machine import Machine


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
        facts += _turn_facts(document)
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


def _turn_facts(turn: Turn) -> list[Fact]:
    facts = [Fact("round", str(turn.own_round))] if turn.own_round else []
    for playing in turn.rounds or ():
        queued = [
            isolated(seat) for seat, each in (playing.queues or {}).items() if not each.stopped
        ]
        queues = f"; queues by {listed(queued)}" if queued else ""
        facts.append(Fact("in play", f"round {playing.round}, as of turn {playing.turn}{queues}"))
    if turn.keepers:
        facts.append(
            Fact("secrets", f"kept by {listed([isolated(seat) for seat in turn.keepers])}")
        )
    if not is_whole(turn):
        facts.append(Fact("copy", "it leaves out some sealed parts, which the signature allows"))
    return facts


def _draw_turn(machine: Machine, turn: Turn, game: Game | None) -> Drawing:
    if game is None:
        return (draw_scores(turn, machine.zone),)
    check_sound(game, turn)
    told = (Fact("", tell_stored(game.ruleset, event, machine.zone)) for event in turn.events)
    happened = (Section("What happened", tuple(told)),) if turn.events else ()
    return (*happened, *draw_table(game, turn), draw_scores(turn, machine.zone))


def _move_facts(move: Move, game: Game | None, folder: Folder) -> list[Fact]:
    if move.is_counted:
        facts = [Fact("topic", f"{move.request}, number {move.counter}")]
    else:
        facts = [Fact("request", f"{move.request}, answer {move.counter}")]
    if move.round:
        facts.append(Fact("round", str(move.round)))
    facts.append(Fact("does", _deed(move, game, folder)))
    if move.say:
        facts.append(Fact("says", isolated(move.say)))
    return facts


def _deed(move: Move, game: Game | None, folder: Folder) -> str:
    if move.action:
        parts = to_tree(move.action)
        return " ".join(isolated(word) for name, word in parts.items() if name != "carried")
    if move.lacks_body:
        return "not known: this copy lacks the sealed part, or it was changed"
    secret = revealed_secrets(game, folder).get(move.round or 0) if game else None
    if not (game and secret):
        sealed = f"sealed until round {move.round} is revealed"
        return f"a queue, {sealed}" if move.is_queue else sealed
    try:
        if move.is_queue:
            return "queue " + "; ".join(queue_words(game, open_queue(game, move, secret)))
        words = game.ruleset.notation.words(open_action(game, move, secret))
        if open_body(move, secret).keep:
            return f"{words}; the rest is sealed for its player's own key"
    except PbemError as error:
        return error.message
    return words


def _reason(machine: Machine, notice: Notice, game: Game | None) -> str:
    for key in own_keys(machine, game.id if game else None):
        with suppress(PbemError):
            reason = open_reason(notice.sealed, key.unlock(machine))
            return f"{reason.message} {reason.hint}"
    return f"only {notice.seat} can read it"
