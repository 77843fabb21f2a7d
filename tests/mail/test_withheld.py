"""A server that lists a message, and will not hand it over."""

import pytest

from pbem.mail.servers.account import store_account
from tests.support.club import REFEREE
from tests.support.post import guests_choice, reply_to
from tests.support.scripted import scripted_imap


@pytest.fixture
def script(post):
    """The referee's mailbox holds a reply from Bo, then one from Cy."""
    post.begin(guests=("Bo", "Cy"), deadline="3 days")
    replies = [reply_to(post.last(seat), guests_choice(post.last(seat))) for seat in ("Bo", "Cy")]
    with scripted_imap(replies) as script:
        account = post.servers.account(post.address(REFEREE), imap=script.server)
        store_account(post.machine(REFEREE).home, account)
        yield script


def movers(synced):
    return [turn.move.seat for turn in synced.sitting.turns]


@pytest.mark.parametrize("fault", ["nil", "nothing", "unavailable"])
def test_it_stops_no_other_and_is_fetched_once_it_can_be(post, script, fault):
    script.faults[1] = fault
    synced = post.sync()
    assert movers(synced) == ["Cy"] and "would not hand over" in synced.errand.notes[0]
    assert movers(post.sync()) == []
    script.faults.clear()
    assert movers(post.sync()) == ["Bo"] and not post.sync().errand.notes


def test_deadlines_wait_a_day_for_it_and_no_longer(post, script):
    script.faults[1] = "nil"
    post.wait(days=4)
    post.sync()
    assert post.awaited == ["Ada", "Bo"]
    post.wait(days=1)
    assert post.sync().sitting.turns


def test_one_that_is_deleted_is_forgotten(post, script):
    script.faults[1] = "nothing"
    post.sync()
    script.mails[0] = None
    assert not post.sync().errand.notes
