"""How format 2 travels: stripped turns in one file, and several moves in one block."""

import gzip
import re

import pytest
from msgspec.structs import replace

from pbem.documents.block import to_bundle_block
from pbem.documents.bundle import pack
from pbem.documents.parts import copy_for, is_whole
from pbem.documents.turn import Turn
from pbem.player import play
from pbem.storage.folder import TURNS, Folder, turn_name
from pbem.sync.new_remote import host_on
from tests.support.clones import git
from tests.support.club import REFEREE, pbem
from tests.support.post import documents_in, parsed, text_of, words_of
from tests.support.programs import needs


def test_a_seat_is_sent_each_turn_once_with_only_its_own_newest_envelope(table):
    table.begin().play(4)
    numbers = []
    for mail in table.mails["Ada"][1:]:
        assert len(list(parsed(mail).iter_attachments())) == 1
        *earlier, newest = turns = documents_in(mail)
        assert list(newest.envelopes) == ["Ada"] and not any(each.envelopes for each in earlier)
        assert not any(each.snapshot or each.move.lacks_body for each in turns)
        numbers += [each.number for each in turns]
    assert numbers == list(range(1, len(numbers) + 1))


def test_the_attachment_alone_or_the_pasted_text_is_enough_to_move_from(table):
    first, last = table.begin().mails["Ada"]
    (attached,) = parsed(last).iter_attachments()
    for name, saved in (("file", attached.get_content()), ("text", text_of(last))):
        folder = table.root / name
        pbem("receive", "-C", folder, table.save(first), table.save(saved), home=f"{folder}-home")
        key = table.own_key("Ada").path
        assert pbem("bot", "-C", folder, "--key", key, "--json", home=f"{folder}-home").json["file"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_stripped_turn_never_hides_a_fuller_one(table, order):
    turn, folder = table.begin().newest, table.root / "elsewhere"
    copies = [copy_for(turn, None, body=False), turn][::order]
    for each in (table.game.first, *copies):
        assert pbem("receive", "-C", folder, table.save(pack([each]))).status == 0
    assert is_whole(Folder(folder).document(TURNS, turn_name(turn.number), Turn))


@pytest.mark.parametrize("order", [1, -1])
def test_a_stripped_move_never_hides_the_whole_one(table, order):
    move = table.begin().bot("Ada").move
    blocks = [to_bundle_block([each]) for each in (replace(move, sealed=None), move)][::order]
    assert [turn.move for turn in table.hand_in(*blocks).sitting.turns] == [move]


def test_a_stripped_move_earns_no_notice_and_the_whole_one_counts_later(table):
    move = table.begin().bot("Ada").move
    done = table.hand_in(to_bundle_block([replace(move, sealed=None)]))
    assert [each.code for each in done.sitting.refused] == ["damaged"] and not done.drafts
    assert table.hand_in(to_bundle_block([move])).sitting.turns


def test_all_that_is_pending_goes_as_one_mail_with_one_block(post):
    post.begin(format=2).sync("Ada")
    before = len(post.inbox(REFEREE))
    for words in ("one", "two"):
        post.cli("Ada", "say", words)
    post.bot("Ada")
    assert post.sync("Ada").errand.sent == [f"Mailed your 3 moves to {post.address(REFEREE)}."]
    (mail,) = post.inbox(REFEREE)[before:]
    assert len(re.findall("BEGIN PBEM", text_of(mail))) == 1
    ran = post.cli(REFEREE, "advance", "--json", post.save(text_of(mail)))
    assert len(ran.json["turns"]) == 3


def test_a_turn_that_came_stripped_by_mail_comes_whole_by_git(post):
    needs("git")
    post.host(seats=("Ada", "Bo"), guests=())
    remote, away = post.root / "remote.git", post.root / "away"
    git(post.root, "init", "--quiet", "--bare", "--initial-branch=main", remote)
    host_on(post.machine(REFEREE), post.folder, str(remote))
    git(post.root, "clone", "--quiet", remote, post.folder_of("Ada"))
    post.sync()
    post.play(1)
    path = post.folder_of("Ada") / TURNS / turn_name(post.newest.number)
    remote.rename(away)
    assert post.cli("Ada", "sync").status == 1 and b"snapshot: |" not in path.read_bytes()
    away.rename(remote)
    post.sync("Ada")
    assert path.read_bytes() == post.turn_file(post.newest.number).read_bytes()


def test_a_mail_is_shortened_to_what_gmail_shows(table):
    table.begin()
    moves = [
        play.say(table.machine("Ada"), table.folder_of("Ada"), f"{n} {'語' * 490}")
        for n in range(20)
    ]
    table.hand_in(to_bundle_block([each.move for each in moves]))
    table.cli(REFEREE, "end")
    table.hand_in()
    for mail in map(table.last, ("Bo", "Cy")):
        assert "did not fit" in words_of(mail)
        bodies = (parsed(mail).get_body((kind,)).as_bytes() for kind in ("plain", "html"))
        assert sum(map(len, bodies)) < 100_000 and "19 語" in words_of(mail)


def test_a_bundle_that_is_cut_or_inflates_too_far_is_named(table):
    whole = pack([table.begin().newest])
    for data, code in ((whole[:-99], "damaged"), (gzip.compress(b" " * 2**26, 1), "too-large")):
        assert pbem("receive", "--json", table.save(data)).json["error"]["code"] == code
