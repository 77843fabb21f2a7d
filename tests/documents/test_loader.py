import pytest

from pbem.documents.game_file import GameFile, Player
from pbem.documents.loader import load_tree, load_written
from pbem.errors import PbemError
from pbem.rulesets.eleusis.options import Options
from tests.support.savings import SAVINGS

GAME = """\
game: eleusis
name: 1.10
players:
  - name: No
    guest: Yes
  - name: 007
    key:
  - name: Zoe\u0308
  - name: 李
"""


def read(text, model=GameFile):
    return load_written(text if isinstance(text, bytes) else text.encode(), "g.yaml").typed(model)


def test_every_scalar_is_text_until_a_model_says_otherwise():
    players = (Player("No", guest=True), Player("007"), Player("Zoë"), Player("李"))
    assert read(GAME) == GameFile("eleusis", "1.10", players)


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_reads_the_same_however_it_was_saved(saving):
    assert read(SAVINGS[saving](GAME)) == read(GAME)


def test_document_markers_and_comments_are_passed_over():
    assert read(f"# Friday\n---\n{GAME}...\n---\n") == read(GAME)


def test_a_code_fence_from_a_chat_is_passed_over():
    assert read(f"```yaml\n{GAME}```\n") == read(GAME)


def test_choices_are_read_as_people_type_them():
    options = read("deck_out: Add Deck\nprophet_auction: TRUE\nrounds: '02'", Options)
    assert options == Options(rounds=2, deck_out="add-deck", prophet_auction=True)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("game: a\nplayer: []", "line 2: player: There is no such key. Did you mean 'players'?"),
        ("game: a\nplayers:\n- nmae: Bo", "line 3: players[1].nmae: There is no such key. Did"),
        ("game: a\nplayers:\n- email: x", "line 3: players[1]: `name` is missing."),
        ("game: a\nplayers:\n- name: A\n  guest: ja", "line 4: players[1].guest: 'ja' is neither"),
        ("game: a\nplayers: Ada, Bo", "line 2: players: Expected a list, but found 'Ada, Bo'."),
        ("game: a\nname: x\nname: y", "line 3: The key 'name' is given twice."),
        ("game: a\nname: x\nname:", "line 3: The key 'name' is given twice."),
        ("game: !!python/object:os.system a", "line 1: Tags (!), anchors (&) and aliases (*)"),
        ("game: &a x\nname: *a", "line 1: Tags (!), anchors (&) and aliases (*)"),
        ("game: a\nplayers:\n\t- name: Bo", "line 3: YAML does not allow a tab here."),
        ("game: a\nname: a\tb", "line 2: The text holds a tab."),
        ("game: a\nname: “Friday”", "line 2: '“Friday”' is in smart quotes"),
        ("game: a\nname: “Friday: late”", "line 2: These are smart quotes."),
        ('game: a\nname: "\\e[2J"', "line 2: The text holds the control code '\\x1b'."),
        ("game: a\nname: \x1b[2J", "line 2: It holds a control code."),
        ("game: a\nrule: [red, black][1]", "Write `rule: >-`"),
        ("game: a\nname: Club: late", "Write `name: >-`"),
        ("game: a\nname: x\n  players: []", "line 3: This is not YAML"),
        ("game: a\n---\ngame: b", "line 3: A second document begins."),
        ("? [a]\n: b", "line 1: A list or a map stands where a key should."),
        ("# nothing\n", "g.yaml is empty."),
        ("just words", "Expected a map"),
        (b"game: a\nname: Zo\xeb", "line 2: this is not UTF-8 text."),
    ],
)
def test_a_faulty_file_gets_its_line_and_its_cause(text, says):
    with pytest.raises(PbemError) as refusal:
        read(text)
    assert says in str(refusal.value)
    assert refusal.value.message.startswith("g.yaml")
    assert refusal.value.hint


@pytest.mark.parametrize("number", ["1e3", "2.0", "0x10", "1_000", "٣", "9" * 5000])
def test_only_digits_make_a_whole_number(number):
    with pytest.raises(PbemError, match="not a whole number"):
        read(f"rounds: {number}", Options)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"[" * 30_000, "too-deep"),
        (b"{a: " * 30_000, "too-deep"),
        (b"- " * 30_000, "too-deep"),
        (b"[" + b"a," * 200_000 + b"]", "too-large"),
        (b"a" * 2_000_000, "too-large"),
    ],
    ids=["brackets", "braces", "dashes", "many values", "many bytes"],
)
def test_input_past_a_limit_is_refused(data, code):
    with pytest.raises(PbemError) as refusal:
        load_tree(data, "junk")
    assert refusal.value.code == code
