import pytest

from pbem.documents.addresses import read_address
from pbem.errors import PbemError


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("bo@müller.de", "bo@xn--mller-kva.de"),
        ("Bo Müller <Bo@Müller.de>", "Bo@xn--mller-kva.de"),
        (" mailto:Bo+cards@Example.org ", "Bo+cards@Example.org"),
        ("bo@localhost", "bo@localhost"),
        ("bo@club.test", "bo@club.test"),
    ],
)
def test_what_is_typed_is_stored_in_ascii(typed, stored):
    assert read_address(typed) == stored


@pytest.mark.parametrize(
    "typed", ["bo", "bo@example..org", "bo@example,org", "bö@example.org", "a@b.org\nBcc: c@d.org"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(PbemError, match="not a mail address"):
        read_address(typed)
