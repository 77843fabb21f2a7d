"""From a reading of a guest's reply to checked moves. Every error is for the guest alone."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from pbem.client.drafts import SEAT_VERBS, Draft
from pbem.client.seat import SeatClient
from pbem.documents.move import SEAT_TOPICS, TALK, Resign
from pbem.documents.turn import JOIN, Holder, Turn
from pbem.engine.completion import readings
from pbem.errors import PbemError
from pbem.mail.guests import refusals
from pbem.mail.guests.move_words import own_words_form, words_of
from pbem.mail.guests.phrases import names_a_card
from pbem.mail.guests.reply_parser import Reading, two_readings
from pbem.mail.guests.signing import Unsigned, client_for, is_open
from pbem.mail.guests.statements import QUEUE, Statement, Vocabulary, attempt_in
from pbem.mail.guests.tokens import requests_of
from pbem.protocol.admission import admit
from pbem.referee.session import Referee


@dataclass
class Plan:
    """What a reply comes to. A mistake at one table does not hold up the others."""

    moves: list[Unsigned] = field(default_factory=list)
    errors: list[tuple[int | None, PbemError]] = field(default_factory=list)
    """Each with its table, if it has one."""
    left_out: list[str] = field(default_factory=list)
    doubtful: bool = False


@dataclass(frozen=True)
class Planner:
    """A request is answered at the turn that the guest was shown; talk and queues at the newest."""

    referee: Referee
    turn: Turn
    holder: Holder
    """At the newest turn."""

    @cached_property
    def then(self) -> SeatClient:
        return client_for(
            self.referee, self.turn, self.turn.holder(self.holder.name) or self.holder
        )

    @cached_property
    def now(self) -> SeatClient:
        return client_for(self.referee, self.referee.newest, self.holder)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        forms = self.then.forms()
        return Vocabulary(
            awaited=[form for request, form in forms if request.awaited],
            optional=[form for request, form in forms if not request.awaited],
            queueable=self.now.queue_forms(),
            verbs=self.referee.game.ruleset.notation.verbs,
            names=self.referee.newest.names,
        )

    def plan(self, reading: Reading) -> Plan:
        plan = Plan(left_out=list(reading.left_out), doubtful=reading.doubtful)
        by_table: dict[int | None, list[Statement]] = {}
        for statement in reading.statements or self.attempted(reading, plan):
            try:
                table = self.table_of(statement)
                by_table.setdefault(table, []).append(statement)
            except PbemError as error:
                plan.errors.append((None, error))
        for table, statements in by_table.items():
            try:
                plan.moves += self.at_table(table, statements, plan)
            except PbemError as error:
                plan.errors.append((table, error))
        if plan.moves[1:] and any(isinstance(each.move.action, Resign) for each in plan.moves):
            raise two_readings(plan.moves[0].words, plan.moves[1].words)
        plan.doubtful = plan.doubtful or (None in by_table and len(by_table) > 1)
        if reading.talk and (plan.moves or not plan.errors):
            self.add_talk(reading.talk, plan)
        return plan

    def attempted(self, reading: Reading, plan: Plan) -> list[Statement]:
        """In a reply without a move, the line that was meant as one. Its error will help."""
        for line in reading.left_out:
            attempt = attempt_in(line, self.vocabulary)
            if attempt and (names_a_card(line) or (not reading.talk and len(line.split()) < 4)):
                plan.left_out.remove(line)
                return [attempt]
        if reading.talk:
            return []
        raise self.late_or(refusals.no_move(self.then, reading.left_out))

    def table_of(self, statement: Statement) -> int | None:
        """The table that a line names, or else the only one at which it is a move."""
        if statement.verb in (*SEAT_VERBS, JOIN) and statement.verb != QUEUE:
            return None
        is_queue = statement.verb.startswith(QUEUE)
        rounds = list((self.now if is_queue else self.then).turn.heads)
        if statement.round is not None:
            if statement.round not in rounds:
                raise refusals.no_such_table(statement.round, rounds)
            if statement.is_at_table or len(rounds) == 1:
                return statement.round
        fitting = [each for each in rounds if self.fits(statement, each)]
        if statement.round in fitting:
            return statement.round
        if len(fitting) > 1:
            raise refusals.which_table(statement.line, fitting)
        return next(iter(fitting or rounds), None)

    def fits(self, statement: Statement, table: int) -> bool:
        if statement.verb.startswith(QUEUE):
            if statement.text.lower() == "none":
                return self.referee.newest.queue_of(self.holder.name, table) is not None
            return bool(self.now.queue_forms(table))
        forms = self.then.forms(table)
        if statement.verb:
            return any(form.verb == statement.verb for _, form in forms)
        return bool(readings([statement.text], [form for each, form in forms if each.awaited]))

    def at_table(
        self, table: int | None, statements: list[Statement], plan: Plan
    ) -> list[Unsigned]:
        queued = [each for each in statements if each.verb.startswith(QUEUE)]
        answers: dict[str, tuple[Statement, Unsigned]] = {}
        for statement in (each for each in statements if each not in queued):
            unsigned = self.answer(statement, table, plan)
            above, first = answers.setdefault(unsigned.move.request, (statement, unsigned))
            if (first.words, first.sealed) != (unsigned.words, unsigned.sealed):
                raise two_readings(above.line, statement.line)
        plan.doubtful = plan.doubtful or len(answers) > 1
        moves = [unsigned for _, unsigned in answers.values()]
        return [*moves, self.queue(queued, table, plan)] if queued else moves

    def answer(self, statement: Statement, table: int | None, plan: Plan) -> Unsigned:
        try:
            draft = self.draft(statement, table, plan)
        except PbemError as error:
            raise self.late_or(refusals.reworded(error, statement, self.then), table) from None
        if not is_open(self.referee, draft.move) or (draft.move.is_counted and self.is_spent()):
            raise refusals.too_late(self.now)
        plan.doubtful = plan.doubtful or draft.preview.own_words
        if statement.is_text and draft.preview.sealed:
            # The preview has the whole text, and the move's words only its beginning.
            draft = replace(draft, words=statement.verb)
        return _unsigned(draft, plan)

    def is_spent(self) -> bool:
        """A mail serves for one of `away`, `key`, `mail` and `resign`, so an old one cannot."""
        topics = (topic for topic in SEAT_TOPICS if topic != TALK)
        return any(self.holder.counter(each) != self.then.holder.counter(each) for each in topics)

    def draft(self, statement: Statement, table: int | None, plan: Plan) -> Draft:
        """Free text that makes no sense may be meant as plain words, or end with its first line."""
        forms = self.vocabulary.forms
        words = words_of(statement, forms)
        try:
            return self.then.from_words(words, None, table)
        except PbemError as error:
            if not statement.is_text:
                raise
            if form := own_words_form(statement.verb, forms):
                with suppress(PbemError):
                    flagged = [words[0], f"--{form.slots[0].flag}", *words[1:]]
                    return self.then.from_words(flagged, None, table)
            try:
                draft = self.then.from_words(words_of(statement, forms, whole=False), None, table)
            except PbemError:
                raise error from None
        plan.left_out += statement.more
        plan.doubtful = plan.doubtful or bool(statement.more)
        return draft

    def queue(self, statements: list[Statement], table: int | None, plan: Plan) -> Unsigned:
        lines = tuple(tuple(words_of(each, self.vocabulary.forms)[1:]) for each in statements)
        if not all(lines):
            raise refusals.empty_queue()
        if len(lines) == 1 and " ".join(lines[0]).lower() == "none":
            return _unsigned(self.now.queue(lines[0], round=table), plan)
        return _unsigned(self.now.queue_of(lines, table), plan, lines)

    def add_talk(self, talk: str, plan: Plan) -> None:
        """It goes with the first answer to a request, so that it is not heard without it."""
        topics = self.referee.newest.topics(self.holder.name)
        carrier = next((each for each in plan.moves if each.move.request not in topics), None)
        if carrier is None and self.referee.game.format == 1:
            raise refusals.talk_alone()
        if carrier is None:
            plan.moves.append(_unsigned(self.now.talk(talk), plan))
        else:
            plan.moves[plan.moves.index(carrier)] = _saying(self.then, carrier, talk)

    def late_or(self, error: PbemError, table: int | None = None) -> PbemError:
        """What was wrong at an old turn no longer matters."""
        newest, name = self.referee.newest, self.holder.name
        then = set(requests_of(self.turn, self.then.holder))
        owed = (
            each for each in newest.requests_in(table) if each.seat == name and not each.optional
        )
        is_past = not any(each.id in then for each in owed)
        if is_past and then != set(requests_of(newest, self.holder)):
            return refusals.too_late(self.now)
        return error


def _unsigned(draft: Draft, plan: Plan, queue: tuple[tuple[str, ...], ...] = ()) -> Unsigned:
    preview = draft.preview
    plan.doubtful = plan.doubtful or bool(preview.warnings)
    return Unsigned(
        move=draft.move,
        words=draft.words,
        sealed=preview.sealed,
        public=draft.public,
        warnings=preview.warnings,
        queue=queue,
    )


def _saying(client: SeatClient, unsigned: Unsigned, talk: str) -> Unsigned:
    draft = Draft(unsigned.move, unsigned.words, "").saying(talk)
    admit(client.game, client.turn, draft.move, client.now)
    return replace(unsigned, move=draft.move, public=(*unsigned.public, *draft.public))
