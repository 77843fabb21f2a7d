import pytest
import rfc8785
from hypothesis import example, given
from hypothesis import strategies as st

from pbem.documents.loader import load_tree
from pbem.documents.tree import canonical, from_json, to_tree
from pbem.documents.writer import dump_tree
from pbem.engine.model import FORBIDDEN
from pbem.engine.ruleset import Request, Standing
from pbem.errors import PbemError

TRICKY = " \n'\"\\#:-?|>&*!%@`[]{},~=<é李😀\u200d\ue000"
texts = st.text(st.characters() | st.sampled_from(TRICKY)).map(lambda text: FORBIDDEN.sub("", text))
trees = st.recursive(
    texts, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=12
)


@given(trees)
@example({"😀": "", "\uffee": "", "a": ['\n"\\']})
def test_canonical_json_is_rfc_8785(tree):
    assert canonical(tree) == rfc8785.dumps(tree)
    assert from_json(canonical(tree) + b"  \n") == tree


@given(st.dictionaries(texts, trees, min_size=1))
@example({"say": "a \n b ", "name": "No", "": "", "---": "...", "long " * 50: "x " * 200})
@example({"say": "-----BEGIN A-----\nAA\n\n-----END A-----"})
def test_whatever_is_written_is_read_back_the_same(tree):
    assert load_tree(dump_tree(tree), "turn") == tree


def test_numbers_and_truths_become_text_and_none_is_left_out():
    assert to_tree(Request("No", "play", True))["optional"] == "yes"
    tree = to_tree(Standing(2, {"Ada": -10}, {}))
    assert (tree["round"], tree["scores"], "leader" in tree) == ("2", {"Ada": "-10"}, False)


@pytest.mark.parametrize(
    "data",
    [b'{"a":"1","a":"2"}', b'{"a":1}', b'{"a":null}', b'{"b":"","a":""}', b"[1.5]", b"\xff", b""],
)
def test_json_with_more_than_one_reading_is_refused(data):
    with pytest.raises(PbemError, match="canonical"):
        from_json(data)


def test_deep_json_is_refused():
    with pytest.raises(PbemError, match="canonical"):
        from_json(b"[" * 30_000 + b"]" * 30_000)
