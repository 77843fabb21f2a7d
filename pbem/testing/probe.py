"""What the contract test is told about a ruleset, and the games that it looks at."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from pbem.engine.bots import AnyBot
from pbem.engine.cards import ALL_CARDS, DECK, Card
from pbem.engine.match import Match
from pbem.engine.model import Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyRuleset, AnyState
from pbem.rulesets import find_ruleset
from pbem.testing.wild_play import Taken, new_match, wild_game

# Out of alphabetical order, and hard on anything that counts bytes.
SEATS = ("Zoë", 'Bo "\\"', "🂡" * 32, "No", "1.10", "Ada", "ed", "Di")
GAMES_LOOKED_AT = 28

Spelled = dict[str, str]
"""Options as a game file spells them."""


def other_cards(state: AnyState, seat: Seat, rng: Rng) -> AnyState:
    """The state with every hidden card changed, but for those filed under the seat's name."""

    def changed(value: Any) -> Any:
        if isinstance(value, Struct):
            return replace(value, **{name: changed(each) for name, each in asdict(value).items()})
        if isinstance(value, dict):
            return {key: each if key == seat else changed(each) for key, each in value.items()}
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        return rng.choice([card for card in DECK if card != value]) if value in ALL_CARDS else value

    return replace(state, hidden=changed(state.hidden))


def members(union: object) -> set[Any]:
    return set(get_args(union) or [union])


@dataclass(frozen=True)
class Probe:
    name: str
    revision: int = 1
    players: Sequence[int] = ()
    """The numbers of players to try; by default, the ruleset's `course.players`."""
    options: Mapping[str, Sequence[str | None]] = field(
        default_factory=lambda: {"rounds": ["1", "2"]}
    )
    """Some values of every option. None leaves it out."""
    refused: Callable[[int, Spelled], bool] = lambda players, options: False
    """The combinations that `settle` must refuse."""
    max_games: int | None = None
    """Play a seeded sample of the combinations, in place of all."""
    cards: Callable[[AnyState], tuple[Counter[Card], Counter[Card]]] | None = None
    """The cards that are anywhere in the round, and the cards that should be."""
    scrambled: Callable[[AnyState, Seat, Rng], AnyState] = other_cards
    """The state with all that the seat may not see changed."""
    secrets: Callable[[AnyState, Seat], set[str]] = lambda state, seat: set()
    """Texts that must stand nowhere in the seat's view."""
    wild_move: AnyBot | None = None
    """Like a bot, but it makes every kind of move. The `random` bot stands in for it."""

    @property
    def ruleset(self) -> AnyRuleset:
        return find_ruleset(self.name, self.revision)

    def combinations(self) -> Iterator[tuple[int, Spelled]]:
        """Of a number of players and options, those that are refused too."""
        counts = self.players or self.ruleset.course.players
        for players, values in product(counts, product(*self.options.values())):
            named = zip(self.options, values, strict=True)
            yield players, {name: value for name, value in named if value}

    @cached_property
    def allowed(self) -> Sequence[tuple[int, Spelled]]:
        """In a seeded order, and no more than `max_games`."""
        allowed = [each for each in self.combinations() if not self.refused(*each)]
        return Rng(b"sample").shuffled(allowed)[: self.max_games]

    def played(self, players: int, options: Spelled, seed: bytes) -> Iterator[Taken]:
        match = new_match(self.ruleset, SEATS[:players], options)
        return wild_game(match, self.wild_move or self.ruleset.bots["random"], seed)

    @cached_property
    def games(self) -> dict[bytes, list[Taken]]:
        """Some games by their seeds, for the checks that cost more: enough for every event."""
        models, games = self.ruleset.models, {}
        unseen = members(models.event) | members(models.action)
        for number in range(100 * GAMES_LOOKED_AT):
            if number >= GAMES_LOOKED_AT and not unseen:
                break
            seed = b"sample %d" % number
            game = list(self.played(*self.allowed[number % len(self.allowed)], seed))
            seen = {type(each) for taken in game for each in (taken.step.move, *taken.events)}
            if number < GAMES_LOOKED_AT or seen & unseen:
                games[seed] = game
            unseen -= seen
        return games

    def steps(self) -> list[Taken]:
        return [taken for game in self.games.values() for taken in game]

    def positions(self, every: int = 1) -> list[tuple[Match, AnyState]]:
        matches = (taken.after for taken in self.steps())
        return [(match, match.state) for match in matches if match.state][::every]
