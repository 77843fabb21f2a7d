import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pbem.client.link_packing import pack, unpack
from pbem.documents.parts import copy_for
from pbem.documents.tree import canonical
from pbem.errors import PbemError
from tests.support.chain import Chain

PIECES = [
    *('"', "\n", "-", "=", "==", "A", "QUFB", "B" * 64, "c" * 31, "0f" * 16, "\\", "\x012;", "\0"),
    *("ssh-ed25519 ", "BEGIN AGE ENCRYPTED FILE-----\n", "BEGIN SSH SIGNATURE-----\n", "\n-"),
]


@given(st.lists(st.lists(st.sampled_from(PIECES)).map("".join)))
def test_text_that_only_looks_like_keys_and_envelopes_comes_back_as_it_was(talk):
    text = canonical(talk)
    assert unpack(pack(text), 1 << 20) == text


def test_turns_come_back_and_are_a_tenth_smaller_than_with_gzip_alone():
    chain = Chain("eleusis", 5).play(8)
    text = b"\n".join(canonical(copy_for(chain.turns[n], "Ada").tree) for n in (0, -1))
    assert unpack(pack(text), 1 << 20) == text
    assert len(pack(text)) < 0.9 * len(gzip.compress(text))


@pytest.mark.parametrize("inside", [b'"\x013;"\0ab', b'"\x011;"\0ab', b'"\x039999999;"'])
def test_marks_must_use_up_the_bytes_exactly(inside):
    with pytest.raises(PbemError, match="do not fit"):
        unpack(gzip.compress(inside), 1 << 20)
