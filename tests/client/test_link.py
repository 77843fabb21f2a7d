import base64
import gzip
from urllib.parse import quote

import pytest
from msgspec.structs import replace

from pbem.client.link import MAX_LINK_BYTES, read_link
from pbem.client.link_packing import unpack
from pbem.errors import PbemError
from tests.support.chain import Chain
from tests.support.phone import link_for


@pytest.fixture(scope="module")
def chain():
    return Chain("eleusis", 3, guests=["Cy"]).play(4)


def code_of(text):
    with pytest.raises(PbemError) as raised:
        read_link(text)
    return raised.value.code


def packed(content):
    data = base64.urlsafe_b64encode(gzip.compress(content)).decode().rstrip("=")
    return f"2.{len(data)}.{data}z"


def unpacked(fragment):
    return unpack(base64.urlsafe_b64decode(fragment.split(".")[2][:-1] + "=="), 1 << 20)


def test_a_link_has_the_seats_own_cards_and_no_other_sealed_part(chain):
    link = read_link(link_for(chain, "Bo"))
    assert (link.game.id, link.seat, link.newest.hash) == (chain.game.id, "Bo", chain.newest.hash)
    assert (list(link.newest.envelopes), link.newest.snapshot) == (["Bo"], None)
    assert not any(turn.envelopes for turn in link.turns[:-1]) and link.guest_key is None
    assert all(chain.turns[number].hash == digest for number, digest in link.hashes.items())


def test_a_guests_link_carries_the_key_of_that_seat_alone(chain):
    link = read_link(link_for(chain, "Cy", guest_key=chain.keys["Cy"]))
    assert link.guest_key.seed == chain.keys["Cy"].seed
    assert code_of(link_for(chain, "Cy", guest_key=chain.keys["Bo"])) == "bad-link"


@pytest.mark.parametrize(
    "by_mail",
    [
        lambda url: f"<{url}>.",
        lambda url: quote(url, safe=""),
        lambda url: "\n> ".join(url[n : n + 70] for n in range(0, len(url), 70)),
        lambda url: url + "&data=05",
    ],
)
def test_a_link_survives_what_mail_does_to_it(chain, by_mail):
    url = f"https://example.org/pbem/#{link_for(chain, 'Bo')}"
    assert read_link(by_mail(url)).newest.hash == chain.newest.hash


@pytest.mark.parametrize("length", [0, 1, 4, 8, 2048, -2])
def test_a_link_that_is_cut_short_says_so(chain, length):
    assert code_of(link_for(chain, "Bo")[:length]) == "link-cut-short"


def test_a_link_that_is_mangled_says_so(chain):
    link = link_for(chain, "Bo")
    for text in (link.lower(), link[:900] + "!" + link[901:], link[:20] + link[30:] * 2, "hello"):
        assert code_of(text) == "bad-link"
    for content in (b"", b"[]", b"{}\n{}", unpacked(link).split(b"\n")[0]):
        assert code_of(packed(content)) == "bad-link"
    assert code_of("3" + link[1:]) == "upgrade"


def test_digests_that_do_not_lead_to_the_newest_turn_are_refused(chain):
    content = unpacked(link_for(chain, "Bo"))
    assert read_link(packed(content))
    digest = chain.newest.body_digest.encode()
    assert code_of(packed(content.replace(digest, b"0" * 64, 1))) == "bad-link"


def test_a_link_that_inflates_past_its_limit_is_refused():
    assert code_of(packed(b" " * (MAX_LINK_BYTES + 1))) == "too-large"


def test_a_forged_turn_is_refused():
    chain = Chain()
    chain.turns[-1] = replace(chain.newest, events=()).signed_by(chain.keys["Bo"])
    assert code_of(link_for(chain, "Bo")) == "bad-signature"
