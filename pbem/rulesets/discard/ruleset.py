"""DisCardGame, put together as a ruleset."""

from pbem.engine.lot import Lot
from pbem.engine.model import Seat
from pbem.engine.ruleset import Events, Ruleset
from pbem.rulesets.discard import bots, choices, course, drawing, moves, options, secrets, telling
from pbem.rulesets.discard.counting import counting_bot
from pbem.rulesets.discard.model import Contribute, Happening, Hidden, Move, Private, Round, Table
from pbem.rulesets.discard.opening import contribute, deal
from pbem.rulesets.discard.options import Options
from pbem.rulesets.discard.play import play
from pbem.rulesets.discard.primer import PRIMER


def _apply(state: Round, seat: Seat, move: Move, lot: Lot, turn: int) -> tuple[Round, Events]:
    if isinstance(move, Contribute):
        return contribute(state, seat, move, lot)
    return play(state, seat, move, lot)


RULESET: Ruleset[Options, Table, Hidden, Private, Move] = Ruleset(
    name="discard",
    revision=1,
    title="DisCardGame",
    primer=PRIMER,
    usual_players=2,
    options_model=Options,
    table_model=Table,
    hidden_model=Hidden,
    private_model=Private,
    action_model=Move,
    event_model=Happening,
    settle=options.settle,
    advice=options.advice,
    rounds=lambda settled: settled.rounds,
    leader=course.leader,
    bonuses=lambda standing: {},
    resigned_may_win=False,
    start=deal,
    apply=_apply,
    resign=lambda state, seat, lot: (state, ()),
    scores=lambda state: state.table.points,
    private=secrets.private,
    reveal=secrets.reveal,
    disclose=secrets.disclose,
    disclose_round=secrets.disclose_round,
    draw_open=drawing.draw_open,
    over=course.over,
    requests=course.requests,
    verbs=moves.VERBS,
    parse=moves.parse,
    words=moves.words,
    answers=moves.answers,
    check=moves.check,
    default=choices.default,
    offers=choices.offers,
    bots={
        "random": bots.random_bot,
        "greedy": bots.greedy_bot,
        "saver": bots.saving_bot,
        "best": counting_bot,
    },
    draw_table=drawing.draw_table,
    draw_private=drawing.draw_private,
    tell=telling.tell,
    tally=telling.tally,
    gauges=telling.gauges,
    caveats=lambda table: (),
    action_room=secrets.action_room,
    private_room=secrets.private_room,
    hidden_room=secrets.hidden_room,
)
