"""A round against bots. The page keeps the seed and the person's moves, which make it again."""

from pbem.engine.drawing import Drawing
from pbem.engine.forms import Form, Preview
from pbem.engine.ruleset import Events
from pbem.page.app.screens import PracticeScreen, Table, Told
from pbem.page.app.wording import joined
from pbem.practice.session import PERSON, Practice
from pbem.practice.setup import Setting
from pbem.render.sentences import tell, tell_winners
from pbem.rulesets import find_ruleset
from pbem.storage.library import library_for


class _Round:
    def __init__(self, game: str, difficulty: str, lead: bool, seed: int) -> None:
        self.ruleset = find_ruleset(game)
        setting = Setting.of(self.ruleset, library_for(game, files=False))
        self.practice = Practice(setting, seed, difficulty, lead)
        self.told: list[Told] = []
        self.before: Drawing | None = None
        self.bots_to_move = True
        self.take(self.practice.open_round())

    def take(self, events: Events) -> None:
        if text := joined([tell(self.ruleset, event) for event in events]):
            self.told.append(Told(self.practice.turn, text))

    def bots_move(self) -> None:
        events = self.practice.bots_move() if self.practice.match.in_round else None
        self.bots_to_move = events is not None
        self.take(events or ())

    def move(self, words: list[str]) -> None:
        before = self.drawing()
        self.take(self.practice.move(words))
        self.before, self.bots_to_move = before, True

    def drawing(self) -> Drawing:
        match = self.practice.match
        assert match.state is not None
        table = match.state.table if match.in_round else self.ruleset.rules.reveal(match.state)
        return self.ruleset.display.draw_table(match.options, table)

    def forms(self, optional: bool) -> tuple[Form, ...]:
        requests = (each for each in self.practice.requests() if each.optional == optional)
        forms = self.ruleset.notation.forms
        return tuple(form for each in requests for form in forms(self.practice.view, each))

    def screen(self) -> PracticeScreen:
        match = self.practice.match
        if match.in_round:
            table = Table(
                round=1,
                drawing=self.drawing(),
                before=self.before,
                private=self.ruleset.display.draw_private(self.practice.view),
                forms=self.forms(optional=False),
                optional_forms=self.forms(optional=True),
            )
        else:
            table = Table(round=1, drawing=self.drawing(), before=self.before, ended=True)
        return PracticeScreen(
            title=self.ruleset.title,
            names=tuple(match.standing.scores),
            table=table,
            told=tuple(self.told),
            bots_to_move=match.in_round and self.bots_to_move,
            result=None if match.in_round else self.result(),
            primer=tuple(self.ruleset.display.primer),
        )

    def result(self) -> str:
        standing = self.practice.match.standing
        if not any(standing.scores.values()):
            return "The round is over."
        return "You win!" if standing.winners == (PERSON,) else tell_winners(standing.winners)


_round: _Round


def start(
    game: str, difficulty: str, lead: bool, seed: int, moves: list[list[str]]
) -> PracticeScreen:
    global _round
    _round = _Round(game, difficulty, lead, seed)
    for words in moves:
        while _round.bots_to_move:
            _round.bots_move()
        _round.move(words)
    return bots_move()


def bots_move() -> PracticeScreen:
    """Lets one bot move, so that the person can follow."""
    _round.bots_move()
    return _round.screen()


def preview(words: list[str]) -> Preview:
    return _round.practice.preview(words)


def move(words: list[str]) -> PracticeScreen:
    _round.move(words)
    return _round.screen()


def advice() -> str:
    return f"The best bot would {_round.practice.advice().replace(' --', ', ')}."


def stop() -> PracticeScreen:
    _round.practice.stop()
    return _round.screen()
