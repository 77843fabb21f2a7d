from pbem.engine.cards import DECK
from pbem.engine.rng import Rng
from pbem.rulesets.eleusis import actions
from pbem.rulesets.eleusis.bots import best_bot, notions
from pbem.rulesets.eleusis.bots.evidence import evidence_of
from pbem.rulesets.eleusis.bots.guesses import Trials, both, branching, either
from pbem.rulesets.eleusis.bots.induction import belief_from
from pbem.rulesets.eleusis.bots.trial_rounds import play_rounds
from pbem.rulesets.eleusis.rule import Rule, accepted, judge_of
from pbem.rulesets.eleusis.table import Play
from tests.support.eleusis import IN_WORDS, SHELF, Game, cards

ODD_CALLS_RED = "card.red if last.odd else card.black"


def experiments(text, count=45, length=1):
    """A main line and its plays, after strings of cards drawn by lot."""
    rng, judge = Rng(b"experiments"), judge_of(Rule(rule=text))
    line, plays = accepted(Rule(rule=text), ())[:1], ()
    for _ in range(count):
        string = tuple(rng.choice(DECK) for _ in range(length))
        right = all(judge(line + string[:n], card) for n, card in enumerate(string))
        plays += (Play("Bo", string, right),)
        line += string if right else ()
    return line, plays


def finds(text, line, plays):
    guess = Rule(rule=belief_from(line, plays).guesses[0][0].text)
    probes = [line[:length] for length in range(3, len(line) + 1)]
    return all(accepted(guess, each) == accepted(Rule(rule=text), each) for each in probes)


def seasoned(text=ODD_CALLS_RED, **options):
    """A game in which the evidence is in, and Bo is to play."""
    game = Game(rule=f"'{text}' --starter AH", **options)
    line, plays = experiments(text)
    return game._arranged({"mainline": line, "plays": plays}, {})


def bot(game, seat, ask):
    """With no shelf at all: a scientist that looked at the library would fail."""
    return best_bot(game.match.view(seat), game.request(seat, ask), Rng(b"bot"), None)


def test_every_guess_means_what_its_text_says():
    rng, tests = Rng(b"guesses"), notions.tests()
    trials = [(rng.shuffled(DECK)[: rng.below(9)], rng.choice(DECK)) for _ in range(40)]
    guesses = list(tests)
    for split in notions.splits():
        branched = branching(split, [rng.choice(tests) for _ in split.answers], 0)
        guesses += [branched, rng.choice((both, either))(branched, rng.choice(tests), 0)]
    sorted_trials = Trials(trials)
    for guess in guesses:
        judge = judge_of(Rule(rule=guess.text))
        bits = sum(judge(*trial) << place for place, trial in enumerate(trials))
        assert guess.accepts(sorted_trials) == bits, guess.text


def test_it_finds_rules_of_several_shapes():
    for text in (
        ODD_CALLS_RED,
        "card.suit != last.suit and card.rank <= 9",
        "card.odd == line[-2].odd or card.suit == hearts",
        "[card.red, card.odd, card.rank > 7][position % 3]",
    ):
        assert finds(text, *experiments(text, count=90)), text


def test_it_learns_from_wrong_strings_alone():
    line, plays = experiments(ODD_CALLS_RED, count=60, length=2)
    assert finds(ODD_CALLS_RED, line, plays)


def test_a_right_no_play_refuses_the_whole_hand_and_a_wrong_one_accepts_its_card():
    right = Play("Bo", (), True, shown=cards("2S 3S 4C"))
    wrong = Play("Cy", cards("5H"), False, shown=cards("5H 6S 7S"), misnamed="6S")
    evidence = evidence_of(cards("AH 5H"), (right, wrong))
    assert (evidence.right.bit_count(), evidence.wrong.bit_count()) == (2, 4)
    assert belief_from(cards("AH 5H"), (right, wrong)).guesses[0][0].text == "card.red"


def test_with_nothing_to_go_on_it_tries_one_card():
    move = bot(Game(), "Bo", "play")
    assert len(move.cards) == 1 and move.declare is None


def test_once_sure_it_plays_four_declares_and_seals_a_hypothesis_that_holds():
    game = seasoned()
    move = bot(game, "Bo", "play")
    assert len(move.cards) == 4
    game.make("Bo", move)
    assert game.table.prophet == "Bo"
    game.make("Bo", bot(game, "Bo", "hypothesis"))
    assert bot(game, "Bo", "hypothesis") is None
    for seat in ("Cy", "Di") * 3:
        game.make(seat, actions.PlayCards(game.hand(seat)[:1]))
    assert game.table.prophet == "Bo"


def test_about_to_go_out_it_does_not_declare():
    game = seasoned("card.red").holding("Bo", "2H 3H 4D 5D 6H")
    assert bot(game, "Bo", "play").declare is None


def test_it_claims_no_play_when_nothing_fits():
    game = seasoned("card.red").holding("Bo", "2S 9C KS")
    assert bot(game, "Bo", "play") == actions.NoPlay()


def test_as_prophet_it_names_the_card_that_spoils_a_no_play():
    game = seasoned("card.red").with_prophet().holding("Cy", "2S 9D KS")
    game.move("Cy", "no-play")
    assert bot(game, "Bo", "call") == actions.Call(False, "9D")
    game.move("Bo", "call wrong 9D")
    game.play("Di", "4H 5S")
    assert bot(game, "Bo", "call") == actions.Call(False)


def test_it_bids_only_when_sure():
    for game, wants in (
        (Game(prophet_auction=True), False),
        (seasoned("card.red", prophet_auction=True), True),
    ):
        game.play("Bo", "2H --declare always")
        assert bot(game, "Cy", "bid") == actions.Bid(wants)


def test_in_the_seat_of_a_god_who_judges_by_hand_it_gives_a_legal_verdict():
    game = Game(rule=IN_WORDS)
    game.play("Bo", "2H")
    game.make("Ada", bot(game, "Ada", "verdict"))
    assert len(game.table.plays) == 1
    assert bot(game, "Ada", "correct") is None


def test_its_move_does_not_depend_on_what_it_has_thought_before():
    game = seasoned()
    first = bot(game, "Bo", "play")
    belief_from.cache_clear()
    bot(seasoned("card.odd"), "Bo", "play")
    assert bot(game, "Bo", "play") == first


def test_under_a_two_case_rule_it_goes_wrong_less_than_half_as_often_as_the_random_bot():
    rule = Rule(rule=ODD_CALLS_RED)
    best, random = (play_rounds(rule, name, 3, "seed", SHELF) for name in ("best", "random"))
    assert best.wrong / best.turns < random.wrong / random.turns / 2
