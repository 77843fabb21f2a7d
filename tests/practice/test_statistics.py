import pytest

from pbem.engine.rng import Rng
from pbem.practice.statistics import Estimate, Sample


def sample_of(values):
    sample = Sample()
    for value in values:
        sample.add(value)
    return sample


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (6, 2.571), (10, 2.262), (30, 2.045)])
def test_the_interval_of_a_mean_agrees_with_the_tables(count, student):
    estimate = sample_of([4, 6] * (count // 2)).mean()
    assert estimate.mean == 5
    assert estimate.high - 5 == pytest.approx(student / (count - 1) ** 0.5, rel=1e-3)
    assert estimate.low + estimate.high == pytest.approx(10)


def test_one_game_gives_no_interval_and_equal_games_a_point():
    assert sample_of([3]).mean() == Estimate(3, None, None)
    assert sample_of([14] * 9).mean() == Estimate(14, 14, 14)


def test_the_interval_of_a_share_is_wilsons():
    half, none = sample_of([0, 1] * 50).share(), sample_of([0] * 10).share()
    assert (half.low, half.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert (none.low, none.high) == pytest.approx((0, 0.2775), abs=1e-4)


def test_nineteen_intervals_in_twenty_hold_the_true_mean():
    rng = Rng(b"dice")
    estimates = [sample_of(rng.below(6) + 1 for _ in range(20)).mean() for _ in range(2000)]
    assert 1865 < sum(each.low < 3.5 < each.high for each in estimates) < 1935
