"""What every registered ruleset must keep to. tests/support/probes.py says how to look at each."""

from functools import cache
from itertools import product
from typing import get_args

import pytest
from msgspec.structs import fields, replace

from pbem.documents.tree import canonical, to_tree
from pbem.engine.drawing import Drawing
from pbem.engine.match import MatchEvent
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Standing, State
from pbem.rulesets import REGISTRY, find_ruleset
from pbem.storage.library import library_for
from tests.support.probes import PROBES
from tests.support.wild_play import new_match, stored, take, wild_game

# Out of alphabetical order, and hard on anything that counts bytes.
SEATS = ("Zoë", 'Bo "\\"', "🂡" * 32, "No", "1.10", "Ada", "ed", "Di")
GAMES_LOOKED_AT = 28


@pytest.fixture(params=REGISTRY, ids="{0[0]}-{0[1]}".format)
def key(request):
    assert request.param in PROBES, "Give this ruleset a Probe in tests/support/probes.py."
    return request.param


def combinations(key):
    options = PROBES[key].options
    for values in product(*options.values()):
        yield {name: value for name, value in zip(options, values, strict=True) if value}


def played(key, players, options, seed):
    ruleset = find_ruleset(*key)
    player = PROBES[key].wild_move or ruleset.bots["random"]
    return wild_game(new_match(ruleset, SEATS[:players], options), player, seed)


@cache
def sample(key):
    """Some games by their seeds, for the checks that cost more: enough to hold every event."""
    counts, games = PROBES[key].players, {}
    unseen = set(get_args(find_ruleset(*key).event_model))
    for number, options in enumerate(Rng(b"sample").shuffled([*combinations(key)] * 4)):
        if number >= GAMES_LOOKED_AT and not unseen:
            break
        seed = b"sample %d" % number
        games[seed] = list(played(key, counts[number % len(counts)], options, seed))
        unseen -= {type(event) for taken in games[seed] for event in taken.events}
    return games


def steps(key):
    return [taken for game in sample(key).values() for taken in game]


def positions(key, every=1):
    return [taken.after for taken in steps(key) if taken.after.state][::every]


def size(value):
    return len(canonical(to_tree(value)))


def leaves(tree):
    if isinstance(tree, str):
        return {tree}
    return set().union(*map(leaves, tree.values() if isinstance(tree, dict) else tree))


def test_the_probe_varies_every_option_and_play_reaches_every_kind_of_move_and_event(key):
    ruleset = find_ruleset(*key)
    assert set(PROBES[key].options) == {field.name for field in fields(ruleset.models.options)}
    assert {taken.step.kind for taken in steps(key)} == {"open", "move", "miss", "resign"}
    assert {type(taken.step.move) for taken in steps(key)} >= set(get_args(ruleset.models.action))
    happened = {type(event) for taken in steps(key) for event in taken.events}
    assert happened >= set(get_args(ruleset.models.event))


def test_with_any_options_and_players_cards_are_conserved_and_the_game_ends(key):
    probe = PROBES[key]
    for number, (players, options) in enumerate(product(probe.players, combinations(key))):
        for taken in played(key, players, options, b"%d" % number):
            match = taken.after
            if match.state:
                found, due = probe.cards(match.state)
                assert dict(found) == dict(due), (players, options, taken.step)
        assert match.standing.over and not match.requests()
        assert match.standing.round <= match.ruleset.course.rounds(match.options)


def test_settled_options_stay_as_they_are(key):
    for players, options in product(PROBES[key].players, combinations(key)):
        match = new_match(find_ruleset(*key), SEATS[:players], options)
        assert new_match(match.ruleset, match.seats, to_tree(match.options)) == match


def test_replay_is_exact_even_when_everything_is_stored_between_steps(key):
    ruleset = find_ruleset(*key)
    for seed, game in sample(key).items():
        match, position = game[0].before, 0
        for turn, taken in enumerate(game):
            step, rng = taken.step, Rng(seed, position)
            if step.move is not None:
                assert stored(step.move, ruleset.models.action) == step.move
            match, events = take(match, step, rng, turn)
            match, position = restored(match), rng.position
            assert match == taken.after
            assert stored(events, tuple[ruleset.models.event | MatchEvent, ...]) == taken.events


