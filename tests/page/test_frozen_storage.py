"""What a released page stored in a browser, and a phrase that it gave, still play their seat."""

import json

from tests.frozen.test_games import Thawed
from tests.support.browser import Phone

GAME = "eleusis-2-by-page"


def taken_in(game, phone):
    (game.root / "sent.txt").write_text(phone.send()[2], "utf-8")
    return game.run("referee", "advance", game.root / "sent.txt")["turns"]


def test_a_stored_seat_with_its_key_and_an_unsent_move_goes_on(tmp_path, browser, address):
    game = Thawed(GAME, tmp_path)
    databases = json.loads((game.root / "indexed-db.json").read_text("utf-8"))
    origin = {"origin": address.rstrip("/"), "localStorage": [], "indexedDB": databases}
    phone = Phone(browser, address, browser.new_context(storage_state={"origins": [origin]}))
    phone.open()
    phone.sees("My games")
    phone.page.get_by_text("Friday club").click()
    phone.sees("Ready to send")
    assert len(taken_in(game, phone)) == 1
    phone.close()


def test_a_stored_link_and_phrase_bring_the_seat_back(tmp_path, phone):
    game = Thawed(GAME, tmp_path)
    phone.open(game.facts["links"]["Bo"])
    phone.tap("Type my words")
    phone.page.get_by_label("The twelve words").fill(game.facts["phrase"])
    phone.tap("Bring my key back")
    assert phone.hand == game.facts["hand"]
    phone.tap_cards(phone.hand[0])
    phone.tap_primary()
    assert len(taken_in(game, phone)) == 1
