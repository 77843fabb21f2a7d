"""Games as each release wrote them. They are never made again: if this fails, mend the code.

The keys beside them are for these tests alone.
"""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from pbem.client.link import read_link
from pbem.host.notify.targets import stored_targets
from pbem.host.schedule_files import stored_schedule
from pbem.mail.servers.account import stored_account
from pbem.rulesets import REGISTRY
from pbem.storage.home import Home
from tests.support.club import pbem
from tests.support.post import guests_choice, reply_to

HERE = Path(__file__).parent
FINISHED, MID_ROUND = (
    [path.name for path in sorted(HERE.glob(pattern))] for pattern in ("*-finished", "*-mid-round")
)


class Thawed:
    def __init__(self, name, root):
        self.root = Path(shutil.copytree(HERE / name, root / name))
        self.facts = json.loads((self.root / "facts.json").read_text("utf-8"))
        self.now = datetime.fromisoformat(self.facts.get("now", "2030-01-01T00:00:00Z"))

    def run(self, seat, command, *arguments):
        seats = list(self.facts["scores"])
        home = self.root / "homes" / (f"seat{seats.index(seat) + 1}" if seat in seats else seat)
        ran = pbem(command, "-C", self.root / "game", *arguments, "--json", home=home, now=self.now)
        assert ran.status == 0, ran.out
        return ran.json


@pytest.mark.parametrize("names", [FINISHED, MID_ROUND], ids=["finished", "mid-round"])
def test_every_revision_of_every_ruleset_is_here(names):
    settings = (
        pbem("inspect", HERE / name / "game/turns/0000.yaml", "--json").json["document"]["settings"]
        for name in names
    )
    assert {(each["game"], int(each["revision"])) for each in settings} == set(REGISTRY)


@pytest.mark.parametrize("name", FINISHED)
def test_a_finished_game_still_passes_its_audit(name, tmp_path):
    game = Thawed(name, tmp_path)
    audit = game.run("stranger", "audit")
    assert (audit["ok"], audit["complete"]) == (True, True)
    assert (audit["id"], audit["turns"]) == (game.facts["id"], game.facts["turns"])
    assert [report["scores"] for report in audit["rounds"]] == game.facts["rounds"]
    for seat in game.facts["scores"]:
        seen = game.run(seat, "show")
        assert (seen["me"]["seat"], seen["scores"]) == (seat, game.facts["scores"])


@pytest.mark.parametrize("name", MID_ROUND)
def test_a_game_in_mid_round_goes_on_to_its_end(name, tmp_path):
    game = Thawed(name, tmp_path)
    for seat, hand in game.facts["hands"].items():
        me = game.run(seat, "show")["me"]
        assert (me["hand"], me["queue"]) == (hand, game.facts.get("queues", {}).get(seat, []))
    pending = game.facts["pending"]
    assert game.run(pending["seat"], "show")["my_moves"][-1]["words"] == pending["words"]

    # The journal is the one that was stored, so nothing needs adopting.
    number = game.run("referee", "advance")["turns"][0]
    turn = game.run("referee", "inspect", game.root / f"game/turns/{number:04d}.yaml")
    assert turn["hash"] == game.facts["next_turn"]
    while waiting := game.run("referee", "show")["waiting"]:
        for request in waiting:
            if not request["optional"]:
                game.run(request["seat"], "bot", "--bot", "random", "--round", request["round"])
        assert game.run("referee", "advance")["turns"]
    assert game.run("stranger", "audit")["complete"]


def test_an_invitation_and_a_mail_to_a_guest_can_still_be_answered(tmp_path):
    game = Thawed("discard-by-mail", tmp_path)
    assert game.run("referee", "invitations")["invitations"] == {"Ada": game.facts["code"]}
    game.run("Ada", "join", "--code", game.facts["code"])
    mail = (game.root / "to-the-guest.eml").read_bytes()
    (tmp_path / "reply.eml").write_bytes(reply_to(mail, guests_choice(mail)))
    assert len(game.run("referee", "advance", tmp_path / "reply.eml")["turns"]) == 2
    assert [each["seat"] for each in game.run("Ada", "show")["waiting"]] == ["Ada"]


def test_mail_settings_are_still_read():
    account = stored_account(Home(HERE / "discard-mid-round/homes/referee"))
    assert (account.address, account.command) == ("referee@example.org", "pass show pbem")
    assert (account.imap.host, account.smtp.port) == ("imap.example.org", 465)


def test_links_and_a_guests_mail_of_format_2_can_still_be_answered(tmp_path):
    game = Thawed("eleusis-2-by-page", tmp_path)
    bo, cy = (read_link(game.facts["links"][seat]) for seat in ("Bo", "Cy"))
    assert (bo.game.id, bo.seat, bo.guest_key) == (game.facts["id"], "Bo", None)
    assert cy.guest_key.public.line == cy.newest.holder("Cy").key
    mail = (game.root / "to-the-guest.eml").read_bytes()
    (tmp_path / "reply.eml").write_bytes(reply_to(mail, "say Still here"))
    assert len(game.run("referee", "advance", tmp_path / "reply.eml")["turns"]) == 1


def test_notifications_and_a_schedule_are_still_read():
    home = Home(HERE / "eleusis-2-by-page/homes/referee")
    assert [each.url for each in stored_targets(home)] == ["json://localhost/club"]
    assert (stored_schedule(home).timer, stored_schedule(home).minutes) == ("cron", 10)
