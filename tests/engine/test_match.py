"""Rounds, totals and winners, with DisCardGame as the ruleset."""

from msgspec.structs import replace

from pbem.engine import match as matches
from pbem.engine.match import Bonus, GameEnded, Resigned, RoundBegan, RoundEnded
from pbem.engine.rng import Rng
from pbem.rulesets.discard.options import Options
from pbem.rulesets.discard.ruleset import RULESET

SEATS = ("Ada", "Bo", "Cy")


def new_match(rounds=1, scores=RULESET.rules.scores, **course):
    options = RULESET.course.settle(Options(rounds=rounds), len(SEATS))
    rules = replace(RULESET.rules, scores=scores)
    ruleset = replace(RULESET, rules=rules, course=replace(RULESET.course, **course))
    return matches.new_match(ruleset, SEATS, options)


def scoring(**points):
    return lambda state: points


def round_played(match):
    rng = Rng(b"match")
    match, events = matches.open_round(match, rng)
    while match.in_round:
        match, more = matches.miss(match, match.requests()[0], rng, 0)
        events += more
    return match, events


def test_nobody_is_asked_between_rounds_and_totals_add_up():
    match = new_match(rounds=2, scores=scoring(Ada=1, Bo=2))
    assert match.requests() == ()
    match, events = round_played(match)
    assert (events[0], events[-1]) == (RoundBegan(1), RoundEnded(1, {"Ada": 1, "Bo": 2}))
    assert match.requests() == () and not match.standing.over
    match, events = round_played(match)
    assert match.standing.scores == {"Ada": 2, "Bo": 4, "Cy": 0}
    assert match.standing.led == {"Ada": 1, "Bo": 1, "Cy": 0}
    assert events[-1] == GameEnded(("Bo",))


def test_a_tie_is_shared():
    match, _ = round_played(new_match(scores=scoring(Ada=5, Bo=2, Cy=5)))
    assert match.standing.winners == ("Ada", "Cy")


def test_a_round_may_not_count():
    match, events = round_played(new_match(scores=lambda state: None))
    assert RoundEnded(1) in events and set(match.standing.scores.values()) == {0}


def test_a_final_bonus_can_decide_the_game():
    match = new_match(scores=scoring(Ada=5), bonuses=lambda standing: {"Cy": 10})
    assert round_played(match)[1][-2:] == (Bonus("Cy", 10), GameEnded(("Cy",)))


def test_the_ruleset_says_whether_who_resigned_may_win():
    for may_win, winner in ((True, "Ada"), (False, "Bo")):
        match = new_match(scores=scoring(Ada=5, Bo=2), resigned_may_win=may_win)
        match, events = matches.resign(match, "Ada", Rng(b""), 0)
        assert events == (Resigned("Ada"),)
        assert round_played(match)[0].standing.winners == (winner,)


def test_the_match_moves_for_who_resigned():
    rng = Rng(b"match")
    match, _ = matches.open_round(new_match(), rng)
    match, _ = matches.resign(match, "Bo", rng, 0)
    while match.in_round:
        assert "Bo" not in [request.seat for request in match.requests()]
        match, _ = matches.miss(match, match.requests()[0], rng, 0)
    assert match.standing.scores["Bo"] >= 6


def test_a_game_that_all_left_never_begins():
    match = new_match()
    for seat in SEATS:
        match, _ = matches.resign(match, seat, Rng(b""), 0)
    assert matches.open_round(match, Rng(b""))[1] == (GameEnded(()),)


def test_stopping_leaves_the_round_in_play_unscored():
    match, _ = round_played(new_match(rounds=2, scores=scoring(Bo=2)))
    match, events = matches.stop(matches.open_round(match, Rng(b""))[0])
    assert events == (RoundEnded(2), GameEnded(("Bo",)))
    assert match.standing.scores["Bo"] == 2 and match.standing.led["Bo"] == 0
    assert match.requests() == ()
