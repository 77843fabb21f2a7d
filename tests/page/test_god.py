"""The ways of being God that need no expression, and handing a kept rule over."""

from tests.support.by_page import ByPage, kinds

SEATS = ("Ada", "Bo", "Cy")


def test_a_rule_in_plain_words_is_judged_by_hand_and_can_be_sent_by_copying(tmp_path, phone):
    club = ByPage(tmp_path, phone.address).host("eleusis", SEATS, ["Ada"], rounds=1)
    phone.open(club.seat("Ada", phone).link("Ada"))
    phone.dock.get_by_role("button", name="words").click()
    phone.page.get_by_label("The rule in words").fill("Any card that I like")
    phone.tap("Next")
    phone.tap_cards("4H")
    phone.look("rule-in-words")
    phone.tap_primary()
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.tap("Share or copy")
    phone.tap("Copy the text")
    phone.sees("The text is copied.")
    assert club.hand_in(phone.page.evaluate("navigator.clipboard.readText()")).sitting.turns
    assert club.game.table(club.newest).mainline == ("4H",)
    phone.tap("I have sent it")

    phone.open(club.others_move().link("Ada"))
    phone.look("verdict")
    phone.tap("Wrong")
    club.take_from("Ada", phone)
    assert [play.right for play in club.game.table(club.newest).plays] == [False]


def test_a_move_that_is_shared_counts_as_sent_unless_the_sharing_is_called_off(tmp_path, phone):
    club = ByPage(tmp_path, phone.address).host("eleusis", SEATS, ["Ada"], rounds=1)
    # A desktop browser has no share sheet. This one is called off the first time.
    phone.page.add_init_script("""window.shared = [];
        navigator.share = async ({text}) => {
            if (shared.push(text) === 1) throw new DOMException("", "AbortError");
        }""")
    phone.open(club.link("Ada"))
    phone.tap("Take my seat")
    phone.tap("Share or copy")
    phone.tap("Share")
    phone.look("share")
    phone.sees("Ready to send")
    phone.tap("Share")
    phone.sees("counts once your mail has gone")
    club.hand_in(phone.page.evaluate("shared[1]"))
    assert club.newest.holder("Ada").status == "joined"


def test_a_god_with_a_key_file_goes_away_and_hands_the_rule_over(tmp_path, phone):
    club = ByPage(tmp_path, phone.address).host("eleusis", SEATS, keeper="god", rounds=1)
    club.play(1).hand_in(club.move("Ada", "rule card.red").file)
    phone.open(club.cli("referee", "link", "Ada", "--json").json["url"])
    phone.tap("Type my words")
    phone.page.locator("input[type=file]").set_input_files(club.own_key("Ada").path)
    phone.sees("card.red")
    phone.tap("Menu")
    phone.tap("I will be away")
    phone.page.get_by_label("The day I am back").fill("2027-04-01")
    phone.page.get_by_role("button", name="Hand my secret").click()
    phone.look("away")
    phone.tap("Tell the table")
    assert {"away", "entrusted"} <= set(kinds(club.take_from("Ada", phone)))
    assert "Ada" not in club.play(1).awaited
