import { useState } from "preact/hooks";
import { readFiles } from "../files";
import { learn } from "../game/seat";
import { go } from "../navigation";
import { python } from "../python";
import { onChangeElsewhere, type Saved, savedSeats } from "../storage";
import { Button, FileButton, Problem, Screen, useOnce, useWork } from "../ui/Screen";
import { byWhen, capital } from "../ui/Text";
import { Welcome } from "../ui/Welcome";
import { startPractice } from "./Practice";

interface PracticeGame {
  name: string;
  title: string;
  about: string;
  role: string | null;
}

declare const GAMES: PracticeGame[];

/** Those that wait for me come first, the nearest deadline on top. */
function byUrgency({ summary: a }: Saved, { summary: b }: Saved): number {
  const rank = (each: Saved["summary"]) => (each.awaited || each.unsent ? 0 : each.over ? 2 : 1);
  const soonest = rank(a) === 0 ? (a.due ?? "9").localeCompare(b.due ?? "9") : 0;
  return rank(a) - rank(b) || soonest || b.opened - a.opened;
}

function SeatButton({ saved: { name, summary } }: { saved: Saved }) {
  const mine = summary.awaited || summary.unsent;
  return (
    <button
      type="button"
      class={`panel seat ${mine ? "mine" : ""}`}
      onClick={() => go({ screen: "game", name })}
    >
      <span>
        <b>
          <bdi>{summary.title}</bdi>
        </b>{" "}
        <small>
          as <bdi>{summary.seat}</bdi>
        </small>
      </span>
      <span>
        {summary.unsent && !summary.awaited ? "Not sent yet" : summary.status}{" "}
        <small>{summary.due && byWhen(summary.due)}</small>
      </span>
    </button>
  );
}

/** For the file that a mail attaches. It has the turns, and no key. */
export function OpenFile() {
  const { run, problem } = useWork();
  async function open(picked: File[]): Promise<void> {
    const files = await readFiles(picked);
    const known = (await savedSeats()).map((each) => each.name);
    const name = await python<string>("files.seat_of", { files, known });
    await learn(name, "open_files", { files });
    go({ screen: "game", name });
  }
  return (
    <>
      <FileButton label="Open the file from a mail" onFiles={(files) => run(() => open(files))} />
      <Problem problem={problem} />
    </>
  );
}

export function Home() {
  const [seats, setSeats] = useState<Saved[]>();
  const [difficulty, setDifficulty] = useState("easy");
  const { run, problem } = useWork();
  useOnce(() => {
    const load = () => run(() => savedSeats().then(setSeats));
    void load();
    return onChangeElsewhere(load);
  });
  return (
    <Screen title="pbem" home>
      <Problem problem={problem} />
      {seats?.length === 0 && (
        <Welcome title="Cards with friends, a move a day.">
          Invited? Tap the link in your mail. Or try a round here first.
        </Welcome>
      )}
      {seats && seats.length > 0 && (
        <section class="stack">
          <h2 class="large">My games</h2>
          {seats.toSorted(byUrgency).map((saved) => (
            <SeatButton key={saved.name} saved={saved} />
          ))}
          <p class="soft">As of the last link that you opened. News comes by mail.</p>
        </section>
      )}
      <section class="stack">
        <h2 class="large">Practise against bots</h2>
        <div class="tabs">
          {["easy", "medium", "hard"].map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === difficulty}
              onClick={() => setDifficulty(each)}
            >
              {capital(each)}
            </button>
          ))}
        </div>
        {GAMES.map(({ name, title, about, role }) => (
          <div key={name} class="panel">
            <h3>{title}</h3>
            <p class="fact">{about}</p>
            <div class="actions">
              {role && (
                <Button onClick={() => startPractice(name, difficulty, true)}>Be {role}</Button>
              )}
              <Button kind="primary" onClick={() => startPractice(name, difficulty, false)}>
                Play {title}
              </Button>
            </div>
          </div>
        ))}
      </section>
      <OpenFile />
      <div class="actions">
        <Button onClick={() => go({ screen: "audit", name: null })}>Check a game</Button>
        <Button onClick={() => go({ screen: "key" })}>My key</Button>
      </div>
    </Screen>
  );
}
