import pytest

from pbem.engine.words import counted, listed, split_flags
from pbem.errors import PbemError


@pytest.mark.parametrize(
    "flag", [["--keep", "8H"], ["--keep=8H"], ["—keep", "8H"], ["–keep", "8H"], ["--KEEP", "8H"]]
)
def test_a_flag_however_it_was_typed(flag):
    assert split_flags(["3H", "8H", *flag], ["keep"]) == (["3H", "8H"], {"keep": ["8H"]})


def test_a_repeated_flag_gathers_its_words():
    words = ["--discard", "2S", "--give", "3S", "--discard", "4S"]
    assert split_flags(words, ["give", "discard"])[1] == {"discard": ["2S", "4S"], "give": ["3S"]}


def test_a_minus_sign_is_no_flag():
    assert split_flags(["a", "-", "b", "--1"], []) == (["a", "-", "b", "--1"], {})


def test_an_unknown_flag_gets_the_nearest():
    with pytest.raises(PbemError, match="Did you mean '--keep'"):
        split_flags(["--kep"], ["keep", "give"])
    with pytest.raises(PbemError, match="takes none"):
        split_flags(["--keep"], [])


def test_counting_and_listing():
    assert [counted(number, "card") for number in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]
    names = ["Ada", "Bo", "Cy"]
    assert [listed(names[:n]) for n in range(4)] == ["", "Ada", "Ada and Bo", "Ada, Bo and Cy"]
