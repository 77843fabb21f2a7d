"""A whole game written out for reading, so that any change of rules shows as a diff.

The lines that begin with `>` are the moves, and all else follows from them. To record a new
revision of a ruleset: python -m tests.support.playthrough GAME
"""

import json
import sys
from pathlib import Path

from pbem.documents.tree import to_tree
from pbem.documents.typed import from_tree
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Opened
from pbem.errors import PbemError
from pbem.rulesets import find_ruleset
from pbem.storage.library import library_for
from pbem.testing.wild_play import Step, Taken, new_match, take, wild_game
from tests.support.probes import PROBES

FOLDER = Path(__file__).parents[1] / "rulesets" / "playthroughs"
SEATS = ("Ada", "Bo", "Cy", "Di")
# Which of a probe's values each playthrough takes, for every option.
KINDS = {"plain": 0, "variants": -1}
OPENING = " OPENING "


def path_of(name, revision, kind):
    return FOLDER / f"{name}-{revision}-{kind}.txt"


def replayed(ruleset, text):
    """The playthrough that the heading and the moves of `text` lead to."""
    lines = text.splitlines()
    heading = json.loads(lines[0])
    match, rng = new_match(ruleset, SEATS, heading["options"]), Rng(heading["seed"].encode())
    game = []
    for turn, line in enumerate(line for line in lines if line.startswith("> ")):
        step = _read_step(match, line)
        after, events = take(match, step, rng, turn)
        game.append(Taken(match, step, after, events))
        match = after
    return _written(heading, game)


def _written(heading, game):
    lines = [json.dumps(heading)]
    for taken in game:
        match = taken.after
        lines += ["", f"> {_step_line(taken.before, taken.step)}"]
        for event in map(to_tree, taken.events):
            lines.append(f"  {event.pop('event')}: {_plain(event)}")
        for seat in match.seats if match.state else ():
            private = match.view(seat).private
            if not taken.before.state or taken.before.view(seat).private != private:
                lines.append(f"  {seat} sees: {_plain(to_tree(private))}")
        if match.state and not match.in_round:
            revealed = to_tree(match.ruleset.rules.reveal(match.state))
            lines += [f"  table {name}: {_plain(value)}" for name, value in revealed.items()]
    lines += ["", _plain(to_tree(game[-1].after.standing))]
    return "".join(line.rstrip() + "\n" for line in lines)


def _plain(tree):
    if isinstance(tree, dict):
        return " ".join(f"{key}={_bracketed(value)}" for key, value in tree.items() if value)
    return " ".join(map(_bracketed, tree)) if isinstance(tree, list) else tree


def _bracketed(tree):
    return tree if isinstance(tree, str) and " " not in tree else f"({_plain(tree)})"


def _step_line(match, step):
    if step.kind != "move":
        return " ".join(filter(None, [step.kind, step.seat, step.request and step.request.ask]))
    words = match.ruleset.notation.words(step.move)
    try:
        # A move that names a document is written out, so that no library decides the game.
        exact = step.move == _read_move(match, step.seat, words)
    except (PbemError, AttributeError):
        exact = False
    line = f"{step.seat}: {words if exact else json.dumps(to_tree(step.move))}"
    if step.opened:
        line += OPENING + json.dumps([step.opened.seed.decode(), to_tree(step.opened.content)])
    return line


def _read_move(match, seat, text):
    if text.startswith("{"):
        return from_tree(json.loads(text), match.ruleset.models.action)
    library = library_for(match.ruleset.name, files=False)
    return match.ruleset.notation.parse(text.split(), match.view(seat), library)


def _read_step(match, line):
    asked = {(request.seat, request.ask): request for request in match.requests()}
    match line.split()[1:]:
        case ["miss", seat, ask]:
            return Step("miss", seat, asked[seat, ask])
        case ["open" | "resign" | "lose", *_] as words:
            return Step(*words)
    seat, _, text = line[2:].partition(": ")
    text, _, secret = text.partition(OPENING)
    move, opened = _read_move(match, seat, text), None
    if secret:
        seed, content = json.loads(secret)
        opened = Opened(from_tree(content, match.ruleset.keeping.model), seed.encode())
    return Step("move", seat, asked[seat, match.ruleset.rules.answers(move)], move, opened)


def record(name, kind):
    """Of some random games, keep the most varied."""
    ruleset = find_ruleset(name)
    probe = PROBES[ruleset.name, ruleset.revision]
    options = {option: values[KINDS[kind]] for option, values in probe.options.items()}
    options = {option: value for option, value in options.items() if value}
    match = new_match(ruleset, SEATS, options)
    player = probe.wild_move or ruleset.bots["random"]
    games = {str(seed): list(wild_game(match, player, b"%d" % seed)) for seed in range(500)}

    def variety(seed):
        kinds = {type(event) for taken in games[seed] for event in taken.events}
        return len(kinds | {taken.step.kind for taken in games[seed]}), len(games[seed])

    seed = max(games, key=variety)
    text = _written({"options": options, "seed": seed}, games[seed])
    FOLDER.mkdir(exist_ok=True)
    path = path_of(ruleset.name, ruleset.revision, kind)
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(text)


if __name__ == "__main__":
    for kind in KINDS:
        record(sys.argv[1], kind)
