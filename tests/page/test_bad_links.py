import base64
import gzip
import shutil

from tests.support.by_page import ByPage


def relinked(link, change):
    """The link, with what it inflates to changed."""
    _, length, data = link.partition("#")[2].split(".")
    text = gzip.decompress(base64.urlsafe_b64decode(data[: int(length)] + "=="))
    data = base64.urlsafe_b64encode(gzip.compress(change(text))).decode().rstrip("=")
    return f"#2.{len(data)}.{data}z"


def test_a_bad_link_gets_a_plain_message_and_loses_nothing(tmp_path, phone):
    seats = ("Ada", "Bo", "Cy")
    club = ByPage(tmp_path / "club", phone.address).host("eleusis", seats, ["Bo", "Cy"])
    old = club.link("Bo")
    club.says("Cy", "join")
    club.seat("Bo", phone)
    # A referee who has kept a copy of everything can sign a second history.
    shutil.copytree(club.root, tmp_path / "copy")
    club.hand_in(club.say("Ada", "@Bo heads").file)
    link = club.link("Bo")
    shutil.rmtree(club.root)
    shutil.copytree(tmp_path / "copy", club.root)
    club.hand_in(club.say("Ada", "@Bo tails").file)
    phone.open(link)
    phone.tap_cards(phone.hand[0])
    phone.tap_primary()
    pending = phone.send()

    middle = len(link) // 2
    for bad, message in [
        (link[:2048], "The link was cut short"),
        (f"{link[:middle]}{link[middle:][:20].swapcase()}{link[middle + 20 :]}", "was changed"),
        ("#section-2", "is not pbem's"),
        (relinked(link, lambda text: text + bytes(200_000_000)), "unpacks to more than"),
        (relinked(link, lambda text: text.replace(b"heads", b"edges")), "it is forged"),
        (club.link("Cy"), "This link is for Cy, and here you play as Bo."),
        (old, "That link is older than one you have opened."),
        (club.link("Bo"), "The referee has signed two histories"),
    ]:
        phone.open(bad)
        phone.sees(message)
        if "cut short" in message or "Cy" in message:
            phone.look(f"link-{message.split()[-1].strip('.').lower()}")
        phone.tap("All my games")
        phone.page.locator(".seat").click()
        phone.sees("heads")
        assert phone.send("Send again") == pending

    phone.sees("The proof is in the menu")
    phone.tap("Menu")
    phone.look("menu")
    with phone.page.expect_download() as download:
        phone.tap("Save the proof of two histories")
    assert download.value.path().read_text().count("BEGIN PBEM TURN") >= 2


def test_two_tabs_do_not_sign_two_moves_unawares(tmp_path, phone):
    club = ByPage(tmp_path, phone.address).host("eleusis", ("Ada", "Bo"), ["Bo"]).seat("Bo", phone)
    phone.open(club.link("Bo"))
    # As a phone freezes a tab in the background, this one hears nothing from the first.
    frozen = phone.another_tab()
    frozen.page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    frozen.open(club.link("Bo"))
    frozen.tap_cards(frozen.hand[-1])
    phone.tap_cards(phone.hand[0])
    phone.tap_primary()
    first = phone.send()
    frozen.tap_primary()
    frozen.sees("This game has just changed in another tab.")
    assert frozen.send("Send again") == first

    frozen.tap("Change my move")
    card = frozen.hand[-1]
    frozen.tap_cards(card)
    frozen.tap_primary()
    phone.sees("Ready to send")
    assert card in str(club.take_from("Bo", phone))
