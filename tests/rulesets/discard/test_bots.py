from math import comb

import pytest

from pbem.rulesets.discard.odds import draw_odds
from tests.support.discard import Game


def play_of(bot, hand, **options):
    return Game(**options).arranged("Ada", hand).bot_moves(bot)[0]


def test_the_greedy_bot_counts_the_bonus():
    hand = "2C 3C 2D 3D 2H 3H 4H"
    assert play_of("greedy", hand, extra_suit=True, bonus="none").cards == ("2H", "3H", "4H")
    assert play_of("greedy", "2C 3C 4C 2D 3D 4D 2H", extra_suit=True).points == 9


def test_the_saver_waits_for_five():
    assert play_of("saver", "2C 3C 4C 5C 2D 3D 4D").cards == ("2D",)
    assert len(play_of("saver", "2C 3C 4C 5C 6C 3D 4D").cards) == 5


def test_the_odds_of_a_draw_are_hypergeometric():
    exact = [comb(3, hits) * comb(5, 4 - hits) / comb(8, 4) for hits in range(5)]
    assert draw_odds(3, 8, 4) == pytest.approx(exact)


def test_counting_cards_beats_taking_the_most_points():
    margins = []
    for seed in range(500):
        game, counter = Game(seed=f"test {seed // 2}"), ("Ada", "Bo")[seed % 2]
        while game.match.in_round:
            game.bot_moves("best" if game.match.requests()[0].seat == counter else "greedy")
        scores = game.match.standing.scores
        margins.append(2 * scores[counter] - sum(scores.values()))
    assert sum(margin > 0 for margin in margins) >= 0.55 * sum(margin != 0 for margin in margins)
