"""Every player can push anything. None of it changes the game or stops it."""

import shutil

import pytest

from tests.support.clones import git
from tests.support.club import REFEREE


def delete_newest_turn(clone, outside):
    (clone / "turns/0004.yaml").unlink()


def delete_everything(clone, outside):
    git(clone, "rm", "-rq", ".")


def edit_turn(clone, outside):
    turn = clone / "turns/0004.yaml"
    turn.write_text(turn.read_text().replace("Ada: '0'", "Ada: '9'").replace("Bo", "Ob"))


def forge_next_turn(clone, outside):
    text = (clone / "turns/0004.yaml").read_text()
    (clone / "turns/0009.yaml").write_text(text.replace("number: 4", "number: 9"))


def swap_first_turn(clone, outside):
    shutil.copy(clone / "turns/0001.yaml", clone / "turns/0000.yaml")


def edit_game_file(clone, outside):
    (clone / "game.yaml").write_text("game: eleusis\n")


def edit_attributes(clone, outside):
    (clone / ".gitattributes").write_text("* text eol=crlf filter=trap\n")


def link(name):
    def put_link(clone, outside):
        path = clone / name
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        path.parent.mkdir(exist_ok=True)
        path.symlink_to(outside / "secret" if "." in name else outside)

    return put_link


def make_turns_a_submodule(clone, outside):
    git(clone, "rm", "-rq", "turns")
    git(clone, "init", "--quiet", "turns")
    git(clone / "turns", "commit", "--allow-empty", "--message", "Empty")


def make_turn_a_folder(clone, outside):
    (clone / "turns/0004.yaml").unlink()
    (clone / "turns/0004.yaml").mkdir()
    (clone / "turns/0004.yaml/inner").write_text("x")


def add(name, size=3):
    def put_file(clone, outside):
        (clone / name).parent.mkdir(exist_ok=True)
        (clone / name).write_bytes(b"x" * size)

    return put_file


PUSHES = {
    "deleted turn": (delete_newest_turn, "A push deleted turns/0004.yaml"),
    "all deleted": (delete_everything, "A push deleted turns/0000.yaml"),
    "edited turn": (edit_turn, "A push changed turns/0004.yaml"),
    "forged turn": (forge_next_turn, "A push added turns/0009.yaml"),
    "turn 0 swapped": (swap_first_turn, "A push changed turns/0000.yaml"),
    "game.yaml": (edit_game_file, "A push changed game.yaml"),
    "attributes": (edit_attributes, "A push changed .gitattributes"),
    "link as turns": (link("turns"), "A push made turns a symbolic link"),
    "link as a turn": (link("turns/0004.yaml"), "A push changed turns/0004.yaml"),
    "link as a move": (link("moves/a.yaml"), "moves/a.yaml is a symbolic link"),
    "link as game.yaml": (link("game.yaml"), "A push changed game.yaml"),
    "link at the top": (link("notes.txt"), "A push added notes.txt, a symbolic link"),
    "submodule": (make_turns_a_submodule, "A push made turns a submodule"),
    "folder as a turn": (make_turn_a_folder, "A push changed turns/0004.yaml"),
    "huge move": (add("moves/big.yaml", 5_000_000), "moves/big.yaml is larger"),
    "forged notice": (add("refused/seat1-0.yaml"), "A push added refused/seat1-0.yaml"),
    "odd name": (add('moves/-\x1b[2J\n"\udcff*'), "is not a pbem move"),
    "other case": (add("Turns/0004.yaml"), "A push added Turns, a folder"),
}


@pytest.mark.parametrize(("deed", "told"), PUSHES.values(), ids=PUSHES)
def test_a_push_changes_nothing_and_is_told(table, deed, told):
    table.begin()
    outside = table.root / "outside"
    outside.mkdir()
    (outside / "secret").write_text("my own")
    posted, before = table.sign("Ada"), table.pushed()
    with table.meddling() as clone:
        deed(clone, outside)
    table.folders["Bo"] = table.clone()

    assert table.sync("Ada").news.newest.number == 4
    ran = table.cli(REFEREE, "sync")
    assert ran.status == 0 and told in " ".join(ran.out.split()) and "\x1b" not in ran.out
    assert table.newest.move.hash == posted.move.hash
    after = table.pushed()
    assert after.pop("turns/0005.yaml") and after == before
    assert table.advance().repairs == ()
    for name in (REFEREE, "Ada", "Bo"):
        assert table.sync(name).news.newest == table.newest
        assert table.audit_of(table.folder_of(name)).ok
    for name in (REFEREE, "Ada"):
        assert git(table.folder_of(name), "status", "--porcelain") == ""
        assert not any(path.is_symlink() for path in table.folder_of(name).rglob("*"))
    assert {path.name: path.read_text() for path in outside.iterdir()} == {"secret": "my own"}


