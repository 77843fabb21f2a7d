"""What revision 2 adds to the rules, and that revision 1 goes on without it."""

import pytest
from msgspec.structs import replace

from pbem.documents.tree import canonical, to_tree
from pbem.documents.typed import from_tree
from pbem.engine.cards import DECK, in_order
from pbem.errors import PbemError
from pbem.rulesets.eleusis import actions
from pbem.rulesets.eleusis.options import Options2
from tests.support.eleusis import IN_WORDS, RED_ONLY, Game, Game2, all_cards, cards

LONG = f"card.red --starter AH --says {'Red. ' * 250}"


def refusal(call, *arguments, **keywords):
    with pytest.raises(PbemError) as refused:
        call(*arguments, **keywords)
    assert refused.value.hint
    return refused.value


@pytest.mark.parametrize("hand", [5, 14, 20])
def test_each_scientist_is_dealt_a_hand_of_the_size_asked_for(hand):
    game = Game2(hand=hand)
    assert [len(game.hand(seat)) for seat in game.seats] == [0, hand, hand, hand]
    assert game.table.deck == 104 - 1 - 3 * hand


@pytest.mark.parametrize(
    "options", [{"hand": 4}, {"hand": 21}, {"hand": 20, "decks": 2, "players": 7}]
)
def test_a_hand_that_is_out_of_range_or_cannot_be_dealt_is_refused(options):
    assert refusal(Game2, **options).code == "bad-option"


def test_the_host_is_told_of_a_short_deck_and_of_the_price_of_a_kept_rule():
    advice = Game2.ruleset.course.advice
    assert advice(Options2(), 5) == []
    assert "leaves 23 cards" in advice(Options2(hand=20), 5)[0]
    assert "waits for God's device" in advice(Options2(keeper="god"), 5)[0]


def test_god_may_name_who_begins():
    assert Game2().table.to_play == "Bo"
    game = Game2(rule=f"{RED_ONLY} --begins di")
    assert game.asked() == ["Di play"]
    game.play("Di", "2H")
    assert game.table.to_play == "Bo"


@pytest.mark.parametrize("name", ["Ada", "Zed", ""])
def test_only_a_scientist_can_begin(name):
    error = refusal(Game2, rule=f"{RED_ONLY} --begins {name}")
    assert (error.code, error.hint) == ("unknown-seat", "The scientists are Bo, Cy and Di.")


def test_the_starter_decides_if_whoever_was_to_begin_has_resigned_meanwhile():
    game = Game2(rule=None)
    move = game.parse("Ada", f"rule {RED_ONLY} --begins Di")
    game.resign("Di")
    game.make("Ada", move)
    assert game.table.to_play == "Bo"


def judged_no_play(game, seat, hand, verdict):
    game.holding(seat, hand).move(seat, "no-play")
    turn = game.table.pending.turn
    game.move("Ada", f"verdict {verdict}")
    return turn


def test_a_no_play_found_wrong_after_all_lays_its_card_and_leaves_the_new_hand():
    game = Game2(rule=IN_WORDS)
    turn = judged_no_play(game, "Bo", "2C 3C 4C 5C 6C 7H", "right")
    hand = game.hand("Bo")
    game.play("Cy", "9D")
    game.move("Ada", "verdict right")
    assert refusal(game.move, "Ada", f"correct {turn} wrong").code == "card-needed"
    assert refusal(game.move, "Ada", f"correct {turn} wrong 8H").code == "card-not-shown"
    assert game.move("Ada", f"correct {turn} wrong 7H") == [
        "Ada corrected a verdict, and loses 10 points: Bo's no-play was wrong after all. "
        "7H went to the main line."
    ]
    assert (game.table.mainline, game.table.played) == (cards("AH 7H 9D"), 3)
    assert game.hand("Bo") == hand


