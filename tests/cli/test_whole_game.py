"""Whole games through the installed command, with nothing shared but files."""

import json
import os
import shutil
import subprocess

import pytest
import yaml

from tests.support.club import REFEREE
from tests.support.programs import PBEM, needs


class Person:
    """Someone with a home and a copy of the game folder of their own."""

    def __init__(self, root, name, **environment):
        self.name = name
        self.home = root / name
        self.folder = self.home / "game"
        self.home.mkdir()
        self.environment = {**os.environ, "PBEM_HOME": str(self.home / "pbem"), **environment}

    def run(self, *arguments):
        done = subprocess.run(
            [PBEM, *map(str, arguments), "--json"],
            cwd=self.folder if self.folder.exists() else self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    def get_turns(self, referee):
        shutil.copytree(referee.folder / "turns", self.folder / "turns", dirs_exist_ok=True)

    def ssh_key(self, passphrase):
        command = [needs("ssh-keygen", "openssh-client"), "-t", "ed25519", "-a", "1"]
        command += ["-N", passphrase, "-f", self.home / "id"]
        subprocess.run(command, check=True, capture_output=True)
        self.environment["PBEM_KEY"] = str(self.home / "id")
        return self.home / "id.pub"


def test_four_people_play_eleusis_until_each_has_been_god(tmp_path):
    ada, bo, di = (Person(tmp_path, name) for name in ("Ada", "Bo", "Di"))
    cy = Person(tmp_path, "Cy", PBEM_PASSPHRASE_COMMAND="echo sesame")
    people = {person.name: person for person in (ada, bo, cy, di)}
    players = [
        {"name": "Ada", "key": ada.run("keygen")["public_key"]},
        {"name": "Bo", "key": str(bo.ssh_key(""))},
        {"name": "Cy", "key": cy.ssh_key("sesame").read_text()},
        {"name": "Di"},
    ]
    game = {"game": "Eleusis", "players": players, "options": {"sudden_death": 2}}
    (ada.home / "friday.yaml").write_text(yaml.safe_dump(game))
    hosted = ada.run("new", "friday.yaml", "game")
    for person in (bo, cy, di):
        person.get_turns(ada)
    ada.run("join")
    joins = [bo.run("join"), cy.run("join"), di.run("join", "--code", hosted["invitations"]["Di"])]
    assert {joined["id"] for joined in joins} == {hosted["id"]}
    ada.run("advance", *(joined["file"] for joined in joins))

    gods = []
    while not (seen := ada.run("show"))["over"]:
        (asked,) = [each for each in seen["waiting"] if not each["optional"]]
        person = people[asked["seat"]]
        if person is not ada:
            person.get_turns(ada)
        if asked["ask"] == "rule":
            gods.append(person.name)
            (person.home / "rule.yaml").write_text("rule: card.red\nhint: Look at one card.\n")
            moved = person.run("move", "rule", person.home / "rule.yaml")
        else:
            hand = person.run("show")["me"]["hand"]
            assert len(hand) == seen["table"]["hands"][person.name]
            moved = person.run("move", "play", *hand[:2])
        assert ada.run("advance", moved["file"])["turns"]

    assert gods == list(people)
    stranger = Person(tmp_path, "stranger")
    stranger.get_turns(ada)
    audit = stranger.run("audit")
    assert (audit["ok"], audit["complete"], audit["turns"]) == (True, True, seen["turn"] + 1)
    assert [each["rule"]["rule"] for each in audit["rounds"]] == ["card.red"] * 4
    totals = {name: sum(each["scores"].get(name, 0) for each in audit["rounds"]) for name in people}
    assert totals == seen["scores"]


@pytest.mark.parametrize("game", ["eleusis", "discard-plus"])
def test_advancing_twice_gives_the_same_bytes_whatever_the_hash_seed(club, tmp_path, game):
    club.begin(game, 4, deadline="1 day")
    for seat in club.awaited:
        club.bot(seat)
    chains = []
    for seed in ("1", "2"):
        copy = tmp_path / f"copy{seed}"
        shutil.copytree(club.folder, copy / "game")
        shutil.copytree(club.machine(REFEREE).home.path, copy / "home")
        for day in ("02", "04", "06"):
            environment = {"PYTHONHASHSEED": seed, "PBEM_NOW": f"2027-03-{day}T12:00:00Z"}
            environment |= {"PBEM_HOME": str(copy / "home")}
            command = [PBEM, "advance", "-C", copy / "game"]
            subprocess.run(command, env=os.environ | environment, check=True, capture_output=True)
        chains.append({path.name: path.read_bytes() for path in (copy / "game/turns").iterdir()})
    assert chains[0] == chains[1]
    assert len(chains[0]) >= club.newest.number + 4


def test_stock_age_opens_a_players_envelope(club):
    club.begin("discard", 2)
    envelope = yaml.safe_load(club.turn_file(club.newest.number).read_text())["envelopes"]["Bo"]

    def opened_by(name):
        command = [needs("age"), "-d", "-i", club.own_key(name).path]
        return subprocess.run(command, input=envelope, capture_output=True, text=True)

    assert json.loads(opened_by("Bo").stdout)["hand"] == list(club.hand("Bo"))
    assert opened_by("Ada").returncode != 0


def test_stock_ssh_keygen_accepts_a_move_and_a_turn(club, tmp_path):
    club.begin("discard", ("Zoë", "李"))
    files = {"move": (club.bot("李").file, "李"), "turn": (club.turn_file(3), REFEREE)}
    for kind, (file, signer) in files.items():
        (tmp_path / "signers").write_text(f"signer {club.own_key(signer).line}\n")
        (tmp_path / "signature").write_text(yaml.safe_load(file.read_bytes())["signature"])
        signed = subprocess.check_output([PBEM, "inspect", file, "--signed-bytes"])
        command = [needs("ssh-keygen", "openssh-client"), "-Y", "verify", "-I", "signer"]
        command += ["-f", tmp_path / "signers", "-n", f"pbem-{kind}", "-s", tmp_path / "signature"]
        assert subprocess.run(command, input=signed, capture_output=True).returncode == 0
        assert subprocess.run(command, input=signed + b" ", capture_output=True).returncode != 0


def test_a_terminal_without_unicode_still_shows_the_game(club):
    club.begin("discard", ("Zoë", "李"))
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    shown = subprocess.check_output([PBEM, "show", "-C", club.folder], env=environment)
    assert b"Zo\\xeb" in shown


def test_the_shell_completes_commands():
    environment = {"_PBEM_COMPLETE": "complete_bash", "COMP_WORDS": "pbem s", "COMP_CWORD": "1"}
    offered = subprocess.check_output([PBEM], env=os.environ | environment, text=True).split()
    assert {"show", "status", "skip"} <= set(offered)
