import { useEffect, useRef, useState } from "preact/hooks";
import { Hand } from "../move/CardPicker";
import { Composer } from "../move/Composer";
import { dockParts } from "../move/table";
import { go, type PracticeRoute, remember } from "../navigation";
import { asRefusal, python } from "../python";
import type { PracticeScreen, Preview } from "../types";
import { Primer } from "../ui/Happened";
import { Button, IconButton, Loading, Problem, Screen, useOnce, useWork } from "../ui/Screen";
import { TableView } from "../ui/TableView";
import { Names, Text } from "../ui/Text";

const BOT_PAUSE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 700;

export function startPractice(game: string, difficulty: string, lead: boolean): void {
  const seed = Math.floor(Math.random() * 2 ** 31);
  go({ screen: "practice", game, difficulty, lead, seed, moves: [] });
}

export function Practice({ route }: { route: PracticeRoute }) {
  const [screen, setScreen] = useState<PracticeScreen>();
  const [advice, setAdvice] = useState("");
  const [help, setHelp] = useState(false);
  const moves = useRef(route.moves);
  const { run, problem, setProblem } = useWork();
  const { screen: _, ...setting } = route;
  useOnce(() => run(() => python<PracticeScreen>("practice.start", setting).then(setScreen)));
  useEffect(() => {
    if (!screen?.bots_to_move) return;
    const next = () =>
      python<PracticeScreen>("practice.bots_move").then(setScreen, (error) =>
        setProblem(asRefusal(error)),
      );
    const timer = setTimeout(next, BOT_PAUSE);
    return () => clearTimeout(timer);
  }, [screen, setProblem]);

  if (!screen) {
    return (
      <Screen title="Practice">{problem ? <Problem problem={problem} /> : <Loading />}</Screen>
    );
  }

  async function move(words: string[]): Promise<void> {
    setScreen(await python<PracticeScreen>("practice.move", { words }));
    setAdvice("");
    moves.current = [...moves.current, words];
    remember({ ...route, moves: moves.current });
  }

  const { table } = screen;
  const { hand, rest, line } = dockParts(table);
  const mine = !screen.result && !screen.bots_to_move;
  const dock = screen.result ? (
    <div class="actions">
      <Button
        kind="primary"
        onClick={() => startPractice(route.game, route.difficulty, route.lead)}
      >
        Play again
      </Button>
    </div>
  ) : mine ? (
    <>
      {advice && (
        <p class="note info" role="status">
          <Text>{advice}</Text>
        </p>
      )}
      <Composer
        key={moves.current.length}
        forms={[...table.forms, ...table.optional_forms]}
        mine={table.private}
        hand={hand}
        line={line}
        preview={(words) => python<Preview>("practice.preview", { words })}
        move={move}
      >
        <Button onClick={() => run(() => python<string>("practice.advice").then(setAdvice))}>
          Hint
        </Button>
      </Composer>
    </>
  ) : (
    <>
      <div class="dock-body">
        <p class="prompt">The others are playing…</p>
        <Hand cards={hand} />
      </div>
      <div class="actions" />
    </>
  );
  return (
    <Names.Provider value={screen.names}>
      <Screen
        title={screen.title}
        subtitle="Practice. You are Human."
        tools={<IconButton icon="help" label="How to play" onClick={() => setHelp(true)} />}
        top={
          <p class={`status ${mine ? "mine" : ""}`} role="status">
            {screen.result ?? (mine ? "Your move" : "The bots' move")}
          </p>
        }
        dock={dock}
      >
        <Problem problem={problem} />
        <TableView {...table} told={screen.told} mine={rest} />
        {!screen.result && (
          <Button
            kind="quiet"
            onClick={() => run(() => python<PracticeScreen>("practice.stop").then(setScreen))}
          >
            Give up, and see the secrets
          </Button>
        )}
        {help && <Primer primer={screen.primer} onClose={() => setHelp(false)} />}
      </Screen>
    </Names.Provider>
  );
}
