"""Rules for measuring the scientist bot. They are in no library, and the bot is not tuned on them."""
# ruff: noqa: E501

HELD_OUT = {
    # The card alone.
    "middle-ranks": "4 <= card.rank <= 10",
    "hearts-or-low": "card.suit == hearts or card.rank < 5",
    "a-band-for-each-suit": "card.rank // 4 == {clubs: 0, diamonds: 1, hearts: 2, spades: 3}[card.suit] or card.rank == 7",
    "short-names": "card.rank in (A, 2, 6, 10, 4, 5, 9)",
    "spades-even-others-high": "card.even if card.suit == spades else card.rank > 8",
    # The last card.
    "picture-changes-colour": "(card.color != last.color) == last.face",
    "thirds-in-turn": "(card.rank - 1) // 5 == ((last.rank - 1) // 5 + 1) % 3",
    "prime-calls-black": "card.black == prime(last.rank)",
    "down-unless-low": "card.rank < last.rank or (last.rank <= 3 and card.face)",
    "sum-is-prime": "prime(card.rank + last.rank)",
    "divides-or-same-suit": "card.rank % last.rank == 0 or last.rank % card.rank == 0 or card.suit == last.suit",
    "rank-names-the-suit": "card.suit == [spades, hearts, diamonds, clubs][last.rank % 4]",
    "suit-names-the-rank": "{clubs: card.odd, diamonds: card.even, hearts: card.rank > 7, spades: card.rank < 7}[last.suit]",
    "new-suit-and-near": "card.suit != last.suit and gap(card.rank, last.rank) <= 4",
    "higher-or-same-suit": "card.rank > last.rank or card.suit == last.suit",
    "sum-in-the-teens": "11 <= card.rank + last.rank <= 17",
    "two-to-four-away": "2 <= abs(card.rank - last.rank) <= 4",
    "product-over-thirty": "card.rank * last.rank > 30 or card.rank == K",
    "same-colour-far-else-near": "(gap(card.rank, last.rank) > 3) == (card.color == last.color)",
    "major-then-minor": "(card.suit in (hearts, spades)) != (last.suit in (hearts, spades))",
    # The position.
    "three-red-three-black": "card.red == (len(line) // 3 % 2 == 0)",
    "colour-then-parity": "card.color == last.color if position % 2 == 1 else card.odd == last.odd",
    "rank-follows-position": "card.rank % 3 == position % 3",
    "fourth-is-a-spade": "(card.suit == spades) == (position % 4 == 0)",
    "prime-positions-red": "card.red == prime(position)",
    # Further back.
    "colour-of-third-last": "card.color != line[-3].color",
    "pair-decides-parity": "card.odd == (last.color == line[-2].color)",
    "three-add-up-even": "(card.rank + last.rank + line[-2].rank) % 2 == 0",
    "fresh-rank": "card.rank not in [c.rank for c in line[-6:]]",
    "rise-calls-red": "card.red == (last.rank > line[-2].rank)",
    "suit-of-either": "card.suit == line[-2].suit or card.color != last.color",
    # The whole line.
    "running-total": "(sum(c.rank for c in line) + card.rank) % 3 != 0",
    "across-the-average": "(card.rank * len(line) >= sum(c.rank for c in line)) == last.black",
    "rarest-suits": "sum(c.suit == card.suit for c in line) * 4 <= len(line)",
    "count-of-reds": "card.even == (sum(c.red for c in line) % 2 == 0)",
    "unlike-the-starter": "card.suit != line[0].suit and card.odd != last.odd",
}
