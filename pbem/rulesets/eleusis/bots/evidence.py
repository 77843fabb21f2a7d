"""All that the table shows about the rule."""

from dataclasses import dataclass
from math import comb

from pbem.engine.cards import Cards
from pbem.rulesets.eleusis.bots.guesses import Bits, Trial, Trials
from pbem.rulesets.eleusis.table import Play

_MAX_TRIALS = 400
"""Only the latest are kept, so that a decision stays quick in the longest round."""


@dataclass(frozen=True)
class Evidence:
    trials: Trials
    right: Bits
    wrong: Bits
    strings: tuple[Bits, ...]
    """Wrong strings: of each, at least one card is not accepted."""

    def errors(self, accepted: Bits) -> int:
        """How many facts speak against a guess that accepts these trials."""
        errors = (self.right & ~accepted | self.wrong & accepted).bit_count()
        for string in self.strings:
            errors += string & accepted == string
        return errors

    @property
    def information(self) -> int:
        """The bits that it takes to list the verdicts to someone who sees no pattern in them."""
        wrong = self.wrong.bit_count() + len(self.strings)
        return comb(self.right.bit_count() + wrong, wrong).bit_length()


def evidence_of(mainline: Cards, plays: tuple[Play, ...]) -> Evidence:
    # Each fact is a string of trials, and whether all of it was accepted.
    facts: list[tuple[tuple[Trial, ...], bool]] = [((((), card),), True) for card in mainline[:1]]
    length = 1
    for play in plays:
        line = mainline[:length]
        string = tuple((line + play.cards[:n], card) for n, card in enumerate(play.cards))
        if play.on_mainline:
            facts += [((trial,), True) for trial in string]
            length += len(string)
        else:
            facts.append((string, False))
        refused = play.shown if play.right else play.misnamed and (play.misnamed,)
        facts += [(((line, card),), False) for card in refused or ()]

    trials: list[Trial] = []
    right, wrong, strings = 0, 0, []
    for string, was_right in dict.fromkeys(reversed(facts)):
        if len(trials) >= _MAX_TRIALS:
            break
        bits = ((1 << len(string)) - 1) << len(trials)
        trials += string
        if was_right:
            right |= bits
        elif len(string) == 1:
            wrong |= bits
        else:
            strings.append(bits)
    return Evidence(Trials(trials), right, wrong, tuple(strings))
