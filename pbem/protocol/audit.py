"""The audit: every turn is checked in one fixed order, and every revealed round is replayed.

For each turn: it is readable; it is this game's; the referee signed it; its number is the next;
it follows the turn before; its move is authentic and admissible; and, given the round's secret,
it is exactly what `step` makes. Without the secret, its public parts are checked all the same.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from msgspec.structs import replace

from pbem.documents.move import End, Move, OpenRound, Resign
from pbem.documents.tree import Tree
from pbem.documents.turn import Turn
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import AnyState
from pbem.errors import PbemError
from pbem.protocol import remarks
from pbem.protocol.admission import admit, authenticate
from pbem.protocol.chain import check_belongs, check_follows, check_seen, revealed_secret
from pbem.protocol.comparison import TellEvent, compare
from pbem.protocol.game import Game
from pbem.protocol.remarks import Remark
from pbem.protocol.requests import next_requests
from pbem.protocol.seats import seats_after
from pbem.protocol.step import round_of, step

OnTurn = Callable[[Turn, AnyState | None], None]
"""Is handed each sound turn, with the whole round behind it if that could be replayed."""


class Finding(Model, frozen=True):
    turn: int
    code: str
    message: str
    signer: str | None = None
    """The fingerprint of the referee's key, if the fault bears its signature."""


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


@dataclass(frozen=True)
class Filed:
    """A file that stands in the chain under `number`: its turn, or why it is none."""

    number: int
    turn: Turn | PbemError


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
    auditor, finding = _Auditor(game, secrets, tell, on_turn), None
    try:
        for filed in files:
            auditor.take(filed)
    except _Found as found:
        finding = found.finding
    return auditor.report(finding)


class _Auditor:
    def __init__(
        self, game: Game, secrets: Mapping[int, bytes], tell: TellEvent, on_turn: OnTurn | None
    ) -> None:
        self.game = game
        self.secrets = secrets
        self.tell = tell
        self.on_turn = on_turn or (lambda turn, state: None)
        self.newest = game.first
        self.hashes = {0: game.id}
        self.rounds: dict[int, RoundReport] = {}
        self.disclosed: list[Disclosure] = []
        self.remarks = dict.fromkeys(remarks.on_seats(game, game.first))
        self.last_to_join: Seat | None = None
        self.on_turn(game.first, None)

    def take(self, filed: Filed) -> None:
        due = self.newest.number + 1
        with self.blaming(filed.number, signed=False):
            if isinstance(filed.turn, PbemError):
                raise filed.turn
            turn = filed.turn
            check_belongs(self.game, turn)
        if self.hashes.get(turn.number, turn.hash) != turn.hash:
            with self.blaming(turn.number, signed=True):
                raise PbemError("fork", f"There are two different turns numbered {turn.number}.")
        with self.blaming(min(filed.number, due), signed=False):
            if turn.number != filed.number:
                reason = f"The file of turn {filed.number} holds turn {turn.number} instead."
                raise PbemError("misplaced-turn", reason)
            if turn.number > due:
                raise PbemError("missing-turn", f"Turn {due} is missing, and later ones are here.")
        if turn.number == due:
            with self.blaming(due, signed=True):
                state = self.check(turn)
            self.note(turn, state)

    @contextmanager
    def blaming(self, number: int, *, signed: bool) -> Iterator[None]:
        try:
            yield
        except PbemError as error:
            if error.code == "upgrade":
                raise
            if not signed:
                message = f"{error.message} No signature says who did this."
                raise _Found(Finding(number, error.code, message)) from None
            signer = self.game.referee.fingerprint
            message = f"The referee ({signer}) signed turn {number}. {error.message}"
            raise _Found(Finding(number, error.code, message, signer)) from None

    def check(self, turn: Turn) -> AnyState | None:
        previous = self.newest
        move = check_follows(previous, turn)
        try:
            check_seen(move, self.hashes.get(move.seen.turn))
            if turn.secret is not None and revealed_secret(self.game, turn) is None:
                reason = "Its secret is not the one that turn 0 committed to for the round."
                raise PbemError("false-reveal", reason)
            number = round_of(previous, move)
            secret = self.secrets.get(number or 0)
            if number and not secret and (previous.in_round or turn.standing.round == number):
                self.check_in_public(turn, move)
                return None
            due = step(self.game, previous, move, secret, turn.time)
        except PbemError as error:
            if error.code != "bad-signature":
                raise
            whose = move.seat or "the referee"
            raise PbemError(
                "invented-move", f"It holds a move that {whose} never signed."
            ) from None
        compare(turn, due.turn, secret, self.tell)
        if due.before and move.seat and due.action is not None:
            text = self.game.ruleset.disclose(due.before, move.seat, due.action)
            self.disclosed += [Disclosure(turn.number, text)] if text else []
        return due.after

    def check_in_public(self, turn: Turn, move: Move) -> None:
        """All that can be known of a turn in a round whose secret is not out."""
        game, previous, standing = self.game, self.newest, self.newest.standing
        authenticate(game, previous, move)
        admit(game, previous, move, turn.time)
        table = game.table(turn)
        if not turn.in_round or table is None or isinstance(move.action, End):
            raise PbemError("no-reveal", "It ends a round without revealing the round's secret.")
        if isinstance(move.action, OpenRound):
            leader = game.ruleset.leader(game.options, game.seats, standing)
            standing = replace(standing, round=standing.round + 1, leader=leader)
        if isinstance(move.action, Resign):
            standing = replace(standing, resigned=(*standing.resigned, move.seat))
        seats, asked = seats_after(game, previous, move), game.ruleset.requests(table)
        if any(request.seat not in game.seats for request in asked):
            raise PbemError("wrong-table", "Its table has a player who holds no seat.")
        requests = next_requests(game.settings, previous, move, turn.time, seats, standing, asked)
        due = replace(
            turn, standing=standing, seats=seats, requests=requests, secret=None, settings=None
        )
        compare(turn, due, None, self.tell)

    def note(self, turn: Turn, state: AnyState | None) -> None:
        self.newest, self.hashes[turn.number] = turn, turn.hash
        found = [*remarks.on_seats(self.game, turn), *remarks.on_decision(turn)]
        if turn.move and remarks.stirs_shuffle(turn):
            self.last_to_join = turn.move.seat
        number = turn.standing.round
        if turn.in_round:
            self.rounds[number] = RoundReport(number)
        elif state:
            scores = self.game.ruleset.scores(state) if _is_scored(turn) else None
            self.rounds[number] = RoundReport(
                number,
                replayed=True,
                scores=None if scores is None else dict(scores),
                rule=turn.table.get("rule"),
                disclosed=tuple(self.disclosed),
            )
            self.disclosed = []
            for caveat in self.game.ruleset.caveats(self.game.table(turn)):
                found.append(Remark("unchecked", f"Round {number}: {caveat}"))
        self.remarks |= dict.fromkeys(found)
        self.on_turn(turn, state)

    def report(self, finding: Finding | None) -> Audit:
        seen = list(self.remarks)
        if self.rounds:
            seen.append(remarks.on_shuffle(self.last_to_join))
        for report in self.rounds.values():
            if not report.replayed and not finding:
                message = (
                    f"Round {report.round} has not been revealed, so its cards are unverified."
                )
                seen.append(Remark("unrevealed", message))
        rounds = tuple(self.rounds.values())
        complete = not finding and self.newest.standing.over and all(r.replayed for r in rounds)
        return Audit(not finding, complete, len(self.hashes), rounds, finding, tuple(seen))


def _is_scored(turn: Turn) -> bool:
    return not (turn.move and isinstance(turn.move.action, End))
