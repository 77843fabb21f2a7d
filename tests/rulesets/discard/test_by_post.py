"""DisCardGame through real keys and signed files."""

import re
from itertools import permutations

import pytest

from pbem.engine.cards import JOKER, SUIT
from pbem.errors import PbemError
from pbem.rulesets.discard.model import Play
from pbem.sync import decisions
from tests.support.cheat import Cheat
from tests.support.club import REFEREE

ENCODED = re.compile(r"-----BEGIN.*?-----END|(?:ssh-ed25519 |SHA256:)\S+", re.S)


def readable(game):
    return ENCODED.sub("", "\n".join(file.decode() for file in game.files().values()))


def stash(game, seat):
    return game.show(seat).view.private.stash


def test_a_gift_shows_nowhere_before_the_reveal_and_in_the_audit_afterwards(tmp_path):
    game = Cheat(tmp_path).begin("discard", 2, draw="pile").play(1)
    card, gift = game.hand("Ada")[0], stash(game, "Ada")[0]
    game.move("Ada", f"play {card} --give {gift}")
    waiting = readable(game)
    game.advance()
    public = waiting + readable(game) + game.cli("Bo", "show").out + game.cli("Bo", "audit").out
    assert re.search(rf"\b{card}\b", public)
    assert not re.search(rf"\b{gift}\b", public)
    game.play()
    assert f"Ada gave {gift} to the pool." in game.cli("Bo", "audit").out


def test_gifts_that_were_drawn_by_lot_are_revealed_too(tmp_path):
    game = Cheat(tmp_path).begin("discard", 3)
    dealt = {seat: set(stash(game, seat)) for seat in game.game.seats}
    decisions.skip(game.machine(REFEREE), game.folder, "Bo")
    game.move("Cy", "resign")
    game.advance()
    game.play()
    gifts = game.cli("Ada", "show", "--json").json["table"]["revealed"]["gifts"]
    assert {seat: set(cards) for seat, cards in gifts.items()} == dealt
    assert f"In all, Cy gave {' '.join(gifts['Cy'])} to the pool." in game.cli("Bo", "audit").out
    assert game.cli("Ada", "audit", "--html", tmp_path / "replay.html").status == 0
    assert "Given to the pool" in (tmp_path / "replay.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("draw", ["shuffle", "pile"])
def test_contributions_written_at_once_give_the_same_deal_in_any_order(tmp_path, draw):
    game = Cheat(tmp_path).begin("discard", 3, draw=draw)
    opening, written, states = game.newest.number, {}, []
    for seat in game.game.seats:
        game.move(seat, f"contribute {' '.join(stash(game, seat)[:3])}")
        (file,) = (game.folder / "moves").glob("*.yaml")
        written[seat] = file.read_bytes()
        file.unlink()
    for order in permutations(written):
        game.rewind(opening)
        for seat in order:
            game.post(written[seat], "contribution.yaml")
            assert game.advance().turns and game.newest.move.seat == seat
        hand = game.hand("Ada")
        game.let_in(game.sealed("Ada", Play(hand[:1], hand[0], stash(game, "Ada")[0])))
        states.append(game.state())
    assert all(state == states[0] for state in states)


def test_the_referee_refuses_a_bad_play_in_the_words_of_pbem_move(tmp_path):
    game = Cheat(tmp_path, seed="jokers").begin("discard", 2, jokers=4).play(1)
    while JOKER not in game.hand(game.awaited[0]):
        game.play(1)
    (seat,) = game.awaited
    hand, (gift, *other_gifts) = game.hand(seat), stash(game, seat)
    one, other = {SUIT[card]: card for card in hand if card != JOKER}.values()
    stranger = next(card for card in other_gifts if card != JOKER)
    bad_plays = {
        "mixed-suits": Play((one, other), one, gift),
        "jokers-alone": Play((JOKER,), JOKER, gift),
        "card-not-held": Play((stranger,), stranger, gift),
        "keep-not-played": Play((one,), other, gift),
        "give-missing": Play((one,), one),
    }
    before = game.newest
    for counter, (code, play) in enumerate(bad_plays.items(), 1):
        with pytest.raises(PbemError) as own:
            game.move(seat, game.game.ruleset.notation.words(play))
        assert (own.value.code, game.inbox()) == (code, [])
        game.post(game.sealed(seat, play, counter=counter))
        assert game.advance().refused and game.newest == before
        assert str(own.value) in [each.reason for each in game.show(seat).own_moves]
