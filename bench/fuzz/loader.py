"""Fuzz the YAML loader and the typed reader behind it.

    pip install atheris; python bench/fuzz/loader.py -max_total_time=180 CORPUS

Seed CORPUS with game, rule, move and turn files. Any bytes give a document or a PbemError, and a
tree that was read is written and read back unchanged.
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["pbem"]):
    from pbem.documents.game_file import GameFile
    from pbem.documents.loader import load_tree, load_written
    from pbem.documents.move import Move
    from pbem.documents.notice import Notice
    from pbem.documents.signed import read_signed
    from pbem.documents.tree import canonical, from_json
    from pbem.documents.turn import Turn
    from pbem.documents.writer import dump_tree
    from pbem.errors import PbemError
    from pbem.rulesets.eleusis.rule import RuleFile


def one_input(data):
    for model in (GameFile, RuleFile):
        with suppress(PbemError):
            load_written(data, "file").typed(model)
    with suppress(PbemError):
        read_signed(data, "file", Turn, Move, Notice)
    with suppress(PbemError):
        from_json(data)
    try:
        tree = {"value": load_tree(data, "file")}
    except PbemError:
        return
    assert from_json(canonical(tree)) == tree
    try:
        assert load_tree(dump_tree(tree), "file") == tree
    except PbemError as error:
        assert error.code == "too-deep"


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
