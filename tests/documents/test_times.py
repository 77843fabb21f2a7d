from datetime import UTC, datetime, timedelta, timezone

import pytest

from pbem.documents.times import read_date, read_seconds, spell_seconds
from pbem.errors import PbemError

HOUR, DAY = 3600, 86_400
TOKYO = timezone(timedelta(hours=9))


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("3 days", 3 * DAY),
        ("3d", 3 * DAY),
        (" 3 Days ", 3 * DAY),
        ("1 day", DAY),
        ("1.5 days", 36 * HOUR),
        ("36 hrs", 36 * HOUR),
        ("1d12h", 36 * HOUR),
        ("1 day, and 12 hours", 36 * HOUR),
        ("2 weeks", 14 * DAY),
        ("90 mins", 5400),
        ("30s", 30),
    ],
)
def test_lengths_of_time_as_people_type_them(typed, seconds):
    assert read_seconds(typed) == seconds
    assert read_seconds(spell_seconds(seconds)) == seconds


@pytest.mark.parametrize(
    "typed", ["3", "days", "0 days", "-1 day", "3 months", "500 days", "3d x", "1,5 days", "5m"]
)
def test_a_length_that_is_unclear_or_unreasonable_is_refused(typed):
    with pytest.raises(PbemError, match="length of time"):
        read_seconds(typed)


def test_a_date_begins_in_its_writers_zone():
    midnight = datetime(2027, 1, 4, 15, tzinfo=UTC)
    assert read_date("2027-01-05", TOKYO) == read_date("2027/1/5", TOKYO) == midnight
    assert read_date("2027-01-05 06:00", TOKYO) == midnight + timedelta(hours=6)
    assert read_date("2027-01-04t15:00z", TOKYO) == midnight


@pytest.mark.parametrize("typed", ["01/02/2027", "2027-02-30", "soon", "9999-12-31", "0001-01-01"])
def test_a_date_is_never_guessed(typed):
    with pytest.raises(PbemError, match="year first"):
        read_date(typed, TOKYO)
