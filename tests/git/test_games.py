"""Whole games through a bare repository, and the accidents on the way."""

import shutil
import subprocess
from dataclasses import replace

import pytest

from pbem.documents.move import Deadline, Extend
from pbem.git.remote import Remote
from pbem.player import play
from pbem.storage.home import Home
from tests.support.clones import git
from tests.support.club import NAMES, REFEREE
from tests.support.programs import PBEM

SHORT = {
    "discard": {"stash": 5},
    "eleusis": {"rounds": 1, "sudden_death": 4, "prophet_sudden_death": 4},
}


def moves_in(sitting):
    return [turn.move.hash for turn in sitting.turns if turn.move.seat]


@pytest.mark.parametrize("game", SHORT)
def test_four_clones_finish_and_audit_a_game(table, game):
    table.host(game, 4, **SHORT[game])
    table.folders["Bo"] = table.clone("--config", "core.autocrlf=true")
    for seat in table.game.seats:
        table.join(seat)
    table.advance()
    table.play()
    for name in (*NAMES[:4], REFEREE):
        assert table.sync(name).news.status.over
        folder = table.folder_of(name)
        audit = table.audit_of(folder)
        assert audit.ok and audit.complete
        assert git(folder, "status", "--porcelain", "--branch") == "## main...origin/main"
    assert b"\r" not in (table.folder_of("Bo") / "turns/0000.yaml").read_bytes()


def test_a_game_ends_though_one_player_never_moves(table):
    table.host("eleusis", 4, deadline="1 day", **SHORT["eleusis"])
    for seat in NAMES[:3]:
        table.join(seat)
    defaulted = set()
    while table.awaited:
        # The others make one move each, and then leave the rest to the clock as well.
        for seat in set(table.awaited) - {"Di"} if table.newest.number < 12 else ():
            table.bot(seat)
        table.wait(days=1)
        actions = [turn.move.action for turn in table.advance().turns]
        defaulted |= {action.seat for action in actions if isinstance(action, Deadline)}
    audit = table.audit_of(table.clone())
    assert "Di" in defaulted and audit.ok and audit.complete


def test_pushes_that_race_all_get_in(table, monkeypatch):
    table.host("discard", 4)
    syncs = []
    for seat in table.game.seats:
        play.join(table.machine(seat), table.folder_of(seat))
    for seat in table.game.seats:
        monkeypatch.setenv("PBEM_HOME", str(table.machine(seat).home.path))
        syncs.append(subprocess.Popen([PBEM, "sync", "-C", table.folder_of(seat)]))
    assert [sync.wait() for sync in syncs] == [0, 0, 0, 0]
    assert len(moves_in(table.advance())) == 4


def test_referees_syncs_that_overlap_wait_for_one_another(table, monkeypatch):
    table.host().join("Ada")
    monkeypatch.setenv("PBEM_HOME", str(table.machine(REFEREE).home.path))
    syncs = [subprocess.Popen([PBEM, "sync", "-C", table.folder]) for _ in range(3)]
    assert [sync.wait() for sync in syncs] == [0, 0, 0]
    assert git(table.remote, "log", "--format=%s") == "Turn 1\nA move by Ada\nTurn 0"


def just_before_next_push(monkeypatch, deed):
    push = Remote.push

    def late_push(remote, commit_on_tip):
        monkeypatch.setattr(Remote, "push", push)
        deed()
        return push(remote, commit_on_tip)

    monkeypatch.setattr(Remote, "push", late_push)


def test_a_player_who_loses_a_race_to_the_referee_gets_the_turn_and_still_sends(table, monkeypatch):
    table.begin()
    table.bot("Ada")
    posted = table.sign("Bo")
    just_before_next_push(monkeypatch, table.advance)
    assert table.sync("Bo").news.newest == table.newest
    assert git(table.folder_of("Bo"), "status", "--porcelain") == ""
    assert moves_in(table.advance()) == [posted.move.hash]


def test_a_move_that_beats_the_referees_push_is_kept_for_the_next_sitting(table, monkeypatch):
    table.begin()
    first, second = table.bot("Ada"), table.sign("Bo")
    just_before_next_push(monkeypatch, lambda: table.sync("Bo"))
    assert moves_in(table.advance()) == [first.move.hash]
    assert f"moves/{second.file.name}" in table.pushed()
    sitting = table.advance()
    assert (moves_in(sitting), sitting.repairs, sitting.refused) == ([second.move.hash], (), ())


def test_a_push_that_fails_after_the_game_advanced_is_finished_by_the_next_sync(table):
    table.begin()
    table.bot("Ada")
    before = table.pushed_turns()
    with table.rejecting():
        failed = table.try_sync()
    [error] = failed.errand.errors
    assert error.code == "git-rejected" and "closed today" in error.message
    assert len(failed.sitting.turns) == 1 and table.pushed_turns() == before
    sitting = table.advance()
    assert (sitting.turns, sitting.refused, sitting.repairs) == ((), (), ())
    assert table.pushed_turns() == before + 1
    assert not any(path.startswith("moves/") for path in table.pushed())


