import subprocess

import pytest

from pbem.crypto.backend import primitives
from pbem.crypto.keys import PrivateKey, PublicKey, read_key_file, read_public_key
from pbem.errors import PbemError
from tests.support.programs import needs

KEY = PrivateKey(b"a" * 32)
FIELD = 2**255 - 19
ORDER_EIGHT = int.from_bytes(
    bytes.fromhex("26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05"), "little"
)


def ssh_keygen(*arguments):
    command = [needs("ssh-keygen", "openssh-client"), *arguments]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


@pytest.mark.parametrize("passphrase", ["", "open sesame"])
def test_a_key_from_ssh_keygen_is_read(tmp_path, passphrase):
    ssh_keygen("-t", "ed25519", "-a", "1", "-N", passphrase, "-f", tmp_path / "key")
    file = read_key_file((tmp_path / "key").read_text())
    assert file.public == read_public_key((tmp_path / "key.pub").read_text())
    assert file.locked == bool(passphrase)
    assert file.unlock(passphrase.encode() or None).public == file.public
    assert file.public.fingerprint in ssh_keygen("-l", "-f", tmp_path / "key.pub")


@pytest.mark.parametrize("typed", [b"wrong", b""])
def test_a_wrong_passphrase_is_named(typed):
    with pytest.raises(PbemError, match="passphrase does not open"):
        read_key_file(KEY.file_text(b"right").decode()).unlock(typed)


def test_a_key_of_another_kind_is_named(tmp_path):
    ssh_keygen("-t", "ecdsa", "-N", "", "-f", tmp_path / "key")
    with pytest.raises(PbemError, match="not an Ed25519 key"):
        read_key_file((tmp_path / "key").read_text())
    with pytest.raises(PbemError, match="not an ssh-ed25519 public key"):
        read_public_key((tmp_path / "key.pub").read_text())


def test_mixing_up_the_halves_is_named_without_showing_the_secret():
    private = KEY.file_text().decode()
    with pytest.raises(PbemError, match="private key, which must stay secret") as refusal:
        read_public_key(private)
    assert private.splitlines()[1] not in str(refusal.value)
    with pytest.raises(PbemError, match="is a public key"):
        read_key_file(KEY.public.line)


def test_a_key_that_was_cut_short_is_named():
    with pytest.raises(PbemError, match="cut short"):
        read_public_key(KEY.public.line[:-4])
    with pytest.raises(PbemError, match="cut short"):
        read_key_file(KEY.file_text().decode()[:200])


@pytest.mark.parametrize("sign_bit", [0, 1 << 255])
@pytest.mark.parametrize("y", [0, 1, FIELD - 1, FIELD, FIELD + 1, ORDER_EIGHT, FIELD - ORDER_EIGHT])
def test_every_key_of_small_order_is_refused(y, sign_bit):
    with pytest.raises(PbemError, match="weak key"):
        read_public_key(PublicKey((y | sign_bit).to_bytes(32, "little")).line)


def test_both_halves_map_to_the_same_x25519_key():
    for seed in range(20):
        key = PrivateKey(bytes([seed]) * 32)
        assert key.public.x25519 == primitives.x25519_public(key.x25519)
