import { useState } from "preact/hooks";
import type { Told } from "../types";
import { Button, Sheet } from "./Screen";
import { Text } from "./Text";

const SHOWN = 3;

export function Sentences({ told }: { told: Told[] }) {
  return (
    <ol class="told">
      {told.map((each, place) => (
        <li key={`${each.turn} ${place}`} class={each.kind}>
          {each.kind === "talk" ? each.text : <Text>{each.text}</Text>}
        </li>
      ))}
    </ol>
  );
}

/** The last few things that happened, the newest on top, and the rest at a tap. */
export function Happened({ told }: { told: Told[] }) {
  const [all, setAll] = useState(false);
  if (!told.length) return null;
  return (
    <section class="happened" aria-label="What happened">
      <div aria-live="polite">
        <Sentences told={told.slice(-SHOWN).toReversed()} />
      </div>
      {told.length > SHOWN && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          All that happened
        </Button>
      )}
      {all && (
        <Sheet title="What happened, newest first" onClose={() => setAll(false)}>
          <Sentences told={told.toReversed()} />
        </Sheet>
      )}
    </section>
  );
}

export function Primer({ primer, onClose }: { primer: string[]; onClose(): void }) {
  return (
    <Sheet title="How to play" onClose={onClose}>
      {primer.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Sheet>
  );
}
