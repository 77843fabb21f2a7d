// What the dock needs from a table's drawings.
import type { Drawing, Table } from "../types";
import { isRow } from "../ui/Drawing";

/** The hand is the first of the seat's own sections that holds cards. The dock shows it. */
export function dockParts(table: Table): { hand: string[]; rest: Drawing; line: string[] } {
  const section = table.private.find((each) => each.parts.some(isRow));
  const parts = table.drawing.flatMap((each) => each.parts);
  return {
    hand: section?.parts.filter(isRow).flatMap((row) => row.cards) ?? [],
    rest: table.private.filter((each) => each !== section),
    line: parts.flatMap((part) => ("columns" in part ? part.columns : [])).map((c) => c.head.card),
  };
}
