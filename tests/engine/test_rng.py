from collections import Counter
from itertools import permutations

from pbem.engine.rng import Rng

WORD = 1 << 32
# From `openssl dgst -shake256` of "pbem" and the block's number in eight bytes.
FIRST_WORDS = [0x7B782A12, 0x5193E9D2, 0x0DEC2B69, 0x6FC9CF20]
FIRST_OF_SECOND_BLOCK = 0x31B4407F


def test_the_stream_is_shake256_of_the_seed_and_a_block_number():
    rng = Rng(b"pbem")
    words = [rng.below(WORD) for _ in range(65)]
    assert words[:4] == FIRST_WORDS and words[64] == FIRST_OF_SECOND_BLOCK


def test_a_known_shuffle():
    rng = Rng(b"pbem")
    assert rng.shuffled(range(10)) == (4, 6, 3, 5, 9, 0, 7, 1, 2, 8)
    assert rng.position == 9


def test_a_word_that_would_favour_low_numbers_is_thrown_away():
    bound = WORD // 2 + 1
    stream, rng = Rng(b"pbem"), Rng(b"pbem")
    fair = [word for word in (stream.below(WORD) for _ in range(100)) if word < bound]
    assert 30 < len(fair) < 70
    assert [rng.below(bound) for _ in fair] == fair


def test_the_position_is_all_that_needs_keeping():
    rng = Rng(b"pbem")
    words = [rng.below(WORD) for _ in range(200)]
    assert [Rng(b"pbem", position).below(WORD) for position in range(200)] == words


def test_nothing_and_one_thing_take_no_word():
    rng = Rng(b"pbem")
    assert (rng.shuffled([]), rng.shuffled("a"), rng.position) == ((), ("a",), 0)


def chi_squared(counts, cells, expected):
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def unevenness_of_orders(shuffle):
    counts = Counter(shuffle(Rng(b"%d" % seed), range(5)) for seed in range(24_000))
    return chi_squared(counts, permutations(range(5)), 200)


def swap_each_with_any(rng, items):
    order = list(items)
    for place in range(len(order)):
        other = rng.below(len(order))
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def test_every_order_is_as_likely_as_another():
    # The 0.1% and 99.9% points of chi-squared with 119 degrees of freedom.
    assert 77 < unevenness_of_orders(Rng.shuffled) < 172
    assert unevenness_of_orders(swap_each_with_any) > 172


def test_every_card_of_a_deck_comes_to_every_place_as_often():
    rng = Rng(b"deck")
    counts = Counter(pair for _ in range(2600) for pair in enumerate(rng.shuffled(range(52))))
    cells = [(place, card) for place in range(52) for card in range(52)]
    # The same points for 51 * 51 degrees; a shuffle's sum is 52/51 of that distribution.
    assert 2384 < chi_squared(counts, cells, 50) * 51 / 52 < 2830