def test_an_unreachable_remote_is_named_and_the_move_goes_out_later(table):
    table.begin()
    posted = table.sign("Ada")
    with table.unreachable():
        ran = table.cli("Ada", "sync")
    assert ran.status == 1 and f"Cannot reach {table.remote}" in ran.err
    assert len(ran.err.splitlines()) == 2
    table.sync("Ada")
    assert moves_in(table.advance()) == [posted.move.hash]


def test_no_deadline_falls_on_a_move_that_cannot_be_fetched(table):
    table.begin(deadline="1 day")
    posted = table.bot("Ada")
    table.wait(days=2)
    with table.unreachable():
        synced = table.try_sync()
    assert synced.sitting.turns == () and "deadline" in synced.errand.notes[0]
    assert moves_in(table.advance()) == [posted.move.hash]


def test_no_deadline_falls_on_a_turn_that_nobody_has_been_sent(table):
    table.host(deadline="1 day")
    for seat in table.game.seats:
        table.join(seat)
    with table.rejecting():
        table.try_sync()
        table.wait(days=2)
        assert table.try_sync().sitting.turns == ()
    [turn] = table.advance().turns
    assert turn.move.action == Extend(86_400)
    assert table.sync("Ada").news.status.due > table.now
    assert table.advance().turns == ()


def test_a_move_that_was_changed_before_it_was_sent_is_not_published(table):
    table.begin()
    table.sign("Ada", "away 2027-03-05")
    posted = play.move(table.machine("Ada"), table.folder_of("Ada"), ["away", "2027-03-09"])
    table.sync("Ada")
    assert [path for path in table.pushed() if "moves/" in path] == [f"moves/{posted.file.name}"]


def test_a_player_hears_of_a_refusal_and_does_not_send_the_move_again(table):
    table.begin()
    table.sign("Ada")
    assert table.cli(REFEREE, "skip", "Ada").status == 0
    table.sync("Ada")
    assert "Your move `contribute" in table.cli("Ada", "sync").out
    assert not any(path.startswith("moves/") for path in table.pushed())


def test_a_notice_reaches_its_player(table):
    table.begin()
    posted = table.sign("Ada")
    table.cli(REFEREE, "skip", "Ada")
    with table.meddling() as clone:
        (clone / "moves").mkdir()
        shutil.copy(posted.file, clone / "moves")
    assert [refusal.code for refusal in table.advance().refused] == ["stale"]
    assert [move.code for move in table.sync("Ada").news.refused] == ["stale"]
    assert len(list((table.folder_of("Ada") / "refused").iterdir())) == 1


def test_a_referee_who_plays_needs_one_sync(table):
    table.host("discard", ("Ada", "Bo", REFEREE))
    table.join(REFEREE)
    assert table.sync("Ada").news.newest.holder(REFEREE).status == "joined"


def test_a_referee_on_a_new_machine_adopts_even_a_turn_that_was_just_deleted(table):
    table.begin()
    newest = table.newest
    with table.meddling() as clone:
        (clone / "turns" / table.turn_file(newest.number).name).unlink()
    key = table.own_key(REFEREE).path
    home = Home(table.root / "new home")
    table._machines[REFEREE] = replace(table.machine(REFEREE), home=home, key_file=key)
    table.folders[REFEREE] = table.clone()
    assert [error.code for error in table.try_sync().errand.errors] == ["needs-adopt"]
    sitting = table.advance(adopt=True)
    assert (sitting.newest, sitting.turns, sitting.refused) == (newest, (), ())
    assert table.pushed_turns() == newest.number + 1


def test_a_journal_from_a_backup_catches_up_with_the_remote(table):
    table.begin()
    journal = table.machine(REFEREE).home.journal(table.game.id)
    backup = journal.read_bytes()
    table.play(2)
    newest = table.newest
    journal.write_bytes(backup)
    shutil.rmtree(table.folder)
    table.clone().rename(table.folder)
    sitting = table.advance()
    assert (sitting.newest, sitting.turns, sitting.refused) == (newest, (), ())


def test_a_decision_takes_in_a_pushed_move_first_and_is_sent(table):
    table.begin()
    posted = table.bot("Ada")
    assert "is not skipped" in table.cli(REFEREE, "skip", "Ada").out
    assert table.newest.move.hash == posted.move.hash
    assert table.cli(REFEREE, "end").status == 0
    assert table.sync("Bo").news.status.over


@pytest.mark.parametrize("words", [["skip", "Ada"], ["extend", "1d"], ["replace", "Bo"], ["end"]])
def test_a_decision_is_refused_offline_unless_forced(table, words):
    table.host(deadline="1 day")
    with table.unreachable():
        refused = table.cli(REFEREE, *words)
        assert refused.status == 1 and "--offline" in refused.err and table.newest.number == 0
        assert table.cli(REFEREE, *words, "--offline").status == 0
    assert table.newest.number == 1


def test_an_invitation_code_is_not_lost_with_a_failed_push(table):
    table.host()
    with table.rejecting():
        ran = table.cli(REFEREE, "replace", "Bo")
    assert ran.status == 0 and "pbem join --code" in ran.out and "rejected" in ran.out
