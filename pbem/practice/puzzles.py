"""Choosing the secret that a bot sets, in a game whose leader sets one."""

from pbem.engine.bots import AnyBot
from pbem.engine.match import new_match, open_round
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyView, Library, Puzzle, Request
from pbem.errors import UsageError
from pbem.practice.setup import SeededLibrary, Setting


def require_puzzle(setting: Setting, flag: str) -> Puzzle:
    """Refuse a flag about the leader's secret in a game that has none."""
    if setting.ruleset.puzzle is None:
        message = f"In {setting.ruleset.title} nobody sets a secret for the others to find."
        raise UsageError(message, f"Leave out {flag}.")
    return setting.ruleset.puzzle


def read_puzzle(setting: Setting, text: str, seed: int) -> object:
    """The checked move that sets the secret which the text names."""
    ruleset, puzzle = setting.ruleset, require_puzzle(setting, "--rule")
    seats, rng = [str(place) for place in range(setting.players)], Rng(b"puzzle %d" % seed)
    match, _ = open_round(new_match(ruleset, seats, setting.options), rng)
    view = match.view(next(each.seat for each in match.requests() if each.ask == puzzle.ask))
    move = ruleset.notation.parse([puzzle.ask, text], view, SeededLibrary(setting.library, rng))
    ruleset.rules.check(view, move)
    return move


def setting_bot(setting: Setting, move: object, bot: AnyBot) -> AnyBot:
    """The same bot, except that it sets the secret with this move."""
    puzzle = require_puzzle(setting, "--rule")

    def answer(view: AnyView, request: Request, rng: Rng, library: Library) -> object:
        puzzle.check_bot(request)
        return move if request.ask == puzzle.ask else bot(view, request, rng, library)

    return answer
