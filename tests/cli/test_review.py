"""What `pbem move` shows and asks before it signs."""

import pytest

from tests.cli.test_prompt import Keyboard

RULE = ("move", "rule", "card.red", "--say", "Only red cards")


@pytest.fixture
def game(club):
    return club.begin("eleusis", 3)


def talk_in_the_folder(game):
    return any(b"Only red cards" in file for file in game.files().values())


def test_say_for_says_publishes_nothing_when_nobody_can_be_asked(game):
    ran = game.cli("Ada", *RULE)
    assert (ran.status, "--says" in ran.err, "Signed" in ran.out) == (0, True, True)
    assert game.advance().turns and not talk_in_the_folder(game)


@pytest.mark.parametrize("answer", ["y", "n"])
def test_say_for_says_is_shown_and_asked_about_in_a_terminal(game, monkeypatch, answer):
    monkeypatch.setattr("sys.stdin", Keyboard(f"{answer}\n"))
    ran = game.cli("Ada", *RULE)
    assert 'Public: You say: "Only red cards"' in ran.out and "--says" in ran.err
    assert talk_in_the_folder(game) == ("Signed:" in ran.out) == (answer == "y")


@pytest.mark.parametrize("rule", [["change-suit"], ["card.red", "--says", "Red"]])
def test_talk_beside_a_rule_that_has_its_sentence_goes_out_and_is_shown_first(game, rule):
    out = game.cli("Ada", "move", "rule", *rule, "--say", "Only red cards").out
    assert out.index("Only red cards") < out.index("Signed") and talk_in_the_folder(game)
