import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from pbem.json_schemas import schemas
from pbem.storage.library import shipped


def validator(kind):
    return Draft202012Validator(json.loads(schemas()[f"{kind}.schema.json"]))


def test_the_files_are_those_that_the_models_give():
    stored = {path.name: path.read_text("utf-8") for path in shipped("schemas").iterdir()}
    assert stored == schemas(), "run `make schemas`"


@pytest.mark.parametrize("loader", [yaml.BaseLoader, yaml.SafeLoader])
def test_the_shipped_files_fit_them(loader):
    for kind, pattern in (("game", "*.yaml"), ("rule", "eleusis/*.yaml")):
        fits = validator(kind)
        for path in shipped("games").glob(pattern):
            fits.validate(yaml.load(path.read_text("utf-8"), loader))


def test_an_option_of_the_other_game_does_not():
    assert validator("game").is_valid({"game": "discard", "options": {"jokers": 2}})
    assert not validator("game").is_valid({"game": "eleusis", "options": {"jokers": 2}})


def test_real_turns_and_moves_fit_them(club):
    club.begin("eleusis", 3).play(runs=2)
    turns, moves = validator("turn"), validator("move")
    for number in range(club.newest.number + 1):
        turns.validate(club.turn(number).tree)
    moves.validate(club.newest.move.tree)
