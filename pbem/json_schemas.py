"""The JSON Schemas in schemas/, made from the models. `make schemas` writes them."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from pbem.documents.game_file import GameFile
from pbem.documents.move import Move
from pbem.documents.notice import Notice
from pbem.documents.turn import Turn
from pbem.documents.typed import TRUTHS
from pbem.rulesets import REGISTRY, find_ruleset


def schemas() -> dict[str, str]:
    """The text of each file, by name."""
    models: dict[str, type] = {"move": Move, "turn": Turn, "notice": Notice}
    for key in REGISTRY:
        puzzle = find_ruleset(*key).puzzle
        if puzzle and puzzle.file:
            models[puzzle.ask] = puzzle.file
    made = {name: msgspec.json.schema(model) for name, model in models.items()}
    made["game"] = _game_schema()
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        f"{name}.schema.json": json.dumps(draft | _or_text(schema), indent=2) + "\n"
        for name, schema in made.items()
    }


def _game_schema() -> dict[str, Any]:
    schema = msgspec.json.schema(GameFile)
    for name in ("at_once", "absent_after"):
        schema["$defs"]["GameFile"]["properties"][name]["anyOf"].append({"type": "integer"})
    schema["allOf"] = []
    for name in dict.fromkeys(name for name, _ in REGISTRY):
        (options,) = msgspec.json.schema(find_ruleset(name).models.options)["$defs"].values()
        chosen = {"properties": {"game": {"const": name}}}
        schema["allOf"].append({"if": chosen, "then": {"properties": {"options": options}}})
    return schema


def _or_text(schema: Any) -> Any:
    """pbem reads every scalar as text and an editor does not, so a schema allows for both."""
    if isinstance(schema, list):
        return [_or_text(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _or_text(value) for key, value in schema.items()}
    if schema.get("type") == "integer":
        return schema | {"type": ["integer", "string"], "pattern": "^[-+]?[0-9]+$"}
    if schema.get("type") == "boolean":
        return schema | {"type": ["boolean", "string"], "enum": [True, False, *TRUTHS]}
    numbers = [str(word) for word in schema.get("enum", ()) if isinstance(word, int)]
    return schema | {"enum": [*schema["enum"], *numbers]} if numbers else schema


if __name__ == "__main__":
    for file_name, text in schemas().items():
        Path(sys.argv[1], file_name).write_text(text, encoding="utf-8", newline="\n")
