"""The chart of the totals."""

import pytest

from pbem.render.html.chart import chart_of


def test_there_is_no_chart_before_a_round_has_ended():
    assert chart_of(["Ada"], {}) is None


@pytest.mark.parametrize("total", [0, 1, 37, -12, 5000])
def test_every_point_lies_between_the_levels(total):
    chart = chart_of(["Ada", "Bo"], {str(n): {"Ada": total, "Bo": 0} for n in range(1, 101)})
    heights = [y for series in chart.series for _, y in series.points]
    assert chart.levels[-1].at <= min(heights) <= max(heights) <= chart.levels[0].at
    assert len(chart.levels) <= 7
    assert len(chart.stops) <= 11


def test_a_point_lies_on_the_level_of_its_total_above_its_round():
    chart = chart_of(["Ada"], {"1": {"Ada": 20}, "2": {"Ada": 50}})
    levels = {level.label: level.at for level in chart.levels}
    heights = [levels[total] for total in ("0", "20", "50")]
    assert list(chart.series[0].points) == [
        (stop.at, height) for stop, height in zip(chart.stops, heights, strict=True)
    ]
