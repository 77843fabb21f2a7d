"""The names, fields and exit statuses that scripts are written against."""

import os
import stat

import pytest

from pbem.cli.main import COMMANDS
from pbem.crypto.keys import PrivateKey
from tests.support.club import REFEREE, pbem
from tests.support.savings import SAVINGS


@pytest.fixture
def dealt(club):
    club.begin("eleusis", 4)
    club.move("Ada", "rule change-suit")
    club.advance()
    return club


@pytest.mark.parametrize("name", [name for group in COMMANDS.values() for name in group])
def test_every_command_has_help(name):
    assert name in pbem().out
    ran = pbem(name, "--help")
    assert (ran.status, "Usage" in ran.out) == (0, True)


def test_show_has_its_fields(dealt):
    seen = dealt.cli("Bo", "show", "--json").json
    assert (seen["id"], seen["game"], seen["name"]) == (dealt.game.id, "eleusis", "Friday club")
    assert (seen["turn"], seen["round"], seen["over"]) == (6, 1, False)
    assert seen["scores"] == {"Ada": 0, "Bo": 0, "Cy": 0, "Di": 0}
    asked = {"seat": dealt.awaited[0], "ask": "play", "optional": False, "due": None, "round": 1}
    assert seen["waiting"] == [asked]
    table = {"god": "Ada", "prophet": None, "played": 1, "sudden_death": False, "expelled": []}
    assert table.items() <= seen["table"].items()
    assert (len(seen["table"]["mainline"]), seen["table"]["hands"]["Bo"]) == (1, 14)
    assert (seen["me"]["seat"], len(seen["me"]["hand"]), seen["me"]["rule"]) == ("Bo", 14, None)
    assert "last.suit" in dealt.cli("Ada", "show", "--json").json["me"]["rule"]["rule"]


@pytest.mark.parametrize("reader", ["Bo", REFEREE, "a stranger"])
def test_only_god_is_shown_the_rule_and_only_a_seat_has_cards(dealt, reader):
    for flags in ((), ("--json",)):
        assert "last.suit" not in dealt.cli(reader, "show", *flags).out
    assert (dealt.cli(reader, "show", "--json").json["me"] is None) == (reader != "Bo")


def test_show_fits_80_columns_in_plain_ascii_and_tells_all_since_my_move(dealt):
    dealt.play(runs=30)
    (seat,) = dealt.awaited
    lines = dealt.cli(seat, "show").out.splitlines()
    assert all(len(line) <= 80 and line.isascii() and line.isprintable() for line in lines)
    assert any("pbem move no-play" in line for line in lines)
    told = [each["turn"] for each in dealt.cli(seat, "show", "--json").json["happened"]]
    movers = [dealt.turn(number).move.seat for number in sorted(set(told))]
    assert (movers[0], movers.count(seat), told[-1]) == (seat, 1, dealt.newest.number)


def test_the_rule_is_shown_to_someone_who_looks_only_after_the_next_round_began(dealt):
    while dealt.newest.standing.round == 1:
        dealt.play(runs=1)
    assert "card.suit != last.suit" in dealt.cli("Cy", "show").out


def test_show_goes_back_to_any_turn(dealt):
    (seat,) = dealt.awaited
    hand = list(dealt.hand(seat))
    dealt.play(runs=2)
    assert dealt.cli(seat, "show", "--turn", 6, "--json").json["me"]["hand"] == hand
    assert dealt.cli(seat, "show", "--turn", 99, "--json").json["error"]["code"] == "no-such-turn"


def test_move_advance_and_audit_have_their_fields(dealt):
    (seat,) = dealt.awaited
    words = ("play", dealt.hand(seat)[0].lower() + ",", "--declare", "if-right", "--say", "Hm")
    file = dealt.cli(seat, "move", *words, "--json").json["file"]
    assert "sealed until round 1" in dealt.cli(seat, "inspect", file).out
    (dealt.folder / "moves/junk").write_text("hello")
    ran = dealt.cli(REFEREE, "advance", "--json")
    assert (ran.status, ran.json["turns"]) == (0, [7])
    assert [set(each) for each in ran.json["refused"]] == [{"file", "code", "message"}]
    audit = dealt.cli("a stranger", "audit", "--json").json
    assert {"ok": True, "complete": False, "turns": 8, "finding": None}.items() <= audit.items()
    (report,) = audit["rounds"]
    assert {"round": 1, "replayed": False, "scores": None, "rule": None}.items() <= report.items()


def test_inspect_opens_a_move_once_its_round_is_revealed(dealt, tmp_path):
    posted = dealt.move(dealt.awaited[0], "no-play")
    (tmp_path / "saved.txt").write_bytes(posted.file.read_bytes())
    dealt.cli(REFEREE, "end")
    out = dealt.cli("a stranger", "inspect", tmp_path / "saved.txt").out
    assert {"no-play", "good"} <= set(out.split())


