"""The audit, and the replay of the game that was last audited."""

from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from pbem.documents.turn import Turn
from pbem.engine.drawing import Drawing, Fact, Line, Row, Section
from pbem.engine.ruleset import AnyState
from pbem.errors import PbemError
from pbem.page.app.files import PickedFile, turns_in
from pbem.page.app.screens import AuditScreen, Frame, Told
from pbem.page.app.wording import scores_of, told_of, without_zone
from pbem.protocol.audit import Filed, audit_chain
from pbem.protocol.chain import check_belongs, revealed_secret
from pbem.protocol.findings import Audit
from pbem.protocol.game import Game, open_game
from pbem.protocol.soundness import NONSENSE
from pbem.render.direction import isolate_all
from pbem.render.round_view import draw_table
from pbem.render.sentences import local_time, tell_stored
from pbem.render.verdict import draw_audit, headline, summary
from pbem.rulesets import find_ruleset


class Replay:
    def __init__(self, game: Game, turns: list[Turn]) -> None:
        self.game = game
        self.steps: list[tuple[Turn, AnyState | None]] = []
        filed = [Filed(turn.number, f"turn {turn.number}", self._signed(turn)) for turn in turns]
        secrets = {
            turn.own_round or 0: secret for turn in turns if (secret := revealed_secret(game, turn))
        }
        tell = partial(tell_stored, game.ruleset)
        self.audit: Audit = audit_chain(
            game, filed, secrets, tell, lambda turn, state: self.steps.append((turn, state))
        )

    def _signed(self, turn: Turn) -> Turn | PbemError:
        try:
            check_belongs(self.game, turn)
        except PbemError as error:
            return error
        return turn

    def screen(self) -> AuditScreen:
        return AuditScreen(
            title=self.game.settings.name,
            names=self.steps[-1][0].names,
            ok=self.audit.ok,
            complete=self.audit.complete,
            headline=headline(self.audit),
            summary=summary(self.audit),
            details=draw_audit(isolate_all(self.audit), self.game.id)[:-1],
            turns=len(self.steps),
            rounds=tuple(self._deals().items()),
        )

    def _deals(self) -> dict[int, int]:
        deals: dict[int, int] = {}
        for turn, _ in self.steps:
            if turn.own_round and turn.own_round not in deals:
                parts = (part for section in self.table(turn.number) for part in section.parts)
                if any(isinstance(part, Line | Row) for part in parts):
                    deals[turn.own_round] = turn.number
        return deals

    def table(self, number: int) -> Drawing:
        turn, state = self.steps[number]
        try:
            if state is not None:
                return self.game.ruleset.display.draw_open(isolate_all(state))
            return draw_table(self.game, turn)
        except (PbemError, *NONSENSE):
            # Until its round is revealed, nothing proves that a signed table makes sense.
            return (Section("The table", (Fact("", "It is not one that the rules can lead to."),)),)

    def frame(self, number: int) -> Frame:
        turn = self.steps[number][0]
        # Talk and decisions may belong to no round. The last table then stays.
        laid = [each for each, _ in self.steps[: number + 1] if each.table]
        same_round = [each.number for each in laid if each.own_round == laid[-1].own_round]
        disclosed = (each for report in self.audit.rounds for each in report.disclosed)
        secrets = (
            Told(number, each.text, "disclosed") for each in disclosed if each.turn == number
        )
        return Frame(
            round=laid[-1].own_round if laid else None,
            time=without_zone(local_time(turn.time, None)),
            told=(*told_of(self.game, number, turn.events, None), *secrets),
            drawing=(*(self.table(same_round[-1]) if laid else ()), scores_of(turn)),
            before=self.table(same_round[-2]) if len(same_round) > 1 else None,
        )


replay: Replay


def of_files(files: list[PickedFile]) -> AuditScreen:
    global replay
    turns = turns_in(files)
    if turns[0].number != 0:
        hint = "Pick it too: it is attached to the invitation."
        raise PbemError("missing-turn", "The game's first turn is not among those files.", hint)
    replay = Replay(open_game(turns[0], find_ruleset), turns)
    return replay.screen()


def of_remembered(game: Game, turns: list[Turn]) -> AuditScreen:
    """Links leave gaps, which are nobody's fault, so the audit stops at the first."""
    global replay
    unbroken = [turn for _, turn in takewhile(lambda at: at[0] == at[1].number, enumerate(turns))]
    replay = Replay(game, unbroken)
    screen = replay.screen()
    if screen.ok and not screen.complete and turns[-1].standing.over:
        text = "This browser has only parts of the game, which are too few to check it."
        return replace(screen, headline="The whole game is needed", summary=text)
    return screen


def frame(number: int) -> Frame:
    return replay.frame(max(0, min(number, len(replay.steps) - 1)))
