"""A table of Eleusis for tests to sit at, and a player who makes every kind of legal move."""

import shlex

from msgspec.structs import replace

from pbem.engine import match as matches
from pbem.engine.cards import DECK, in_order, read_cards
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Opened
from pbem.rulesets.eleusis import actions, revision2
from pbem.rulesets.eleusis.rule import Rule
from pbem.rulesets.eleusis.ruleset import RULESET
from pbem.storage.library import library_for

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
LIBRARY = SHELF = library_for("eleusis")

# An ace makes Bo begin. Under either rule a story can tell right from wrong by the colour.
RED_ONLY = "card.red --starter AH"
IN_WORDS = "--says Only red cards. --starter AH"


def cards(text):
    return read_cards([text])


class Game:
    """Ada is God, and has sealed `rule` unless that is None."""

    ruleset = RULESET

    def __init__(self, players=4, rule=RED_ONLY, seed="seed", **options):
        self.rng = Rng(str(seed).encode())
        self.seats = NAMES[:players]
        self.turn = 0
        self.events = []
        settled = self.ruleset.course.settle(self.ruleset.models.options(**options), players)
        self.match = matches.new_match(self.ruleset, self.seats, settled)
        self.next_round()
        if rule:
            self.move("Ada", f"rule {rule}")

    @property
    def table(self):
        return self.match.state.table

    @property
    def hidden(self):
        return self.match.state.hidden

    @property
    def totals(self):
        return self.match.standing.scores

    def hand(self, seat):
        return self.match.view(seat).private.hand

    def asked(self):
        """`Bo play`, with `?` after an optional request and `...` after one on hold."""
        return [
            f"{each.seat} {each.ask}{'?' * each.optional}{'...' * each.on_hold}"
            for each in self.match.requests()
        ]

    def request(self, seat, ask):
        (request,) = (
            each
            for each in self.match.requests()
            if (each.seat, each.ask) == (seat, ask) and not each.on_hold
        )
        return request

    def take(self, outcome):
        """Go on to the next state, and return what happened as it is told."""
        self.match, events = outcome
        self.events += events
        self.turn += 1
        tell, model = self.ruleset.display.tell, self.ruleset.models.event
        return [tell(each) for each in events if isinstance(each, model)]

    def next_round(self):
        return self.take(matches.open_round(self.match, self.rng))

    def parse(self, seat, words):
        return self.ruleset.notation.parse(shlex.split(words), self.match.view(seat), LIBRARY)

    def make(self, seat, move):
        self.check(seat, move)
        return self.take(matches.apply(self.match, seat, move, self.rng, self.turn))

    def check(self, seat, move):
        self.request(seat, self.ruleset.rules.answers(move))
        self.ruleset.rules.check(self.match.view(seat), move)

    def preview(self, seat, words):
        return self.ruleset.notation.preview(self.match.view(seat), self.parse(seat, words))

    def move(self, seat, words):
        return self.make(seat, self.parse(seat, words))

    def play(self, seat, words):
        """Play those cards, slipping them into the hand in place of as many others."""
        move = self.parse(seat, f"play {words}")
        self.holding(seat, " ".join(move.cards + self.hand(seat)[len(move.cards) :]))
        return self.make(seat, move)

    def miss(self, seat, ask):
        return self.take(matches.miss(self.match, self.request(seat, ask), self.rng, self.turn))

    def resign(self, seat):
        return self.take(matches.resign(self.match, seat, self.rng, self.turn))

    def stop(self):
        return self.take(matches.stop(self.match))

    def holding(self, seat, text):
        hand = in_order(cards(text))
        return self._arranged(
            {"hands": {**self.table.hands, seat: len(hand)}},
            {"hands": {**self.hidden.hands, seat: hand}},
        )

    def deck_of(self, size):
        return self._arranged({"deck": size}, {"deck": self.hidden.deck[:size]})

    def with_prophet(self):
        """Bo is Prophet from the second card on, and Cy is to play."""
        self.play("Bo", "2H --declare always")
        if self.table.by_hand:
            self.move("Ada", "verdict right")
        return self

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _arranged(self, shown, hidden):
        table, hidden = replace(self.table, **shown), replace(self.hidden, **hidden)
        self.match = replace(
            self.match, state=replace(self.match.state, table=table, hidden=hidden)
        )
        return self


