// Making a key of the player's own, and finding it again on another phone.
import { useState } from "preact/hooks";
import { keyFromFile, keyFromPasskey, keyFromPhrase, newPasskey, newPhrase } from "../keys";
import { keepKey, type OwnKey, ownKeys } from "../storage";
import { Button, FileButton, Problem, Sheet, useWork } from "../ui/Screen";

type OnKey = (key: OwnKey) => Promise<unknown>;

export function Phrase({ phrase }: { phrase: string }) {
  return (
    <ol class="phrase" aria-label="Your recovery phrase" translate={false}>
      {phrase.split(" ").map((word, place) => (
        <li key={place}>{word}</li>
      ))}
    </ol>
  );
}

/** One tap: the key that this browser has, or else a new passkey, or else a recovery phrase. */
export function NewKeyButton(props: {
  label: string;
  lead?: boolean;
  player: string;
  onKey: OnKey;
}) {
  const [phrase, setPhrase] = useState("");
  const { run, busy, problem } = useWork();
  async function take(key: OwnKey): Promise<void> {
    // Stored before it is named in any move, so that no seat passes to a key that is lost.
    await keepKey(key);
    await props.onKey(key);
  }
  async function begin(): Promise<void> {
    const key = (await ownKeys()).at(-1) ?? (await newPasskey(props.player).catch(() => null));
    if (key) await take(key);
    else setPhrase(phrase || newPhrase());
  }
  return (
    <>
      <Button kind={props.lead ? "primary" : undefined} disabled={busy} onClick={() => run(begin)}>
        {props.label}
      </Button>
      {!phrase && <Problem problem={problem} />}
      {phrase && (
        <Sheet title="Write these words down" onClose={() => setPhrase("")}>
          <p>
            No passkey was made, so these twelve words are your key. They bring your seat back on a
            new phone, or when this browser forgets it. Show them to nobody.
          </p>
          <Phrase phrase={phrase} />
          <Problem problem={problem} />
          <Button kind="primary" onClick={() => run(async () => take(await keyFromPhrase(phrase)))}>
            I have written them down
          </Button>
        </Sheet>
      )}
    </>
  );
}

/** `onKey` may refuse a key, which is then not kept. */
export function FindKey({ onKey }: { onKey: OnKey }) {
  const [typed, setTyped] = useState<string | null>(null);
  const { run, problem } = useWork();
  const take = (find: () => Promise<OwnKey>) => run(async () => onKey(await find()));
  return (
    <>
      {typed === null && <Problem problem={problem} />}
      <div class="actions">
        <Button onClick={() => setTyped("")}>Type my words</Button>
        <Button kind="primary" onClick={() => take(keyFromPasskey)}>
          Use my passkey
        </Button>
      </div>
      {typed !== null && (
        <Sheet title="Your recovery phrase" onClose={() => setTyped(null)}>
          <label class="field">
            The twelve words, in order
            <textarea
              rows={3}
              value={typed}
              autocapitalize="off"
              autocomplete="off"
              autocorrect="off"
              spellcheck={false}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <Problem problem={problem} />
          <Button kind="primary" onClick={() => take(() => keyFromPhrase(typed))}>
            Bring my key back
          </Button>
          <FileButton
            label="Open a key file instead"
            onFiles={([file]) => file && take(() => keyFromFile(file))}
          />
        </Sheet>
      )}
    </>
  );
}
