"""A table of DisCardGame for tests to sit at."""

from msgspec.structs import replace

from pbem.engine import match as matches
from pbem.engine.cards import read_cards
from pbem.engine.rng import Rng
from pbem.rulesets.discard import revision2
from pbem.rulesets.discard.ruleset import RULESET

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")


def cards(text):
    return read_cards([text])


class Game:
    ruleset = RULESET

    def __init__(self, players=2, seed="seed", **options):
        self.rng = Rng(str(seed).encode())
        self.seats = NAMES[:players]
        settled = self.ruleset.course.settle(self.ruleset.models.options(**options), players)
        self.events = []
        self.take(
            matches.open_round(matches.new_match(self.ruleset, self.seats, settled), self.rng)
        )

    @property
    def table(self):
        return self.match.state.table

    @property
    def hidden(self):
        return self.match.state.hidden

    def private(self, seat):
        return self.match.view(seat).private

    def take(self, outcome):
        self.match, events = outcome
        self.events += events
        return events

    def move(self, seat, words):
        view = self.match.view(seat)
        move = self.ruleset.notation.parse(words.split(), view, None)
        self.ruleset.rules.check(view, move)
        return self.take(matches.apply(self.match, seat, move, self.rng, 0))

    def bot_moves(self, bot="random"):
        request = self.match.requests()[0]
        move = self.ruleset.bots[bot](self.match.view(request.seat), request, self.rng, None)
        return self.move(request.seat, self.ruleset.notation.words(move))

    def opened(self):
        while self.table.contributing:
            self.bot_moves()
        return self

    def finished(self, bot="random"):
        while not self.match.standing.over:
            if self.match.in_round:
                self.bot_moves(bot)
            else:
                self.take(matches.open_round(self.match, self.rng))
        return self

    def arranged(self, seat, hand=None, stash=None, pool=None, stack=None):
        """Lay out the cards that a story needs, after the opening."""
        self.opened()
        table, hidden = self.table, self.hidden
        if hand is not None:
            hidden = replace(hidden, hands={**hidden.hands, seat: cards(hand)})
            face_up = cards(hand)[: self.match.options.open_cards]
            table = replace(table, open_cards={**table.open_cards, seat: face_up})
        if stash is not None:
            hidden = replace(hidden, stashes={**hidden.stashes, seat: cards(stash)})
            table = replace(table, stashes={**table.stashes, seat: len(cards(stash))})
        if pool is not None:
            hidden = replace(hidden, pool=cards(pool), seen=dict.fromkeys(self.seats, ()))
            table = replace(table, pool=len(cards(pool)))
        if stack is not None:
            table = replace(table, stacks={**table.stacks, seat: cards(stack)})
        self.match = replace(
            self.match, state=replace(self.match.state, table=table, hidden=hidden)
        )
        return self

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


class Game2(Game):
    ruleset = revision2.RULESET
