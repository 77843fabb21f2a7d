import os
import subprocess

import pytest

from pbem.crypto.armour import from_armour, to_armour
from pbem.crypto.envelope import RANDOM_BYTES, seal, unseal
from pbem.crypto.keys import PrivateKey
from pbem.errors import PbemError
from tests.support.programs import needs

KEY = PrivateKey(b"a" * 32)
RANDOMNESS = bytes(range(RANDOM_BYTES))
ROUND_A_CHUNK = (65_535, 65_536, 65_537, 131_072)


def text_of(length):
    return bytes(place % 251 for place in range(length))


def age(*arguments, given):
    return subprocess.run([needs("age"), *arguments], input=given, capture_output=True, check=True)


def test_stock_age_opens_our_envelopes_of_every_length(tmp_path):
    (tmp_path / "key").write_bytes(KEY.file_text())
    for length in (*range(201), *ROUND_A_CHUNK):
        envelope = seal(KEY.public, text_of(length), os.urandom(RANDOM_BYTES))
        assert age("-d", "-i", tmp_path / "key", given=envelope.encode()).stdout == text_of(length)


def test_we_open_stock_ages_envelopes_of_every_length():
    for length in (*range(201), *ROUND_A_CHUNK):
        envelope = age("-a", "-r", KEY.public.line, given=text_of(length)).stdout.decode()
        assert unseal(KEY, envelope) == text_of(length)


def test_envelopes_of_every_length_round_trip():
    for length in (*range(201), *ROUND_A_CHUNK):
        assert unseal(KEY, seal(KEY.public, text_of(length), RANDOMNESS)) == text_of(length)


def test_the_randomness_alone_decides_the_bytes():
    assert seal(KEY.public, b"7H", RANDOMNESS) == seal(KEY.public, b"7H", RANDOMNESS)
    assert seal(KEY.public, b"7H", RANDOMNESS) != seal(KEY.public, b"7H", RANDOMNESS[::-1])


def test_another_key_does_not_open_it():
    with pytest.raises(PbemError, match="another key"):
        unseal(PrivateKey(b"b" * 32), seal(KEY.public, b"7H", RANDOMNESS))


def test_no_changed_or_missing_byte_goes_unnoticed():
    data = from_armour("AGE ENCRYPTED FILE", seal(KEY.public, b"7H 8S", RANDOMNESS), 64)
    for place in range(len(data)):
        for bent in (data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :], data[:place]):
            with pytest.raises(PbemError, match="damaged"):
                unseal(KEY, to_armour("AGE ENCRYPTED FILE", bent, 64))


@pytest.mark.parametrize("text", ["", "7H", "-----BEGIN AGE ENCRYPTED FILE-----\né\n-"])
def test_text_that_is_no_envelope_is_refused(text):
    with pytest.raises(PbemError, match="damaged"):
        unseal(KEY, text)
