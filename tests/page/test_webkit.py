"""Every browser on an iPhone is WebKit."""

from urllib.parse import parse_qs, urlsplit

from tests.support.by_page import ByPage
from tests.support.webkit import webkit

DOCK = "//*[contains(@class, 'dock')]"
PRIMARY = f"{DOCK}//button[contains(@class, 'primary') and not(@disabled)]"


def mail_body(browser):
    """Send is not tapped, since that would start this machine's mail program."""
    browser.find(f"{DOCK}//a[starts-with(@href, 'mailto:')]")
    href = browser.script("return document.querySelector('.dock a[href^=mailto]').href")
    return parse_qs(urlsplit(href).query)["body"][0]


def test_a_guest_joins_and_plays_a_card_in_webkit(tmp_path, address):
    club = ByPage(tmp_path, address).host("eleusis", ("Ada", "Bo", "Cy"), ["Bo"])
    with webkit(tmp_path) as browser:
        browser.call("/url", url=club.link("Bo"))
        browser.tap(PRIMARY)
        assert club.hand_in(mail_body(browser)).sitting.turns[0].move.seat == "Bo"

        browser.call("/url", url="about:blank")
        browser.call("/url", url=club.others_move().link("Bo"))
        browser.tap(f"({DOCK}//*[@data-card])[last()]")
        browser.tap(PRIMARY)
        play = club.hand_in(mail_body(browser)).sitting.turns[0]
        assert play.move.seat == "Bo" and play.round == 1
        assert "history is unchecked" not in browser.script("return document.body.innerText")
