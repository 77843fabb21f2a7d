"""Both pages of a game whose rounds are played side by side."""

import pytest

from pbem.player import play, report
from tests.support.club import Club
from tests.support.pages import cards_in, is_in_view, on_each_phone, spoken


def sealed(club, **options):
    club.begin("eleusis", 3, at_once="all", rounds=3, **options)
    for request in club.newest.requests:
        club.move(request.seat, "rule card.red --starter AH", round=request.round)
    club.advance()
    return club


def hand(club, seat, round):
    return report.show(club.machine(seat), club.folder, round=round).view.private.hand


def lap(club):
    for seat in dict.fromkeys(club.awaited):
        club.bot(seat)
    club.advance()


def headings(page):
    """Of every step from the first to the last."""
    walk = """() => {
        const seen = [], next = document.getElementById("next");
        document.getElementById("first").click();
        for (;; next.click()) {
            seen.push([location.hash, document.querySelector(".told h2").textContent]);
            if (next.ariaDisabled === "true") return seen;
        }
    }"""
    return page.evaluate(walk)


@pytest.fixture(scope="module")
def eventful(tmp_path_factory):
    """Bo queues, Ada talks, the game is paused, Cy becomes Flo, and the referee ends it."""
    club = sealed(Club(tmp_path_factory.mktemp("club")))
    club.queued = hand(club, "Bo", 3)[0]
    club.queue("Bo", f"play {club.queued}", round=3)
    club.advance()
    club.say("Ada", "Good luck")
    club.talk = club.advance().newest.number
    club.decide("pause")
    club.paused = club.newest.number
    club.decide("resume")
    club.decide("replace_seat", "Cy", club.key("Flo").public, name="Flo")
    lap(club)
    club.decide("end")
    return club


def test_all_my_tables_are_there_and_those_that_await_me_are_first_and_unfolded(look, club):
    sealed(club).queue("Ada", f"play {hand(club, 'Ada', 2)[0]}", round=2)
    club.advance()
    page = look(club, "Ada", "show")
    assert page.locator(".table > summary").all_inner_texts() == [
        "Round 3 waits for you",
        "Round 1 waits for Bo",
        "Round 2 waits for Cy; you have a queue",
    ]
    assert page.locator(".table[open]").count() == 1
    assert "pbem move --round 3 play" in page.inner_text("#round-3 .moves")
    for round in (2, 3):
        assert cards_in(page, f"#round-{round} .mine") == spoken(hand(club, "Ada", round))
    page.click("#round-1 summary")
    page.click("#round-2 summary")
    assert "card.red" in page.inner_text("#round-1 .mine")
    assert f"play {hand(club, 'Ada', 2)[0]}" in page.inner_text("#round-2 .mine")
    for _ in on_each_phone(page, "tables"):
        page.evaluate("scrollTo(0, 0)")
        assert is_in_view(page.locator("#round-3 summary"))


def test_an_onlooker_sees_every_table_and_no_hand(look, club):
    page = look(sealed(club), "Zed", "show")
    assert page.locator(".table .card").count() == 3
    assert "card.red" not in page.content()


def test_the_replay_goes_through_one_round_after_another_and_leaves_out_no_turn(look, eventful):
    steps = headings(look(eventful, "Ada", "audit"))
    places = [
        [int(word) for word in text.replace(",", "").split() if word.isdigit()] for _, text in steps
    ]
    assert {place[0] for place in places} == set(range(eventful.newest.number + 1))
    assert places == sorted(places, key=lambda place: (place[1:], place[0]))
    assert len({address for address, _ in steps}) == len(steps)
    talk, paused = eventful.talk, eventful.paused
    for round in (1, 2, 3):
        assert [talk, round] in places
        assert f"Turn {paused}, round {round}, paused" in [text for _, text in steps]


def test_the_list_jumps_to_a_rounds_deal_and_the_slider_stays_in_that_round(look, eventful):
    page = look(eventful, "Ada", "audit")
    page.select_option("#chapters", label="Round 3")
    assert "Cy sealed a rule" in page.inner_text(".told")
    page.click("#next")
    assert f"Bo queued: play {eventful.queued}." in page.inner_text(".disclosed")
    page.click("#next")
    page.reload()
    assert page.evaluate("location.hash") == f"#turn-{eventful.talk}-round-3"
    assert "Good luck" in page.inner_text(".talk")
    for _ in on_each_phone(page, "rounds"):
        assert is_in_view(page.locator("#chapters"))
    for end in ("min", "max"):
        page.locator("#slider").fill(page.get_attribute("#slider", end))
        assert page.text_content(".told h2").endswith("round 3")
    names = ["Ada", "Bo", "Flo"]
    assert page.locator(".scores td:first-child").all_inner_texts() == names
    assert page.locator(".legend span").all_inner_texts() == names


def test_the_last_step_is_the_newest_turn_whichever_round_it_belongs_to(look, club):
    sealed(club).move("Bo", f"play {hand(club, 'Bo', 1)[0]}", round=1)
    club.advance()
    page = look(club, "Ada", "audit")
    page.click("#last")
    assert page.text_content(".told h2") == f"Turn {club.newest.number}, round 1"
    assert page.locator("#chapters option:checked").inner_text() == "Newest turn"


def test_a_kept_rule_is_shown_to_its_keeper_and_from_the_deal_once_revealed(look, club):
    club.begin("eleusis", 2, rounds=1, keeper="god", sudden_death=2)
    club.move("Ada", "rule card.red --starter AH")
    club.advance()
    assert "card.red" in look(club, "Ada", "show").inner_text(".mine")
    assert "card.red" not in look(club, "Bo", "show").content()
    assert "card.red" not in look(club, "Ada", "audit").content()
    while club.awaited:
        if club.awaited == ["Ada"]:
            play.judge(club.machine("Ada"), club.folder)
        else:
            club.bot("Bo")
        club.advance()
    page = look(club, "Ada", "audit")
    assert page.locator("#frame code").all_inner_texts() == ["card.red"]
    page.click("#last")
    assert page.locator("#frame code").all_inner_texts() == ["card.red"]
