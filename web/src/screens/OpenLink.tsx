// A tapped link. It stays in the address, so that "open in my browser" in a mail app still works.
import { useState } from "preact/hooks";
import { headingOf, type LinkHeading, learn, otherSeat, type Seat } from "../game/seat";
import { go } from "../navigation";
import type { Saved } from "../storage";
import { Button, Loading, Problem, Screen, useOnce, useWork } from "../ui/Screen";
import { Game } from "./Game";
import { OpenFile } from "./Home";

export function OpenLink({ link }: { link: string }) {
  const [seat, setSeat] = useState<Seat>();
  const [doubt, setDoubt] = useState<{ heading: LinkHeading; mine: Saved }>();
  const { run, problem } = useWork();
  const open = (heading: LinkHeading) => learn(heading.name, "open_link", { link }).then(setSeat);
  useOnce(() =>
    run(async () => {
      const heading = await headingOf(link);
      const mine = await otherSeat(heading);
      if (mine) setDoubt({ heading, mine });
      else await open(heading);
    }),
  );
  if (seat) return <Game name={seat.saved.name} opened={seat} />;
  if (problem) {
    return (
      <Screen title="This link did not open">
        <Problem problem={problem} />
        <p class="prompt">Nothing that this browser remembers was changed.</p>
        <OpenFile />
        <Button onClick={() => go({ screen: "home" })}>All my games</Button>
      </Screen>
    );
  }
  if (!doubt) {
    return (
      <Screen title="pbem">
        <Loading />
      </Screen>
    );
  }
  return (
    <Screen title="Another player's link">
      <p class="note bad" role="alert">
        This link is for <bdi>{doubt.heading.seat}</bdi>, and here you play as{" "}
        <bdi>{doubt.mine.summary.seat}</bdi>. Opening it may show their cards.
      </p>
      <Button
        kind="primary"
        onClick={() => go({ screen: "game", name: doubt.mine.name }, "replace")}
      >
        Go to my own seat
      </Button>
      <Button onClick={() => run(() => open(doubt.heading))}>
        We share this phone, and I am <bdi>{doubt.heading.seat}</bdi>
      </Button>
    </Screen>
  );
}
