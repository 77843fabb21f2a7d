"""`pbem rule`: God's workshop."""

from collections.abc import Iterator
from typing import Annotated

import typer

from pbem.cli.options import AsJson
from pbem.cli.output import draw, print_json, say
from pbem.engine.cards import SUIT_NAMES, SUITS, Cards, whole_suit
from pbem.engine.drawing import Fact, Grid, Part, Row, Section
from pbem.engine.words import counted, listed
from pbem.errors import UsageError, quoted, suggestion
from pbem.practice import workshop
from pbem.practice.workshop import Outing, Review
from pbem.rulesets.eleusis.rule import Rule
from pbem.rulesets.eleusis.workshop import Profile

app = typer.Typer()

RuleWords = Annotated[
    list[str],
    typer.Argument(metavar="RULE", help="A file, a name from the library, or an expression."),
]


@app.callback(invoke_without_command=True)
def _workshop(context: typer.Context) -> None:
    """God's workshop: the library of Eleusis rules, and trials of your own."""
    if context.invoked_subcommand is None:
        raise UsageError(
            "`pbem rule` needs list, try or check after it.",
            "`pbem rule list` shows the library; to seal a rule, use `pbem move rule`.",
        )


@app.command("list")
def list_rules(
    difficulty: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="Only the easy, medium or hard ones.")
    ] = None,
    hints: Annotated[
        bool, typer.Option("--hints", help="Show each rule's hint in place of its words.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """The library, easiest first."""
    if difficulty and difficulty.lower() not in workshop.DIFFICULTIES:
        hint = suggestion(difficulty, workshop.DIFFICULTIES)
        raise UsageError(f"{quoted(difficulty)} is not a difficulty.", hint)
    entries = workshop.library(difficulty.lower() if difficulty else None)
    if as_json:
        print_json({"rules": entries})
        return
    levels: dict[str, list[Fact]] = {}
    for entry in entries:
        fact = Fact(entry.name, (entry.hint if hints else entry.says) or "")
        levels.setdefault(str(entry.difficulty).capitalize(), []).append(fact)
    draw(tuple(Section(level, tuple(facts)) for level, facts in levels.items()))
    say()
    say("Look at one: pbem rule check NAME    Seal one, as God: pbem move rule NAME")


@app.command("try")
def try_rule(
    rule: RuleWords,
    line: Annotated[
        str, typer.Option(metavar="CARDS", help='The main line so far, as in "7H 8S".')
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Which of the 52 cards a rule accepts next."""
    attempt = workshop.try_rule(rule, [line])
    if as_json:
        print_json(attempt)
        return
    when = f"After {' '.join(attempt.line)}" if attempt.line else "As the starter"
    title = f"{when}, the rule accepts {len(attempt.accepts)} of the 52 cards"
    draw((Section(title, (_grid(attempt.accepts),)),))
    if attempt.strays:
        strays = [f"{attempt.line[place - 1]} at position {place}" for place in attempt.strays[:3]]
        more = [f"{len(attempt.strays) - 3} more"] * (len(attempt.strays) > 3)
        say()
        say(f"The line is taken as given; the rule would have refused {listed(strays + more)}.")


@app.command("check")
def check_rule(
    rule: RuleWords,
    rounds: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=1000, help="Rounds for the bots. Default: a few."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For other lines and other deals.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Find a rule's errors and dead ends, and see whether it would be fun."""
    review = workshop.review_rule(rule, rounds, seed)
    profile = review.profile
    warnings = dict(_warnings(profile)) if profile else {}
    if as_json:
        print_json(
            {
                "ok": True,
                "rule": review.rule,
                "profile": profile,
                "bots": {"best": review.thinkers, "random": review.guessers},
                "warnings": [{"code": code, "message": text} for code, text in warnings.items()],
            }
        )
        return
    draw(tuple(_sections(review)))
    say()
    for warning in warnings.values():
        say(f"Warning: {warning}")
    if profile is None:
        say("This is a rule in words: it can be sealed, and you would judge every play by hand.")
    else:
        say(f"The rule can be sealed{' all the same' if warnings else ', and looks fair'}.")


def _grid(accepts: Cards) -> Part:
    rows = [
        (SUIT_NAMES[suit], *(card[:-1] if card in accepts else "." for card in whole_suit(suit)))
        for suit in SUITS[:4]
    ]
    return Grid((), tuple(rows))


def _sections(review: Review) -> Iterator[Section]:
    yield Section("The rule", tuple(_rule_facts(review.rule)))
    if profile := review.profile:
        title = f"On {counted(profile.lines, 'line')} of cards that it accepts, drawn by lot"
        yield Section(title, tuple(_profile_parts(profile)))
    if review.thinkers and review.guessers:
        title = f"Against three bots, in {counted(review.thinkers.rounds, 'round')}"
        header = ("", "wrong turns", "went out", "true Prophets", "God scores")
        rows = (_outing_row("thinking", review.thinkers), _outing_row("random", review.guessers))
        yield Section(title, (Grid(header, rows),))


def _rule_facts(rule: Rule) -> Iterator[Fact]:
    if rule.says:
        yield Fact("says", rule.says)
    if rule.rule:
        yield Fact("rule", rule.rule, code=True)
    for each in rule.where:
        yield Fact("where", f"{each.name}: {each.expression}", code=True)
    if rule.hint:
        yield Fact("hint", rule.hint)
    if rule.starter:
        yield Fact("starter", rule.starter)


def _profile_parts(profile: Profile) -> Iterator[Part]:
    yield Row("a sample", profile.sample)
    yield Fact("starters", f"{profile.starters} of the 52 cards")
    spread = f"from {profile.fewest} to {profile.most}"
    at_a_time = f"always {profile.most}" if profile.fewest == profile.most else spread
    yield Fact("accepted", f"{profile.share}% of the cards on average; {at_a_time} at a time")
    yield Fact("dead ends", f"on {counted(profile.stuck, 'line')}" if profile.stuck else "none met")


def _outing_row(label: str, outing: Outing) -> tuple[str, ...]:
    scores = outing.god_scores
    return (
        label,
        f"{outing.wrong / outing.turns:.0%}",
        str(outing.went_out),
        str(outing.true_prophets),
        f"{sum(scores) / len(scores):.0f} ({min(scores)} to {max(scores)})",
    )


def _warnings(profile: Profile) -> Iterator[tuple[str, str]]:
    texts = {
        "too-tight": f"too tight. With {profile.share}% of the cards accepted, the line will "
        "barely grow and nobody will see a pattern. Aim for a quarter to a half.",
        "too-loose": f"too loose. With {profile.share}% of the cards accepted, luck alone empties "
        "a hand and there is little to find out. Aim for a quarter to a half.",
        "dead-end": f"a dead end. No card can follow {' '.join(profile.dead_end or ())}. From "
        "there only no-plays are right. Leave a way out, such as a rank that is always accepted.",
    }
    return ((concern, texts[concern]) for concern in profile.concerns)