def restored(match):
    ruleset, state = match.ruleset, match.state
    if state is not None:
        table = stored(state.table, ruleset.models.table)
        state = State(match.options, table, stored(state.hidden, ruleset.models.hidden))
    return replace(match, state=state, standing=stored(match.standing, Standing))


def test_a_view_does_not_change_when_what_it_may_not_see_does(key):
    probe, rng, changed = PROBES[key], Rng(b"scramble"), []
    for match in positions(key, every=2):
        seat = rng.choice(match.seats)
        other = replace(match, state=probe.scrambled(match.state, seat, rng))
        changed.append(other != match)
        assert other.view(seat) == match.view(seat)
        assert not probe.secrets(match.state, seat) & leaves(to_tree(match.view(seat)))
    assert sum(changed) > 0.9 * len(changed)


def test_rooms_are_never_exceeded(key):
    ruleset = find_ruleset(*key)
    for taken in steps(key):
        if taken.step.move is not None:
            assert size(taken.step.move) <= ruleset.sizes.action(
                taken.step.request.ask, taken.step.move
            )
    for match in positions(key):
        options, table = match.options, match.state.table
        assert size(match.state.hidden) <= ruleset.sizes.hidden(options, table)
        for seat in match.seats:
            assert size(match.view(seat).private) <= ruleset.sizes.private(options, table, seat)


def test_every_bot_answers_with_a_move_that_passes_the_check(key):
    ruleset, rng = find_ruleset(*key), Rng(b"bots")
    library, by_ask = library_for(ruleset.name, files=False), {}
    assert {"random", "best"} <= set(ruleset.bots)
    for match in positions(key):
        for request in match.requests():
            if not request.on_hold:
                by_ask.setdefault(request.ask, []).append((match.view(request.seat), request))
    for asked, bot in product(by_ask.values(), ruleset.bots.values()):
        for view, request in rng.shuffled(asked)[:6]:
            move = bot(view, request, rng, library)
            if move is None:
                assert request.optional
            else:
                assert ruleset.rules.answers(move) == request.ask
                ruleset.rules.check(view, move)


def test_every_event_and_move_can_be_told(key):
    ruleset = find_ruleset(*key)
    for taken in steps(key):
        for event in taken.events:
            if not isinstance(event, MatchEvent):
                assert ruleset.display.tell(event).strip()
                assert ruleset.statistics.tally(event) != ""
        if taken.step.move is not None:
            assert ruleset.notation.words(taken.step.move).split()[0] in ruleset.notation.verbs
            assert (
                ruleset.audit.disclose(taken.before.state, taken.step.seat, taken.step.move) != ""
            )


def test_every_state_can_be_drawn_revealed_and_offered_moves(key):
    ruleset, rng = find_ruleset(*key), Rng(b"draw")
    endings = [match for match in positions(key) if not match.in_round]
    for match in positions(key, every=4) + endings:
        state, revealed = match.state, ruleset.rules.reveal(match.state)
        assert stored(revealed, ruleset.models.table) == revealed
        assert all(ruleset.audit.caveats(revealed))
        drawings = (
            ruleset.display.draw_table(match.options, state.table),
            ruleset.display.draw_table(match.options, revealed),
            ruleset.display.draw_open(state),
        )
        assert all(drawings)
        for drawing in (
            *drawings,
            ruleset.display.draw_private(match.view(rng.choice(match.seats))),
        ):
            assert all(isinstance(section, get_args(Drawing)[0]) for section in drawing)
        for request in match.requests():
            offers = ruleset.notation.offers(match.view(request.seat), request)
            assert offers and all(
                offer.words.split()[0] in ruleset.notation.verbs for offer in offers
            )
