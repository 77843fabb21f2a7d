from pbem.documents.events import Said
from pbem.engine.match import RoundEnded
from pbem.render.direction import FSI, PDI, isolate_runs, isolated, split_isolates
from pbem.render.sentences import tell
from pbem.render.text import harmless, wrap
from pbem.rulesets import find_ruleset

AVI, DAN = "אבי", "דן"


def told(event):
    return tell(find_ruleset("discard", 1), event)


def test_each_name_is_isolated_from_its_score():
    text = told(RoundEnded(1, {AVI: 5, DAN: 3, "Bo": 1}))
    assert text == f"Round 1 ends: {FSI}{AVI}{PDI} 5, {FSI}{DAN}{PDI} 3, Bo 1."


def test_talk_cannot_leave_its_isolate_and_keeps_its_marks_and_backticks():
    text = harmless(told(Said(f"a\u200f `b` {PDI}\u202ec", "Bo")))
    assert split_isolates(text) == [('Bo says: "', False), ("a\u200f `b` ?c", True), ('"', False)]


def test_every_wrapped_line_closes_what_it_opens():
    lines = wrap(f"Bo says {isolated(' '.join([AVI] * 40))} and leaves", 30, rest="  ")
    assert len(lines) > 3 and all(line.count(FSI) == line.count(PDI) == 1 for line in lines[:-1])


def test_a_terminal_gets_no_isolate_that_it_does_not_need():
    assert wrap(told(Said("try `x`", "Zoë"))) == ['Zoë says: "try `x`"']


def test_names_are_isolated_all_over_the_table(club):
    out = club.begin("eleusis", (AVI, DAN, "Bo")).play(3).cli(DAN, "show").out
    for name in (AVI, DAN):
        assert out.count(name) == out.count(f"{FSI}{name}") > 1


def test_a_finished_sentence_has_each_run_isolated_and_no_number_inside_one():
    told = isolate_runs("בן גור 5, דני 7, José 2")
    assert told == f"{FSI}בן גור{PDI} 5, {FSI}דני{PDI} 7, José 2"
    assert isolate_runs(told) == told
