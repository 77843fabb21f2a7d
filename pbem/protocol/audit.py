"""The audit: every turn is checked in one fixed order, and every revealed round is replayed.

For each turn: it is readable; it is this game's; the referee signed it; its number is the next;
it follows the turn before; its move is authentic and admissible; and, given the round's secret,
it is exactly what `step` makes. Without the secret, its public parts are checked all the same.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from pbem.crypto.keys import PublicKey, read_public_key
from pbem.documents.move import Move
from pbem.documents.parts import merged
from pbem.documents.tree import Tree
from pbem.documents.turn import Turn
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import AnyState
from pbem.errors import PbemError
from pbem.protocol import remarks
from pbem.protocol.admission import admit, check_signature
from pbem.protocol.automatic import check_order
from pbem.protocol.chain import UNREADABLE, check_follows, check_seen, revealed_secret
from pbem.protocol.comparison import TellEvent, compare
from pbem.protocol.game import Game
from pbem.protocol.queues import Queue, queue_words
from pbem.protocol.refusals import SealedRefusal
from pbem.protocol.remarks import Remark
from pbem.protocol.rounds import next_leader, round_of, still_needed
from pbem.protocol.soundness import making_sense
from pbem.protocol.step import Step, step
from pbem.protocol.unrevealed import check_in_public

OnTurn = Callable[[Turn, AnyState | None], None]
"""Is handed each sound turn, with the whole round behind it if that could be replayed."""


class Finding(Model, frozen=True):
    turn: int
    code: str
    message: str
    signer: str | None = None
    """The fingerprint of the key that signed the fault: the referee's, or a keeper's."""


class Disclosure(Model, frozen=True):
    turn: int
    text: str


class RoundReport(Model, frozen=True):
    round: int
    replayed: bool = False
    scores: dict[Seat, int] | None = None
    rule: Tree = None
    disclosed: tuple[Disclosure, ...] = ()


class Audit(Model, frozen=True):
    ok: bool
    complete: bool
    turns: int
    """How many turns were found sound, turn 0 included."""
    rounds: tuple[RoundReport, ...]
    finding: Finding | None
    remarks: tuple[Remark, ...] = ()


class Filed(Struct, frozen=True):
    """A file that stands in the chain under `number`: what `read_turn` made of it."""

    number: int
    source: str
    turn: Turn | PbemError


def blame(referee: PublicKey, number: int, error: PbemError) -> Finding:
    """The finding for a fault that bears the referee's signature."""
    message = f"The referee ({referee.fingerprint}) signed turn {number}. {error.message}"
    return Finding(number, error.code, message, referee.fingerprint)


def mishap(number: int, error: PbemError) -> Finding:
    """The finding for a fault that anyone with the folder could have caused."""
    message = (
        f"{error.message} No signature says who did this: put the file right from the referee's "
        "or another player's copy, and audit again."
    )
    return Finding(number, error.code, message)


