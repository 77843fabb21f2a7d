"""A text tree as YAML that people can read, and that loads back as the same tree."""

import re
from collections.abc import Iterator

import yaml

from pbem.documents.tree import Tree

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_ARMOUR = re.compile(r"-----BEGIN [A-Z ]+-----\n[A-Za-z0-9+/=\n]+-----END [A-Z ]+-----")
_NEVER_FOLD = 1 << 30
_SHORT_ENOUGH = 72


def dump_tree(tree: Tree) -> bytes:
    events = (
        yaml.StreamStartEvent(),
        yaml.DocumentStartEvent(explicit=False),
        *_events(tree),
        yaml.DocumentEndEvent(explicit=False),
        yaml.StreamEndEvent(),
    )
    text: str = yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=_NEVER_FOLD)
    return text.encode()


def _events(tree: Tree) -> Iterator[yaml.Event]:
    if isinstance(tree, str):
        # Reading strips the ends of lines, so only armour may span several.
        style = None if "\n" not in tree else "|" if _ARMOUR.fullmatch(tree) else '"'
        yield yaml.ScalarEvent(None, None, (bool(tree), True), tree, style=style)
    elif isinstance(tree, list):
        words = all(isinstance(item, str) and len(item) <= 32 for item in tree)
        yield yaml.SequenceStartEvent(None, None, True, flow_style=words)
        for item in tree:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        yield yaml.MappingStartEvent(None, None, True, flow_style=_length(tree) <= _SHORT_ENOUGH)
        for key, item in tree.items():
            yield from _events(key)
            yield from _events(item)
        yield yaml.MappingEndEvent()


def _length(tree: Tree) -> int:
    """About how many columns the tree takes on one line."""
    if isinstance(tree, str):
        return len(tree) + 2
    return sum(map(_length, tree if isinstance(tree, list) else [*tree, *tree.values()])) + 2
