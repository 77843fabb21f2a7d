from datetime import UTC, datetime, timedelta, timezone

import pytest

from pbem.errors import PbemError
from pbem.referee.pace import read_deadline

NOW = datetime(2027, 3, 1, 12, tzinfo=UTC)
DELHI = timezone(timedelta(hours=5, minutes=30))


@pytest.mark.parametrize(
    ("hour", "minutes"),
    [
        ("at 18:00", 750),
        ("AT 6 PM", 750),
        ("at 6p.m.", 750),
        ("at 18", 750),
        ("at 18.30", 780),
        ("at 12am", 1110),
        ("at 12pm", 390),
        ("at 18:00 UTC", 1080),
        ("", None),
    ],
)
def test_the_hour_is_the_hosts_and_is_stored_in_utc(hour, minutes):
    assert read_deadline(f"2 days {hour}", NOW, DELHI) == (172_800, minutes)


@pytest.mark.parametrize("hour", ["", "6", "24:00", "18:60", "13pm", "18:00 CET", "teatime"])
def test_an_hour_with_no_single_reading_is_refused(hour):
    with pytest.raises(PbemError, match="time of day"):
        read_deadline(f"2 days at {hour}", NOW, DELHI)