class _Found(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


def audit_chain(
    game: Game,
    files: Iterable[Filed],
    secrets: Mapping[int, bytes],
    tell: TellEvent,
    on_turn: OnTurn | None = None,
) -> Audit:
    """Audit files that come in order of number. `secrets` are the true ones, by round."""
    auditor = Auditor(game, secrets, tell, on_turn)
    return auditor.report(next(filter(None, map(auditor.take, _fullest(files))), None))


def _fullest(files: Iterable[Filed]) -> Iterator[Filed]:
    """Copies of one turn pool their parts, so that a stripped one hides nothing."""
    for _, group in groupby(files, key=lambda filed: filed.number):
        copies = list(group)
        for filed in copies:
            turn = filed.turn
            for other in (each.turn for each in copies if each is not filed):
                if isinstance(turn, Turn) and isinstance(other, Turn) and turn.hash == other.hash:
                    turn = merged(turn, other)
            yield replace(filed, turn=turn)


class Auditor:
    """Goes down the chain. `newest` is the last turn that it found sound."""

    def __init__(
        self,
        game: Game,
        secrets: Mapping[int, bytes],
        tell: TellEvent,
        on_turn: OnTurn | None = None,
    ) -> None:
        self.game = game
        self.secrets = dict(secrets)
        self.tell = tell
        self.on_turn = on_turn or (lambda turn, state: None)
        self.newest = game.first
        self.hashes = {0: game.id}
        self.rounds: dict[int, RoundReport] = {}
        self.needed: dict[int, Turn] = {}
        self.signers: dict[int, str] = {}
        """The key behind each move of a seat, by turn."""
        self.disclosed: dict[int | None, list[Disclosure]] = {}
        self.keeper_finding: Finding | None = None
        self.remarks = dict.fromkeys(remarks.on_seats(game, game.first))
        self.last_to_join: Seat | None = None
        self.on_turn(game.first, None)

    def take(self, filed: Filed) -> Finding | None:
        try:
            self.examine(filed)
        except _Found as found:
            return found.finding
        return None

    def examine(self, filed: Filed) -> None:
        turn, due = filed.turn, self.newest.number + 1
        if isinstance(turn, PbemError):
            with self.blaming(filed.number, signed=turn.code == UNREADABLE):
                raise turn
        if self.hashes.get(turn.number, turn.hash) != turn.hash:
            with self.blaming(turn.number, signed=True):
                reason = f"They signed a different turn {turn.number} too: see {filed.source}."
                raise PbemError("fork", reason)
        with self.blaming(min(filed.number, due), signed=False):
            if turn.number != filed.number:
                reason = f"{filed.source} holds turn {turn.number}, and not turn {filed.number}."
                raise PbemError("misplaced-turn", reason)
            if turn.number > due:
                raise PbemError("missing-turn", f"Turn {due} is missing, and later ones are here.")
        if turn.number == due:
            with self.blaming(due, signed=True), making_sense(turn, "it"):
                turn, state = self.check(turn)
            self.note(turn, state)

    @contextmanager
    def blaming(self, number: int, *, signed: bool) -> Iterator[None]:
        try:
            yield
        except PbemError as error:
            if error.code == "upgrade":
                raise
            found = blame(self.game.referee, number, error) if signed else mishap(number, error)
            raise _Found(found) from None

    def check(self, turn: Turn) -> tuple[Turn, AnyState | None]:
        """If it could be replayed, the turn with all its parts, and the round behind it."""
        game, previous = self.game, self.newest
        move = check_follows(previous, turn)
        with _letting_in(move):
            check_signature(game, previous, move)
            check_seen(move, self.hashes.get(move.seen.turn))
            admit(game, previous, move, turn.time)
        check_order(game, previous, move)
        if turn.secret is not None and revealed_secret(game, turn) is None:
            reason = "The secret that it reveals is not the one that turn 0 committed to."
            raise PbemError("false-reveal", reason)
        number = round_of(game, previous, move)
        if move.lacks_body and number in self.secrets:
            del self.secrets[number]
            self.remarks[remarks.on_missing_body(turn)] = None
        secret = self.secrets.get(number or 0)
        # When so many have left that opening a round ends the game, that takes no secret.
        if number and not secret and (number in previous.heads or next_leader(game, previous)):
            check_in_public(game, previous, turn, move, self.tell, self.needed.get)
            return turn, None
        with _letting_in(move):
            due = step(game, previous, move, secret, turn.time, self.needed.get)
        compare(turn, due.turn, secret, self.tell)
        self.disclose(turn, [self.secret_of_move(due)])
        return merged(turn, due.turn), due.after

    def secret_of_move(self, due: Step) -> str | None:
        if isinstance(due.action, Queue):
            return f"{due.seat} queued: {'; '.join(queue_words(self.game, due.action))}."
        if due.before and due.seat and due.action is not None:
            return self.game.ruleset.audit.disclose(due.before, due.seat, due.action)
        return None

    def disclose(self, turn: Turn, texts: Iterable[str | None]) -> None:
        found = [Disclosure(turn.number, text) for text in texts if text]
        self.disclosed.setdefault(turn.own_round, []).extend(found)

    def note(self, turn: Turn, state: AnyState | None) -> None:
        if turn.move and (mover := self.newest.holder(turn.move.seat)):
            self.signers[turn.number] = mover.key
        self.newest, self.hashes[turn.number] = turn, turn.hash
        self.needed = still_needed(self.needed, turn)
        self.remarks |= dict.fromkeys(
            [*remarks.on_seats(self.game, turn), *remarks.on_decision(turn)]
        )
        if turn.move and remarks.stirs_shuffle(turn):
            self.last_to_join = turn.move.seat
        if number := turn.own_round:
            self.rounds[number] = RoundReport(number)
            if state and not turn.in_round:
                self.note_reveal(number, turn, state)
        self.on_turn(turn, state)

    def note_reveal(self, number: int, turn: Turn, state: AnyState) -> None:
        ruleset, table = self.game.ruleset, self.game.table(turn)
        self.disclose(turn, ruleset.audit.disclose_round(state))
        scores = ruleset.rules.scores(state) if _is_scored(turn) else None
        self.rounds[number] = RoundReport(
            number,
            replayed=True,
            scores=None if scores is None else dict(scores),
            rule=turn.table.get("rule"),
            disclosed=tuple(self.disclosed.pop(number)),
        )
        for caveat in ruleset.audit.caveats(table):
            self.remarks[Remark("unchecked", f"Round {number}: {caveat}")] = None
        for fault in ruleset.keeping.faults(table) if ruleset.keeping else ():
            signer = read_public_key(self.signers[fault.turn]).fingerprint
            message = (
                f"{fault.seat} ({signer}) signed the move in turn {fault.turn}. {fault.message}"
            )
            if self.keeper_finding is None:
                self.keeper_finding = Finding(fault.turn, fault.code, message, signer)
            else:
                self.remarks[Remark(fault.code, message)] = None

    def report(self, finding: Finding | None) -> Audit:
        seen = list(self.remarks)
        if self.rounds:
            seen.append(remarks.on_shuffle(self.last_to_join))
        for report in self.rounds.values():
            if not report.replayed and not finding and report.round in self.newest.heads:
                message = (
                    f"Round {report.round} has not been revealed, so its cards are unverified."
                )
                seen.append(Remark("unrevealed", message))
        rounds = tuple(self.rounds.values())
        complete = not finding and self.newest.standing.over and all(r.replayed for r in rounds)
        if finding and self.keeper_finding:
            seen.append(Remark(self.keeper_finding.code, self.keeper_finding.message))
        # A keeper's fault is on the record and has been scored, so the chain is sound past it.
        finding = finding or self.keeper_finding
        return Audit(not finding, complete, len(self.hashes), rounds, finding, tuple(seen))


@contextmanager
def _letting_in(move: Move) -> Iterator[None]:
    """Turns the words of a refusal, which are for the mover, into those of a finding."""
    try:
        yield
    except PbemError as error:
        whose = move.seat or "the referee"
        if error.code in ("bad-signature", "unknown-seat"):
            reason = f"It holds a move in {whose}'s name that {whose} never signed."
            raise PbemError("invented-move", reason) from None
        if isinstance(error, SealedRefusal):
            reason = f'It lets in an illegal move. {whose} should have been told: "{error.message}"'
            raise PbemError("illegal-move", reason) from None
        if error.code == "game-over":
            raise PbemError(error.code, "The game had ended before it.") from None
        if move.seat is None:
            raise
        reason = f"It lets in a move of {whose}'s that was to be refused. {error.message}"
        raise PbemError(error.code, reason) from None


def _is_scored(turn: Turn) -> bool:
    return any(each.get("event") == "round-ended" and "scores" in each for each in turn.events)
