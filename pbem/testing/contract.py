"""What every ruleset must keep to. Subclass `Contract` in a test file, and give it a `probe`."""

from collections.abc import Callable
from itertools import product
from typing import Any, cast

from msgspec.structs import fields, replace

from pbem.documents.tree import Tree, canonical, to_tree
from pbem.engine.completion import complete
from pbem.engine.drawing import Section
from pbem.engine.form_moves import random_values
from pbem.engine.forms import Form
from pbem.engine.match import Match, MatchEvent
from pbem.engine.rename import renamed
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyRuleset, AnyView, Request, Standing, State
from pbem.engine.usage import filled
from pbem.errors import PbemError
from pbem.protocol.queues import MAX_QUEUED, Queue, QueuedMove
from pbem.storage.library import library_for
from pbem.testing.probe import SEATS, Probe, members
from pbem.testing.wild_play import new_match, stored, take


class Contract:
    probe: Probe

    def test_the_probe_varies_every_option_and_reaches_every_kind_of_move_and_event(self) -> None:
        models, steps = self.probe.ruleset.models, self.probe.steps()
        assert set(self.probe.options) == {field.name for field in fields(models.options)}
        assert {taken.step.kind for taken in steps} >= {"open", "move", "miss", "resign"}
        assert not members(models.action) - {type(taken.step.move) for taken in steps}
        assert not members(models.event) - {type(each) for taken in steps for each in taken.events}

    def test_with_any_options_and_players_cards_are_conserved_and_the_game_ends(self) -> None:
        for number, (players, options) in enumerate(self.probe.allowed):
            for taken in self.probe.played(players, options, b"%d" % number):
                match = taken.after
                if match.state and self.probe.cards:
                    found, due = self.probe.cards(match.state)
                    assert dict(found) == dict(due), (players, options, taken.step)
            assert match.standing.over and not match.requests()
            assert match.standing.round <= match.ruleset.course.rounds(match.options)

    def test_options_are_refused_with_a_hint_or_settled_once_and_for_all(self) -> None:
        for players, options in self.probe.combinations():
            try:
                match = new_match(self.probe.ruleset, SEATS[:players], options)
            except PbemError as error:
                assert self.probe.refused(players, options) and error.hint
            else:
                assert not self.probe.refused(players, options)
                assert new_match(match.ruleset, match.seats, to_tree(match.options)) == match

    def test_replay_is_exact_even_when_everything_is_stored_between_steps(self) -> None:
        models = self.probe.ruleset.models
        any_event = cast(Any, models.event) | MatchEvent
        for seed, game in self.probe.games.items():
            match, position = game[0].before, 0
            for turn, taken in enumerate(game):
                step, rng = taken.step, Rng(seed, position)
                if step.move is not None:
                    assert stored(step.move, models.action) == step.move
                match, events = take(match, step, rng, turn)
                match, position = _restored(match), rng.position
                assert match == taken.after
                assert tuple(stored(each, any_event) for each in events) == taken.events

    def test_a_view_does_not_change_when_what_it_may_not_see_does(self) -> None:
        rng, changed = Rng(b"scramble"), []
        for match, state in self.probe.positions(every=2):
            seat = rng.choice(match.seats)
            other = replace(match, state=self.probe.scrambled(state, seat, rng))
            changed.append(other != match)
            assert other.view(seat) == match.view(seat)
            assert not self.probe.secrets(state, seat) & _texts(to_tree(match.view(seat)))
        assert sum(changed) > 0.9 * len(changed), "the probe's `scrambled` changes too little"

    def test_sizes_are_never_exceeded(self) -> None:
        sizes = self.probe.ruleset.sizes
        for step in (taken.step for taken in self.probe.steps()):
            if step.request and step.move is not None:
                assert _size(step.move) <= sizes.action(step.request.ask, step.move)
        for match, state in self.probe.positions():
            assert _size(state.hidden) <= sizes.hidden(match.options, state.table)
            for seat in match.seats:
                limit = sizes.private(match.options, state.table, seat)
                assert _size(match.view(seat).private) <= limit

    def test_renaming_the_seats_leaves_no_old_name(self) -> None:
        names = {seat: f"seat {place}" for place, seat in enumerate(SEATS)}
        for match, state in self.probe.positions(every=7):
            for value in (state.table, state.hidden, match.ruleset.rules.reveal(state)):
                texts = _texts(to_tree(renamed(value, names)))
                left = {text for text in texts if text in match.seats or SEATS[0] in text}
                assert not left, f"{type(value).__name__} holds a name outside a field typed Seat"

    def test_every_bot_answers_with_a_move_that_passes_the_check(self) -> None:
        ruleset, rng = self.probe.ruleset, Rng(b"bots")
        library = library_for(ruleset.name, files=False)
        for asked, bot in product(self._by_ask().values(), ruleset.bots.values()):
            for view, request in rng.shuffled(asked)[:6]:
                move = bot(view, request, rng, library)
                if move is None:
                    assert request.optional
                else:
                    assert ruleset.rules.answers(move) == request.ask
                    ruleset.rules.check(view, move)

    def test_every_request_has_forms_and_each_can_be_filled_to_a_legal_move(self) -> None:
        ruleset, rng = self.probe.ruleset, Rng(b"forms")
        for asked in self._by_ask().values():
            assert all(ruleset.notation.forms(view, request) for view, request in asked)
            for view, request in rng.shuffled(asked)[:20]:
                for form in ruleset.notation.forms(view, request):
                    for move in _moves_of(ruleset, view, form, ruleset.rules.check, rng):
                        assert ruleset.rules.answers(move) == request.ask

    def test_what_can_be_queued_passes_the_check_and_fits_its_envelope(self) -> None:
        ruleset, rng = self.probe.ruleset, Rng(b"queues")
        queueing, tried = ruleset.queueing, 0
        if queueing is None:
            return
        assert all(queueing.read_condition(word.upper()) == word for word in queueing.conditions)
        longest = max(queueing.conditions, key=len, default=None)
        for match, _ in self.probe.positions(every=5):
            view = match.view(rng.choice(match.seats))
            for form in queueing.forms(view) if match.in_round else ():
                assert {queueing.holds(view, word) for word in queueing.conditions} <= {True, False}
                for move in _moves_of(ruleset, view, form, queueing.check, rng):
                    assert ruleset.rules.answers(move) == queueing.ask
                    full = Queue((QueuedMove(move, longest),) * MAX_QUEUED)
                    assert _size(full) <= queueing.max_bytes
                    tried += 1
        assert tried

    def test_every_event_and_move_can_be_told(self) -> None:
        ruleset = self.probe.ruleset
        for taken in self.probe.steps():
            for event in taken.events:
                if not isinstance(event, MatchEvent):
                    assert ruleset.display.tell(event).strip()
                    assert ruleset.statistics.tally(event) != ""
            state, seat, move = taken.before.state, taken.step.seat, taken.step.move
            if state and move is not None:
                assert ruleset.notation.words(move).split()[0] in ruleset.notation.verbs
                assert ruleset.audit.disclose(state, seat, move) != ""

    def test_every_state_can_be_drawn_and_revealed(self) -> None:
        ruleset, rng = self.probe.ruleset, Rng(b"draw")
        endings = [(match, state) for match, state in self.probe.positions() if not match.in_round]
        for match, state in self.probe.positions(every=4) + endings:
            revealed = ruleset.rules.reveal(state)
            assert stored(revealed, ruleset.models.table) == revealed
            assert all(ruleset.audit.caveats(revealed))
            drawings = (
                ruleset.display.draw_table(match.options, state.table),
                ruleset.display.draw_table(match.options, revealed),
                ruleset.display.draw_open(state),
            )
            assert all(drawings)
            private = ruleset.display.draw_private(match.view(rng.choice(match.seats)))
            assert all(isinstance(each, Section) for each in sum(drawings, private))

    def _by_ask(self) -> dict[str, list[tuple[AnyView, Request]]]:
        """Every request that could be answered."""
        by_ask: dict[str, list[tuple[AnyView, Request]]] = {}
        for match, _ in self.probe.positions():
            for request in match.requests():
                if not request.on_hold:
                    by_ask.setdefault(request.ask, []).append((match.view(request.seat), request))
        return by_ask