class Game2(Game):
    ruleset = revision2.RULESET


class KeptGame(Game2):
    """A game with `keeper: god`. `devices` holds what each seat but the `guests` has kept."""

    keeping = revision2.RULESET.keeping

    def __init__(self, *arguments, guests=(), **options):
        self.guests, self.devices = guests, {}
        super().__init__(*arguments, keeper="god", **options)

    def make(self, seat, move):
        self.check(seat, move)
        seed = f"{seat} {self.match.standing.round}".encode()
        parts = self.keeping.split(self.match.view(seat), move, seed)
        if parts and seat not in self.guests:
            move, self.devices[seat] = parts[0], Opened(parts[1], seed)
        if self.keeping.opens(move):
            state, opened = self.match.state, self.devices[seat]
            return self._go_on(
                *self.keeping.apply_opened(state, seat, move, opened, self.rng, self.turn)
            )
        return super().make(seat, move)

    def answer(self, seat, ask):
        """What the seat's device would send."""
        view, request = self.match.view(seat), self.request(seat, ask)
        return self.keeping.answer(view, request, self.devices[seat])

    def judge(self, seat="Ada", ask="verdict"):
        return self.make(seat, self.answer(seat, ask))

    def replace(self, seat):
        return self._go_on(*self.keeping.lose(self.match.state, seat, self.rng))

    def _go_on(self, state, events):
        return self.take(matches.go_on(self.match, state, events, self.rng, self.turn))

    def with_prophet(self):
        super().with_prophet()
        if self.table.pending:
            self.judge()
        return self


def all_cards(state):
    """Every card of a round, wherever it is. They make up `table.decks` whole decks."""
    table, hidden = state.table, state.hidden
    found = [*table.mainline, *hidden.deck]
    for hand in hidden.hands.values():
        found += hand
    for play in table.plays:
        if not play.on_mainline:
            found += play.cards
        found += play.out_of_play
    if table.pending and not table.pending.no_play:
        found += table.pending.cards
    return in_order(found)


_EXPRESSIONS = (
    "True",
    "card.red",
    "card.suit != last.suit",
    "gap(card.rank, last.rank) <= 1",
    "position == 1 or card.rank == 7",
)


def wild_move(view, request, rng, library):
    """A legal answer at random, of any kind that the request allows."""
    table, yes = view.table, rng.choice((True, False))
    if request.ask == "play":
        declare = rng.choice((None, None, "always", "if-right"))
        if not rng.below(6):
            return actions.NoPlay(declare)
        length = rng.choice((1, 1, 1, 2, 3, 4))
        return actions.PlayCards(rng.shuffled(view.private.hand)[:length], declare)
    if request.ask == "rule":
        if not rng.below(3):
            return actions.SealRule(Rule(says="As I please.", starter=rng.choice(DECK)))
        if yes and library and library.names():
            return RULESET.bots["random"](view, request, rng, library)
        hint = rng.choice((None, "Look closely."))
        begins = rng.choice((None, *table.scientists)) if view.options.revision > 1 else None
        return actions.SealRule(Rule(rule=rng.choice(_EXPRESSIONS), hint=hint), begins)
    if request.ask == "prophet":
        return actions.DeclareProphet()
    if request.ask == "hypothesis":
        withdrawn = yes and table.hypothesis_stands
        return actions.Hypothesise(None if withdrawn else Rule(rule=rng.choice(_EXPRESSIONS)))
    if request.ask == "correct":
        play = rng.choice([play for play in table.plays if play.turns])
        card = rng.choice(play.out_of_play) if play.shown and play.right else None
        return actions.Correct(rng.choice(play.turns), not play.right, card)
    if request.ask in ("entrust", "reveal"):
        return actions.Entrust() if request.ask == "entrust" else actions.Reveal()
    return RULESET.bots["random"](view, request, rng, library)
