import subprocess

import pytest

from pbem.crypto.armour import from_armour, to_armour
from pbem.crypto.keys import PrivateKey
from pbem.crypto.signature import sign, verify
from tests.support.programs import needs

KEY = PrivateKey(b"a" * 32)


@pytest.mark.parametrize("hash_name", ["sha512", "sha256"])
def test_we_accept_what_stock_ssh_keygen_signs(tmp_path, hash_name):
    (tmp_path / "key").write_bytes(KEY.file_text())
    (tmp_path / "key").chmod(0o600)
    command = [needs("ssh-keygen", "openssh-client"), "-Y", "sign", "-f", tmp_path / "key"]
    command += ["-n", "pbem-move", "-O", f"hashalg={hash_name}"]
    theirs = subprocess.run(command, input=b"7H", capture_output=True, check=True).stdout.decode()
    assert verify(KEY.public, "pbem-move", b"7H", theirs)
    assert (theirs.strip() == sign(KEY, "pbem-move", b"7H")) == (hash_name == "sha512")


def test_a_signature_holds_for_one_key_one_namespace_and_one_message():
    signature = sign(KEY, "pbem-move", b"7H")
    assert verify(KEY.public, "pbem-move", b"7H", signature)
    assert not verify(PrivateKey(b"b" * 32).public, "pbem-move", b"7H", signature)
    assert not verify(KEY.public, "pbem-turn", b"7H", signature)
    assert not verify(KEY.public, "pbem-move", b"8H", signature)


def test_no_changed_missing_or_added_byte_goes_unnoticed():
    data = from_armour("SSH SIGNATURE", sign(KEY, "pbem-move", b"7H"), 70)
    for place in range(len(data)):
        changed = data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]
        for bent in (changed, data[:place], data[:place] + b"\0" + data[place:]):
            assert not verify(KEY.public, "pbem-move", b"7H", to_armour("SSH SIGNATURE", bent, 70))