def test_a_no_play_found_right_after_all_takes_its_card_out_of_play():
    game = Game2(rule=IN_WORDS)
    game.move("Bo", "no-play")
    turn, (first, *_, other) = game.table.pending.turn, game.hand("Bo")
    game.move("Ada", f"verdict wrong {first}")
    hand = game.hand("Bo")
    assert refusal(game.move, "Ada", f"correct {turn} right {first}").code == "card-not-wanted"
    game.move("Ada", f"correct {turn} right")
    assert (game.table.mainline, game.table.played, game.hand("Bo")) == (("AH",), 1, hand)
    assert all_cards(game.match.state) == in_order(DECK * 2)
    # The rest of that hand is still held, so only the same card can come back.
    assert refusal(game.move, "Ada", f"correct {turn} wrong {other}").code == "card-not-shown"
    game.move("Ada", f"correct {turn} wrong {first}")
    assert all_cards(game.match.state) == in_order(DECK * 2)


@pytest.mark.parametrize(("corrected", "prophecy"), [(0, 1), (1, 2)])
def test_a_corrected_no_play_counts_for_the_prophet_only_if_it_came_under_them(corrected, prophecy):
    game = Game2(rule=IN_WORDS)
    turns = [judged_no_play(game, "Bo", "2C 3C 4C 5C 7H", "right")]
    game.move("Bo", "prophet")
    game.holding("Cy", "2S 3S 4S 5S 7H").move("Cy", "no-play")
    turns.append(game.table.pending.turn)
    game.move("Bo", "call right")
    game.move("Ada", "verdict right")
    game.move("Ada", f"correct {turns[corrected]} wrong 7H")
    game.holding("Di", "9D").move("Di", "play 9D")
    game.move("Bo", "call right")
    game.move("Ada", "verdict right")
    assert game.totals["Bo"] == prophecy


def sizes(game):
    sizes, options = game.ruleset.sizes, game.match.options
    return sizes.private(options, game.table, "Ada"), sizes.hidden(options, game.table)


def test_a_rule_is_padded_to_one_of_two_sizes_and_its_god_is_told_of_the_larger():
    short, other, long = (Game2(rule=rule) for rule in (RED_ONLY, IN_WORDS, LONG))
    assert sizes(short) == sizes(other)
    assert sizes(long) == sizes(Game()) == tuple(size + 5120 - 1024 for size in sizes(short))
    assert len(canonical(to_tree(long.hidden))) <= sizes(long)[1]
    game = Game2(rule=None)
    assert "long" not in " ".join(game.preview("Ada", f"rule {RED_ONLY}").public)
    assert "Others can see that it is long" in game.preview("Ada", f"rule {LONG}").public[-1]


def test_a_short_hypothesis_gives_back_the_room_of_a_long_one():
    game = Game2().with_prophet()
    game.move("Bo", "hypothesis card.red")
    before = sizes(game)
    game.move("Bo", f"hypothesis {LONG}")
    assert sizes(game) > before
    game.move("Bo", "hypothesis card.black")
    assert sizes(game) == before


@pytest.mark.parametrize("option", [{"hand": "14"}, {"keeper": "god"}])
def test_revision_1_has_none_of_the_new_options(option):
    refusal(from_tree, option, Game.ruleset.models.options)


@pytest.mark.parametrize(
    "move",
    [actions.KeepRule("AH", False), actions.KeepHypothesis(), actions.Entrust(), actions.Reveal()],
)
def test_revision_1_has_none_of_the_new_moves(move):
    assert from_tree(to_tree(move), Game2.ruleset.models.action) == move
    refusal(from_tree, to_tree(move), Game.ruleset.models.action)


def test_revision_1_refuses_the_new_parts_of_old_moves():
    assert refusal(Game, rule=f"{RED_ONLY} --begins Di").code == "old-format"
    game = Game(rule=IN_WORDS)
    game.play("Bo", "2H")
    for reveal in (True, False):
        refusal(game.make, "Ada", replace(actions.Verdict(True), reveal=reveal))
    game.move("Ada", "verdict right")
    turn = judged_no_play(game, "Cy", "2C 3C 4C 5C 7H", "right")
    assert refusal(game.move, "Ada", f"correct {turn} wrong").code == "no-such-play"
    assert refusal(game.move, "Ada", f"correct {turn} wrong 7H").code == "old-format"
