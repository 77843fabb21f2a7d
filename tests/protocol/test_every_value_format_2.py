"""test_every_value.py for format 2: rounds at once, queues, a pause, a new name and a kept rule."""

import re
from functools import partial

import pytest

from pbem.crypto.signature import sign
from pbem.documents.signed import signed_part
from pbem.documents.writer import dump_tree
from pbem.errors import PbemError
from pbem.protocol.audit import Auditor, Filed
from pbem.protocol.chain import read_turn
from pbem.render.sentences import tell_stored
from tests.protocol.test_every_value import NONSENSE, another, nonsense, twin_of
from tests.support.chain import write_turns
from tests.support.cheat import EXHAUSTIVE, places, with_value
from tests.support.club import pbem
from tests.support.stories import discard, eleusis, kept

STORIES = [eleusis, kept, discard] if EXHAUSTIVE else [eleusis, kept]
PARTS = {"envelopes", "snapshot", "kept"}


def is_part(place):
    return place[0] in PARTS or place == ("move", "sealed")


def signed_file(chain, tree):
    return dump_tree({**tree, "signature": sign(chain.referee, "pbem-turn", signed_part(tree))})


def moves_no_cards(turn):
    return bool(turn.move.seat and (turn.move.action or turn.move.is_queue))


def bends(turn, tried):
    """Each value changed, and each field taken out: once for each sort of turn."""
    kind = turn.in_round, turn.in_round and moves_no_cards(turn)
    for place, value in places(turn.tree):
        names = (re.sub(r"\d", "", step) for step in place if isinstance(step, str))
        sort = kind, *(name for name in names if not name[0].isupper())
        if place[-1] in ("format", "signature") or (sort in tried and not EXHAUSTIVE):
            continue
        tried.add(sort)
        if isinstance(value, str):
            yield place, with_value(turn.tree, place, another(value))
        if place[0] not in ("table", "events"):
            yield place, with_value(turn.tree, place, None)


def filed(chain, number, file):
    try:
        return Filed(number, "a file", read_turn(chain.game, file, "a file"))
    except PbemError as error:
        return Filed(number, "a file", error)


def findings(chain, write, *, revealed=True):
    secrets = {turn.round: chain.secret(turn.round) for turn in chain.turns if turn.secret}
    tell, tried = partial(tell_stored, chain.game.ruleset), set()
    auditor = Auditor(chain.game, secrets if revealed else {}, tell)
    for turn in chain.turns[1:]:
        if turn.secret and not revealed:
            break
        for place, tree in bends(turn, tried):
            if tree != turn.tree:
                yield turn, place, twin_of(auditor).take(filed(chain, turn.number, write(tree)))
        assert auditor.take(Filed(turn.number, "a file", turn)) is None


def test_any_value_changed_without_the_key():
    results = list(findings(kept(), dump_tree))
    assert len(results) > 200
    for turn, place, finding in results:
        if is_part(place):
            assert finding is None, place
        else:
            assert (finding.turn, finding.signer) == (turn.number, None), place


@pytest.mark.parametrize(
    "place",
    [
        *((part,) for part in (*PARTS, "sealed", "cosignature")),
        ("move", "sealed"),
        ("move", "kept"),
    ],
)
def test_nonsense_that_no_signature_covers_is_not_held_against_the_referee(place):
    chain = kept()
    turn = chain.turns[6]
    for value in filter(None, NONSENSE):
        read = filed(chain, 6, dump_tree(with_value(turn.tree, place, value))).turn
        assert read.code == "damaged" if isinstance(read, PbemError) else read.hash == turn.hash


@pytest.mark.parametrize("story", STORIES)
def test_any_value_changed_and_signed_in_a_revealed_round(story):
    chain = story()
    results = list(findings(chain, partial(signed_file, chain)))
    assert len(results) > 200
    for turn, place, finding in results:
        if place != ("time",) and not is_part(place):
            assert finding and finding.turn == turn.number, place
            assert finding.signer or place in [("game",), ("number",), ("pbem",)], place


@pytest.mark.parametrize("story", STORIES)
def test_before_the_reveal_only_what_the_cards_decide_can_be_changed(story):
    chain, unseen = story(), set()
    for turn, place, finding in findings(chain, partial(signed_file, chain), revealed=False):
        if finding is None and place != ("time",) and not is_part(place):
            unseen.add(place[0])
            assert turn.in_round, place
            if moves_no_cards(turn):
                assert place[:2] in [("digests", "envelopes"), ("digests", "snapshot")], place
    assert unseen - {"keepers"} == {"events", "table", "digests"}


def test_only_a_seats_own_answer_changes_its_commitment_before_the_reveal():
    chain = kept()
    turn = chain.turns[6]
    assert turn.move.seat == "Bo"
    for place in (("keepers", "Ada"), ("digests", "kept", "Ada")):
        bent = filed(chain, 6, signed_file(chain, with_value(turn.tree, place, "0" * 64))).turn
        assert chain.audit([*chain.turns[:6], bent]).finding.code == "wrong-commitment"


def read_in_every_way(chain, root, number, tree):
    """No command may raise; an `internal` error is raised too, since the tests set PBEM_DEBUG."""
    folder, page = write_turns(root / "game", chain.turns[:number]), root / "page.html"
    file, key = folder / f"turns/{number:04}.yaml", root / "key"
    file.write_bytes(signed_file(chain, tree))
    turn = chain.turns[number]
    holder = turn.holder(next((each.seat for each in turn.requests if each.awaited), "Bo"))
    key.write_bytes(next(k for k in chain.made if k.public.line == holder.key).file_text())
    key.chmod(0o600)
    for command in (
        ["show"],
        ["show", "--html", page],
        ["inspect", file],
        ["audit", "--html", page],
    ):
        ran = pbem(*command, "-C", folder, "--key", key, home=root / "home", now=chain.now)
        assert ran.status in (0, 1) and (ran.out or ran.err)
        yield ran.status


@pytest.mark.parametrize(("story", "number"), [(eleusis, 9), (eleusis, 21), (kept, 6), (kept, -1)])
def test_whatever_a_referee_signs_gets_a_finding_or_a_clear_error(tmp_path, story, number):
    chain = story()
    turn = chain.turns[number]
    assert not any(read_in_every_way(chain, tmp_path / "honest", turn.number, turn.tree))
    for index, tree in enumerate(nonsense(turn.tree, 2, number)):
        assert list(read_in_every_way(chain, tmp_path / str(index), turn.number, tree))


def test_a_request_that_does_not_fit_another_rounds_table_is_named_by_show(tmp_path):
    chain = eleusis()
    turn = chain.turns[9]
    assert turn.requests[0].round != turn.round
    tree = with_value(turn.tree, ("requests", 0, "ask"), "dance")
    show, page, _, audit = read_in_every_way(chain, tmp_path, 9, tree)
    assert (show, page, audit) == (1, 1, 1)
