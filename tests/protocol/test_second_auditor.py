"""A checker that follows docs/formats.md and imports nothing of pbem's, run on real games."""

import base64
import hmac
import json
import subprocess
from hashlib import sha256, sha512, shake_256
from itertools import count, pairwise

import pytest
import rfc8785
import yaml
from cryptography.hazmat.primitives import serialization as ser
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from tests.support.cheat import played
from tests.support.programs import needs

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]


def signed_bytes(tree):
    return rfc8785.dumps({k: v for k, v in tree.items() if k not in ("signature", "cosignature")})


def hash_of(tree):
    return sha256(signed_bytes(tree)).hexdigest()


def unarmoured(text):
    return base64.b64decode("".join(text.split("\n")[1:-1]))


def verify(tree, key):
    parts = f"pbem-{tree['pbem']}".encode(), b"", b"sha512", sha512(signed_bytes(tree)).digest()
    message = b"SSHSIG" + b"".join(len(part).to_bytes(4, "big") + part for part in parts)
    ser.load_ssh_public_key(key.encode()).verify(unarmoured(tree["signature"])[-64:], message)


def derive(secret, *context, length=32):
    key, block, output = hmac.digest(b"pbem", secret, "sha256"), b"", b""
    for number in (1, 2):
        block = hmac.digest(key, block + rfc8785.dumps(list(context)) + bytes([number]), "sha256")
        output += block
    return output[:length]


def request_id(source, seat, ask):
    return sha256(rfc8785.dumps(["request", source, seat, ask])).hexdigest()[:32]


def words(seed):
    for number in count():
        block = shake_256(seed + number.to_bytes(8, "big")).digest(256)
        yield from (int.from_bytes(block[at : at + 4], "big") for at in range(0, 256, 4))


def below(rng, bound):
    return next(word for word in rng if word < 2**32 - 2**32 % bound) % bound


def shuffle(rng, cards):
    for place in range(len(cards) - 1, 0, -1):
        other = below(rng, place + 1)
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def in_order(cards):
    return sorted(cards, key=DECK.index)


class Round:
    """The one round of a finished game, opened with its reveal and stock age."""

    def __init__(self, folder):
        files = sorted((folder / "turns").iterdir())
        self.turns = [yaml.load(file.read_bytes(), yaml.BaseLoader) for file in files]
        self.settings, self.secret = (
            self.turns[0]["settings"],
            bytes.fromhex(self.turns[-1]["secret"]),
        )
        key = Ed25519PrivateKey.from_private_bytes(derive(self.secret, "round key"))
        self.key = (
            key.public_key().public_bytes(ser.Encoding.OpenSSH, ser.PublicFormat.OpenSSH).decode()
        )
        self.key_file = folder.parent / "round-key"
        self.key_file.write_bytes(
            key.private_bytes(ser.Encoding.PEM, ser.PrivateFormat.OpenSSH, ser.NoEncryption())
        )
        nonces = (seat.get("nonce", "") for seat in self.turns[-1]["seats"])
        self.rng = words(derive(self.secret, "lot", *nonces))

    def open(self, envelope):
        command = [needs("age"), "-d", "-i", self.key_file]
        return subprocess.run(
            command, input=envelope.encode(), capture_output=True, check=True
        ).stdout


@pytest.mark.parametrize("kind", ["eleusis", "discard"])
def test_signatures_links_request_ids_and_the_commitment(tmp_path, kind):
    game = Round(played(tmp_path, kind).folder)
    first, referee = game.turns[0], game.settings["referee"]
    verify(first, referee)
    assert game.settings["round_keys"] == [game.key]
    for seat, join in zip(first["seats"], first["requests"], strict=True):
        assert seat["request"] == request_id(game.settings["nonce"], seat["name"], "standing")
        assert join["id"] == request_id(game.settings["nonce"], seat["name"], "join")
    for previous, turn in pairwise(game.turns):
        move, keys = turn["move"], {seat["name"]: seat["key"] for seat in previous["seats"]}
        verify(turn, referee)
        verify(move, keys[move["seat"]] if "seat" in move else referee)
        assert (turn["game"], turn["previous"]) == (hash_of(first), hash_of(previous))
        assert move["seen"]["hash"] == hash_of(game.turns[int(move["seen"]["turn"])])
        kept = {each["id"] for each in previous["requests"]} - {move["request"]}
        for each in turn["requests"]:
            source = hash_of(move) + hash_of(previous)
            assert each["id"] in kept | {request_id(source, each["seat"], each["ask"])}


def test_the_deal_of_discard(tmp_path):
    game = Round(played(tmp_path, "discard").folder)
    deal = next(turn for turn in game.turns if "snapshot" in turn)
    hidden, stash = (
        json.loads(game.open(deal["snapshot"]))["hidden"],
        game.settings["options"]["stash"],
    )
    cards = shuffle(game.rng, [rank + suit for suit in "CD" for rank in RANKS[1:]])
    for seat in ("Ada", "Bo"):
        assert hidden["hands"][seat] == cards[:7]
        assert hidden["stashes"][seat] == in_order(cards[7 : 7 + int(stash)])
        cards = cards[7 + int(stash) :]
    assert hidden["aside"] == cards


def test_the_deal_of_eleusis_with_its_padding_and_randomness(tmp_path):
    game = Round(played(tmp_path).folder)
    deal = next(turn for turn in game.turns if turn.get("table", {}).get("mainline"))
    plaintext, scientists = game.open(deal["snapshot"]), deal["table"]["scientists"]
    hidden = json.loads(plaintext)["hidden"]
    # This rule accepts any card as the starter.
    starter, cards = DECK[below(game.rng, 52)], DECK * int(game.settings["options"]["decks"])
    cards.remove(starter)
    shuffle(game.rng, cards)
    assert deal["table"]["mainline"] == [starter]
    for place, seat in enumerate(scientists):
        assert hidden["hands"][seat] == in_order(cards[14 * place : 14 * place + 14])
    assert hidden["deck"] == cards[14 * len(scientists) :]

    room = 64 + 96 + 6 * len(cards) + 5120 + sum(6 + 2 * len(seat) for seat in scientists)
    assert plaintext == rfc8785.dumps(json.loads(plaintext)).ljust(room) + b"\n"
    assert len(game.open(deal["move"]["sealed"])) == 320 + 96 + 5120 + 1

    context = deal["number"], game.key, sha256(plaintext).hexdigest()
    randomness = derive(game.secret, "envelope", *context, length=64)
    share = X25519PrivateKey.from_private_bytes(randomness[16:48]).public_key().public_bytes_raw()
    assert base64.b64encode(share).rstrip(b"=") in unarmoured(deal["snapshot"])
    assert b"\n" + randomness[48:] in unarmoured(deal["snapshot"])
