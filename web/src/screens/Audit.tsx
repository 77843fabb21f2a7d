// The audit of a game, and its replay with every card open.
import { useEffect, useState } from "preact/hooks";
import { readFiles } from "../files";
import { WholeGame } from "../game/Sheets";
import { ask, look, type Seat } from "../game/seat";
import { remember } from "../navigation";
import { python } from "../python";
import type { AuditScreen, Frame } from "../types";
import { DrawingView } from "../ui/Drawing";
import { Button, FileButton, Loading, Problem, Screen, useOnce, useWork } from "../ui/Screen";
import { TableView } from "../ui/TableView";
import { Names } from "../ui/Text";

function Controls(props: {
  audit: AuditScreen;
  turn: number;
  round?: number | null;
  onTurn(turn: number): void;
}) {
  const { audit, turn, onTurn } = props;
  const last = audit.turns - 1;
  const round = audit.rounds.find(([number]) => number === props.round);
  return (
    <>
      <input
        type="range"
        aria-label="Turn"
        max={last}
        value={turn}
        onInput={(event) => onTurn(event.currentTarget.valueAsNumber)}
      />
      <div class="actions extras in-place">
        <Button disabled={turn <= 0} onClick={() => onTurn(turn - 1)}>
          Earlier
        </Button>
        <select
          aria-label="Go to a round"
          value={round?.[1] ?? 0}
          onChange={(event) => onTurn(Number(event.currentTarget.value))}
        >
          <option value={0}>The start</option>
          {audit.rounds.map(([number, first]) => (
            <option key={number} value={first}>
              Round {number}
            </option>
          ))}
        </select>
        <Button disabled={turn >= last} onClick={() => onTurn(turn + 1)}>
          Later
        </Button>
      </div>
    </>
  );
}

export function Audit(props: { name: string | null; turn?: number }) {
  const { name } = props;
  const [audit, setAudit] = useState<AuditScreen>();
  const [seat, setSeat] = useState<Seat>();
  const [turn, setTurn] = useState(props.turn);
  const [frame, setFrame] = useState<Frame>();
  const { run, busy, problem } = useWork();

  async function auditSeat(found: Seat): Promise<void> {
    setSeat(found);
    setAudit(await ask<AuditScreen>(found.saved, "audit"));
  }
  const addFiles = (picked: File[]) =>
    run(async () => {
      const files = await readFiles(picked);
      setTurn(undefined);
      if (name) await auditSeat(await look(name, "open_files", { files }));
      else setAudit(await python<AuditScreen>("audit.of_files", { files }));
    });
  useOnce(() => name && run(async () => auditSeat(await look(name))));
  useEffect(() => {
    if (!audit || turn === undefined) return;
    void python<Frame>("audit.frame", { number: turn }).then(setFrame);
    // Safari allows only so many changes of the history, and a slider makes many.
    const timer = setTimeout(() => remember({ screen: "audit", name, turn }), 300);
    return () => clearTimeout(timer);
  }, [audit, turn, name]);

  if (busy) {
    return (
      <Screen title="Check and replay">
        <Loading>Checking every turn…</Loading>
      </Screen>
    );
  }
  if (audit && turn !== undefined) {
    return (
      <Names.Provider value={audit.names}>
        <Screen
          title={audit.title}
          subtitle={`Turn ${turn} of ${audit.turns - 1}. ${frame?.time ?? ""}`}
          dock={<Controls audit={audit} turn={turn} round={frame?.round} onTurn={setTurn} />}
        >
          {frame && <TableView {...frame} />}
          <Button onClick={() => setTurn(undefined)}>Back to the verdict</Button>
        </Screen>
      </Names.Provider>
    );
  }
  const replay = audit && audit.turns > 1 && (
    <Button kind="primary" onClick={() => setTurn(audit.rounds[0]?.[1] ?? 0)}>
      Replay with open cards
    </Button>
  );
  return (
    <Names.Provider value={audit?.names ?? []}>
      <Screen title={audit?.title ?? "Check and replay"} dock={replay}>
        <Problem problem={problem} />
        {audit && (
          <section
            class={`note ${audit.ok ? (audit.complete ? "good" : "info") : "bad"}`}
            role="status"
          >
            <h2 class="large">{audit.headline}</h2>
            <p>{audit.summary}</p>
          </section>
        )}
        {seat && !audit?.complete && (
          <section class="panel">
            <WholeGame seat={seat} onFiles={addFiles} />
          </section>
        )}
        {audit && <DrawingView drawing={audit.details} />}
        {!name && (
          <section class="panel">
            <p>
              Pick the files that a game's mails attached, or all those in its turns folder. Every
              signature is checked and every finished round is played again, here in your browser.
            </p>
            <FileButton label="Pick files" onFiles={addFiles} />
          </section>
        )}
      </Screen>
    </Names.Provider>
  );
}
