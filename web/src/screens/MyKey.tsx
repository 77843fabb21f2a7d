import { useState } from "preact/hooks";
import { saveFile } from "../files";
import { FindKey, Phrase } from "../game/OwnKey";
import { python } from "../python";
import { keepKey, type OwnKey, ownKeys } from "../storage";
import { Button, Problem, Screen, useOnce, useWork } from "../ui/Screen";

const SOURCES = {
  passkey: "This key comes from your passkey, and follows it to a new phone.",
  phrase: "This key comes from your recovery phrase.",
  file: "This key came from a file. Keep that file.",
};

function KeyPanel({ own }: { own: OwnKey }) {
  const [shown, setShown] = useState(false);
  const [exported, setExported] = useState<{ file: string; fingerprint: string }>();
  const { run, problem } = useWork();
  useOnce(() =>
    run(() => python<typeof exported>("keys.export", { seed: own.seed }).then(setExported)),
  );
  return (
    <section class="panel">
      <p>{SOURCES[own.source]}</p>
      <code class="soft">{exported?.fingerprint}</code>
      {own.phrase && shown && <Phrase phrase={own.phrase} />}
      {own.phrase && !shown && <Button onClick={() => setShown(true)}>Show my words</Button>}
      <Button disabled={!exported} onClick={() => saveFile("pbem_key", exported?.file ?? "")}>
        Save as an OpenSSH key
      </Button>
      <p class="soft">That file plays your seats from the command line. Keep it secret.</p>
      <Problem problem={problem} />
    </section>
  );
}

export function MyKey() {
  const [keys, setKeys] = useState<OwnKey[]>();
  const load = () => ownKeys().then(setKeys);
  useOnce(load);
  return (
    <Screen title="My key">
      {keys?.length === 0 && (
        <p class="note">
          This browser has no key of yours. To make one, tap “Keep my cards private” in a game.
        </p>
      )}
      {keys?.map((own) => (
        <KeyPanel key={own.seed} own={own} />
      ))}
      <section class="panel">
        <h2>Bring a key from another phone or browser</h2>
        <FindKey key={keys?.length} onKey={(key) => keepKey(key).then(load)} />
      </section>
    </Screen>
  );
}