def _moves_of(
    ruleset: AnyRuleset, view: AnyView, form: Form, check: Callable[[AnyView, Any], None], rng: Rng
) -> list[object]:
    """The form's examples and a random filling of it, each read, checked and previewed."""
    assert form.verb in ruleset.notation.verbs
    typed = [filled(form, random_values(form, rng))]
    typed += [example.words.split() for example in form.examples]
    library = library_for(ruleset.name, files=False)
    moves = [ruleset.notation.parse(complete(words, [form]), view, library) for words in typed]
    for move in moves:
        check(view, move)
        preview = ruleset.notation.preview(view, move)
        assert all(preview.public + preview.sealed + preview.warnings)
    return moves


def _restored(match: Match) -> Match:
    models, state = match.ruleset.models, match.state
    if state is not None:
        table = stored(state.table, models.table)
        state = State(match.options, table, stored(state.hidden, models.hidden))
    return replace(match, state=state, standing=stored(match.standing, Standing))


def _size(value: object) -> int:
    return len(canonical(to_tree(value)))


def _texts(tree: Tree) -> set[str]:
    """Keys and values."""
    if isinstance(tree, str):
        return {tree}
    items = [*tree, *tree.values()] if isinstance(tree, dict) else tree
    return set().union(*map(_texts, items))
