import type { Drawing, Told } from "../types";
import { DrawingView, holdsCards } from "./Drawing";
import { Happened } from "./Happened";

/** The cards first, what happened to them right below, and then the rest. */
export function TableView(props: {
  drawing: Drawing;
  before: Drawing | null;
  told: Told[];
  mine?: Drawing;
}) {
  const [first, ...others] = props.drawing;
  const cards = first?.parts.filter(holdsCards) ?? [];
  const words = first?.parts.filter((part) => !holdsCards(part)) ?? [];
  const top = first ? [{ title: first.title, parts: cards.length ? cards : words }] : [];
  const facts = cards.length && words.length ? [{ title: "", parts: words }] : [];
  return (
    <>
      <DrawingView drawing={top} before={props.before} />
      <Happened told={props.told} />
      <DrawingView drawing={[...(props.mine ?? []), ...facts, ...others]} before={props.before} />
    </>
  );
}