@pytest.mark.parametrize(
    ("who", "words", "code"),
    [
        ("awaited", ["play", "JK"], "card-not-held"),
        ("awaited", ["play", "7Z"], "not-a-card"),
        ("awaited", ["pley", "7H"], "bad-words"),
        ("awaited", ["no-play", "--keep", "7H"], "bad-words"),
        ("awaited", ["prophet"], "not-your-turn"),
        ("awaited", ["resign", "now"], "bad-words"),
        ("awaited", ["away"], "bad-words"),
        ("awaited", ["key", "missing.pub"], "file-error"),
        ("awaited", ["mail", "never"], "bad-value"),
        ("Ada", ["no-play"], "not-your-turn"),
        ("a stranger", ["no-play"], "no-seat"),
    ],
)
def test_a_bad_move_gets_two_lines_and_changes_nothing(dealt, who, words, code):
    who, before = dealt.awaited[0] if who == "awaited" else who, dealt.files()
    ran = dealt.cli(who, "move", *words)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (1, "", 2)
    ran = dealt.cli(who, "move", *words, "--json")
    assert (ran.status, ran.err, ran.json["error"]["code"]) == (1, "", code)
    assert set(ran.json["error"]) == {"code", "message", "hint"}
    assert dealt.files() == before


def test_a_rule_that_does_not_type_check_is_never_signed(club, tmp_path):
    club.begin("eleusis", 3)
    (tmp_path / "rule.yaml").write_text("rule: card.rank == 7 or 8\n")
    ran = club.cli("Ada", "move", "rule", tmp_path / "rule.yaml")
    assert (ran.status, "card.rank in (7, 8)" in ran.err) == (1, True)
    assert not list((club.folder / "moves").iterdir())


def test_god_is_warned_of_a_rule_file_that_lies_in_the_public_folder(club, tmp_path):
    club.begin("eleusis", 3)
    for folder in (tmp_path, club.folder):
        (folder / "rule.yaml").write_text("rule: card.red\n")
        ran = club.cli("Ada", "move", "rule", folder / "rule.yaml")
        assert (ran.status, "which is public" in ran.err) == (0, folder == club.folder)


@pytest.mark.parametrize(
    "arguments", [["shwo"], ["show", "--colour"], ["show", "--turn", "x"], ["new"], ["move"]]
)
def test_wrong_usage_exits_2(arguments):
    ran = pbem(*arguments)
    assert (ran.status, len(ran.err.splitlines())) == (2, 2)
    ran = pbem(*arguments, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, "usage")


@pytest.mark.parametrize("command", ["show", "join", "advance", "audit", "bot", "end"])
def test_a_folder_without_a_game_is_named(tmp_path, command):
    assert pbem(command, "-C", tmp_path / "no", "--json").json["error"]["code"] == "no-game"
    assert not (tmp_path / "no").exists()


def test_a_player_cannot_advance(dealt):
    assert dealt.cli("Bo", "advance", "--json").json["error"]["code"] == "not-referee"


def test_keygen_makes_a_private_key_and_never_overwrites(tmp_path):
    assert pbem("keygen", tmp_path / "key").status == 0
    key = (tmp_path / "key").read_bytes()
    assert os.name == "nt" or stat.S_IMODE((tmp_path / "key").stat().st_mode) == 0o600
    assert pbem("keygen", tmp_path / "key", "--json").json["error"]["code"] == "exists"
    assert (tmp_path / "key").read_bytes() == key


def test_keygen_keeps_out_of_a_game_folder(club):
    club.host()
    assert pbem("keygen", club.folder / "key", "--json").json["error"]["code"] == "key-in-game"


def test_the_key_is_the_flag_then_the_variable_then_the_last_used(club, monkeypatch):
    club.begin("discard", 3)

    def seat(*flags):
        return (club.cli("one laptop", "show", "--json", *flags).json["me"] or {}).get("seat")

    assert seat() is None
    assert (seat("--key", club.own_key("Bo").path), seat()) == ("Bo", "Bo")
    monkeypatch.setenv("PBEM_KEY", str(club.own_key("Cy").path))
    assert (seat(), seat("--key", club.own_key("Ada").path)) == ("Cy", "Ada")


@pytest.mark.parametrize("saving", SAVINGS)
def test_key_files_are_read_however_they_were_saved(tmp_path, saving):
    key = PrivateKey(b"k" * 32)
    (tmp_path / "key.txt").write_bytes(SAVINGS[saving](key.file_text().decode()))
    (tmp_path / "pub.txt").write_bytes(SAVINGS[saving](f"{key.public.line} ada@laptop\n"))
    players = ("--player", f"Ada={tmp_path / 'pub.txt'}", "--player", "Bo")
    assert pbem("new", "discard", tmp_path / "game", *players).status == 0
    joined = pbem("join", "-C", tmp_path / "game", "--key", tmp_path / "key.txt", "--json")
    assert joined.json["seat"] == "Ada"


def test_a_passphrase_is_never_asked_for_without_a_terminal(club, tmp_path, monkeypatch):
    club.begin("discard", 2)
    (tmp_path / "locked").write_bytes(club.key("Bo").file_text(b"sesame"))

    def error():
        ran = club.cli("cron", "show", "--key", tmp_path / "locked", "--json")
        return ran.json.get("error", {}).get("code")

    assert error() == "passphrase-needed"
    for command, code in (("echo no", "wrong-passphrase"), ("exit 1", "command-failed")):
        monkeypatch.setenv("PBEM_PASSPHRASE_COMMAND", command)
        assert error() == code
    monkeypatch.setenv("PBEM_PASSPHRASE_COMMAND", "echo sesame")
    assert error() is None


@pytest.mark.parametrize("game", ["eleusis", "discard"])
def test_the_demo_leaves_a_game_that_passes_its_audit(tmp_path, game):
    ran = pbem("demo", game, tmp_path / "demo")
    assert (ran.status, "Audit: Passed" in ran.out) == (0, True)
    assert pbem("audit", "-C", tmp_path / "demo", "--json").json["complete"]
    assert pbem("status", "--json").json == {"games": []}