def test_a_move_added_and_deleted_between_two_syncs_is_found_once(table):
    table.begin()
    posted = table.bot("Ada")
    with table.meddling() as clone:
        (clone / "moves" / posted.file.name).unlink()
    sitting = table.advance()
    assert sitting.newest.move.hash == posted.move.hash
    assert sitting.repairs == ("A push deleted a move of Ada's; it is taken from the history.",)
    assert table.advance().repairs == ()


def test_a_link_in_place_of_the_inbox_loses_no_move_and_keeps_none_out(table):
    table.begin()
    moves = {table.bot("Ada").move.hash}
    for mover in (None, "Bo"):
        with table.meddling() as clone:
            link("moves")(clone, table.root)
        if mover:
            moves.add(table.bot(mover).move.hash)
            table.advance()
        else:
            assert "A push made moves a symbolic link; that is undone." in table.advance().repairs
    assert {table.turn(number).move.hash for number in (5, 6)} == moves


def test_a_move_that_is_pushed_a_second_time_is_refused_aloud(table):
    table.begin()
    posted = table.bot("Ada")
    table.advance()
    with table.meddling() as clone:
        (clone / "moves").mkdir()
        shutil.copy(posted.file, clone / "moves")
    sitting = table.advance()
    assert (sitting.turns, [each.code for each in sitting.refused]) == ((), ["replayed"])


@pytest.mark.parametrize("place", ["turns/0005.yaml", "moves/inner/a.yaml", "elsewhere.yaml"])
def test_a_move_that_is_put_somewhere_else_is_found(table, place):
    table.begin()
    posted = table.bot("Ada")
    with table.meddling() as clone:
        (clone / place).parent.mkdir(exist_ok=True)
        (clone / "moves" / posted.file.name).rename(clone / place)
    assert table.advance().newest.move.hash == posted.move.hash


def test_a_move_hidden_behind_a_merge_is_found(table):
    table.begin()
    clone, posted = table.clone(), table.bot("Ada")
    git(clone, "commit", "--allow-empty", "--message", "Aside")
    git(clone, "pull", "--no-rebase", "--strategy=ours", "--no-edit")
    git(clone, "push")
    assert table.advance().newest.move.hash == posted.move.hash


def test_a_move_that_was_fetched_and_then_forced_away_is_found(table):
    table.begin()
    before, posted = table.tip, table.bot("Ada")
    git(table.folder, "fetch")
    git(table.clone(), "push", "--force", "origin", f"{before}:main")
    git(table.folder, "fetch")
    assert table.advance().newest.move.hash == posted.move.hash


def test_a_move_that_was_forced_away_unseen_is_sent_again(table):
    table.begin()
    before, posted = table.tip, table.bot("Ada")
    git(table.clone(), "push", "--force", "origin", f"{before}:main")
    assert table.advance().turns == ()
    assert table.sync("Ada").errand.sent == ["Pushed your move."]
    assert table.advance().newest.move.hash == posted.move.hash


def old_history(table, clone):
    git(clone, "push", "--force", "origin", "HEAD~2:main")


def unrelated_history(table, clone):
    commit = git(clone, "commit-tree", git(clone, "mktree", feed=""), "-m", "Fresh start")
    git(clone, "push", "--force", "origin", f"{commit}:main")


def no_branch(table, clone):
    git(table.remote, "update-ref", "-d", "refs/heads/main")


@pytest.mark.parametrize("force", [old_history, unrelated_history, no_branch])
def test_a_player_who_forces_the_past_back_gets_the_same_turns_again(table, force):
    table.begin().play(1)
    newest, before = table.newest, table.pushed()
    table.sync("Bo")
    force(table, table.clone())
    assert "The remote lacks" in table.sync("Bo").errand.notes[0]
    sitting = table.advance()
    assert (sitting.newest, sitting.turns, table.pushed()) == (newest, (), before)
    assert ("gone" if force is no_branch else "force-push") in sitting.repairs[0]
    table.play(1)
    for name in (REFEREE, "Bo"):
        assert table.sync(name).news.newest.number > newest.number
        assert git(table.folder_of(name), "status", "-sb") == "## main...origin/main"


def test_a_folder_called_git_is_removed_so_that_cloning_works_again(table):
    table.begin()
    clone, before = table.clone(), table.pushed()
    entries = git(clone, "ls-tree", "HEAD")
    entries += f"\n040000 tree {git(clone, 'rev-parse', 'HEAD:turns')}\t.git\n"
    commit = git(clone, "commit-tree", git(clone, "mktree", feed=entries), "-p", "HEAD", "-m", "x")
    git(clone, "push", "origin", f"{commit}:main")
    table.sync("Ada")
    assert "A push added .git" in table.advance().repairs[0]
    assert table.pushed() == before and table.audit_of(table.clone()).ok


def test_only_reading_matter_is_brought_into_the_folder(table):
    table.begin()
    with table.meddling() as clone:
        for name in ("README.md", "rule.yaml", "yaml.py"):
            (clone / name).write_text("hello")
    assert len(table.advance().repairs) == 3 and table.advance().repairs == ()
    assert "yaml.py" in table.pushed()
    assert git(table.folder, "status", "--porcelain") == " D rule.yaml\n D yaml.py"
