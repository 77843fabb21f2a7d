"""One person against bots, in memory: no key, no folder, and nothing to wait for."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbem.engine import match as matches
from pbem.engine.drawing import Drawing
from pbem.engine.match import Match
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyView, Events, Offer, Request
from pbem.errors import PbemError, UsageError
from pbem.practice.setup import Setting
from pbem.practice.simulation import bots_move, sealing
from pbem.practice.workshop import library
from pbem.rulesets.eleusis.rule import Difficulty

PERSON = "Human"
_BOT_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
_OPPONENTS = {"easy": "random", "medium": "greedy", "hard": "best"}


class Practice:
    """In a game with a God the difficulty picks the rule; in any other, the opponents."""

    def __init__(
        self,
        setting: Setting,
        seed: int,
        difficulty: Difficulty = "easy",
        god: bool = False,
        rule: str | None = None,
    ) -> None:
        if god or rule is not None:
            setting.require_god("--god" if god else "--rule")
        if god and rule is not None:
            raise UsageError(
                "--rule is the rule of a bot, and with --god you are asked for yours.",
                "Leave out one of them.",
            )
        self.setting = setting
        self.rng, self.bots_rng = Rng(b"table %d" % seed), Rng(b"bots %d" % seed)
        self.turn = 0
        seats = list(_BOT_NAMES[: setting.players - 1])
        if setting.has_god:
            if rule is None:
                rule = self.bots_rng.choice(library(difficulty)).name
            bot = sealing(setting, rule, setting.bot("best"))
        else:
            bot = setting.ruleset.bots.get(_OPPONENTS[difficulty]) or setting.bot("best")
        self.bots = dict.fromkeys(seats, bot)
        seats.insert(1 if setting.has_god and not god else 0, PERSON)
        # Points for a round that one never led make up for a game cut short, and this is not.
        ruleset = replace(
            setting.ruleset, course=replace(setting.ruleset.course, bonuses=lambda standing: {})
        )
        self.match = matches.new_match(ruleset, seats, setting.options)

    @property
    def view(self) -> AnyView:
        return self.match.view(PERSON)

    def requests(self) -> list[Request]:
        asked = self.match.requests()
        return [request for request in asked if request.seat == PERSON and not request.on_hold]

    def awaited(self) -> Request:
        """What the person must answer, once no bot has a move to make."""
        return next(request for request in self.requests() if not request.optional)

    def offers(self) -> list[Offer]:
        offers = self.match.ruleset.notation.offers
        return [offer for request in self.requests() for offer in offers(self.view, request)]

    def open_round(self) -> Events:
        return self._take(matches.open_round(self.match, self.rng))

    def bots_move(self) -> Events | None:
        """Let one bot move. None if the round waits for the person."""
        answer = bots_move(self.match, self.bots, self.bots_rng, self.setting.library)
        return answer and self._take(matches.apply(self.match, *answer, self.rng, self.turn))

    def move(self, words: Sequence[str]) -> Events:
        """Make the person's move. One that is refused changes nothing."""
        ruleset, move = self.match.ruleset, self._read(words)
        ask = ruleset.rules.answers(move)
        if ask not in (request.ask for request in self.requests()):
            ways = " | ".join(dict.fromkeys(offer.words for offer in self.offers()))
            raise PbemError("not-asked", f"You are not asked for `{ask}` now.", f"You can: {ways}.")
        ruleset.rules.check(self.view, move)
        return self._take(matches.apply(self.match, PERSON, move, self.rng, self.turn))

    def advice(self) -> str:
        """The move that the best bot would make in the person's seat. Asking changes no deal."""
        request, rng = self.awaited(), Rng(b"advice %d" % self.bots_rng.position)
        if request.ask == "rule":
            return f"rule {rng.choice(self.setting.library.names())}"
        if request.ask == "verdict":
            return "have no idea, since only you can read your rule"
        move = self.setting.bot("best")(self.view, request, rng, self.setting.library)
        return self.match.ruleset.notation.words(move)

    def stop(self) -> None:
        self._take(matches.stop(self.match))

    def draw(self) -> Drawing:
        """The table and the person's cards; once the round is over, the table with its secrets."""
        match, ruleset = self.match, self.match.ruleset
        assert match.state is not None
        if not match.in_round:
            return ruleset.display.draw_table(match.options, ruleset.rules.reveal(match.state))
        table = ruleset.display.draw_table(match.options, match.state.table)
        return (*table, *ruleset.display.draw_private(self.view))

    def _read(self, words: Sequence[str]) -> object:
        """The verb of what is awaited may be left out: `7H` is `play 7H`."""
        ruleset, library, awaited = self.match.ruleset, self.setting.library, self.awaited()
        completed = [awaited.ask, *words]
        if words[0].lower() not in ruleset.notation.verbs:
            return ruleset.notation.parse(completed, self.view, library)
        try:
            return ruleset.notation.parse(words, self.view, library)
        except PbemError:
            # A word can be a verb and an answer too, like the `no` of `no play` and `bid no`.
            if " ".join(completed).lower() not in (offer.words for offer in self.offers()):
                raise
            return ruleset.notation.parse(completed, self.view, library)

    def _take(self, outcome: tuple[Match, Events]) -> Events:
        self.match, events = outcome
        self.turn += 1
        return events
