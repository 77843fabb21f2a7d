// The controls for each kind of slot.
import { useState } from "preact/hooks";
import type { ChoiceSlot, Drawing, Row, Slot, TextSlot } from "../types";
import { isRow } from "../ui/Drawing";
import { Button } from "../ui/Screen";
import { capital, Text } from "../ui/Text";
import { CardPicker } from "./CardPicker";
import { openCards, type Values, without } from "./form";
import { Workshop } from "./Workshop";

type OnChange = (value: string[]) => void;

/** The rows in which the ruleset draws just those cards. */
function rowsOf(mine: Drawing, cards: string[]): Row[] {
  const same = (rows: Row[]) => {
    const drawn = rows.flatMap((row) => row.cards);
    return drawn.length === cards.length && !without(drawn, cards).length;
  };
  return mine.map((section) => section.parts.filter(isRow)).find(same) ?? [];
}

export function Menu(props: {
  slot: ChoiceSlot;
  none?: string;
  value: string[];
  onChange: OnChange;
}) {
  const { slot } = props;
  return (
    <select
      aria-label={slot.label}
      value={props.value[0] ?? ""}
      onChange={({ currentTarget }) => props.onChange([currentTarget.value].filter(Boolean))}
    >
      <option value="">{props.none ?? `${capital(slot.label)}?`}</option>
      {slot.choices.map(({ word, meaning }) => (
        <option key={word} value={word}>
          {capital(meaning || word)}
        </option>
      ))}
    </select>
  );
}

function RuleEditor(props: {
  slot: TextSlot;
  line: string[];
  value: string[];
  onChange: OnChange;
}) {
  const [open, setOpen] = useState(false);
  const [rule = ""] = props.value;
  return (
    <>
      {rule && <p class="rule">{rule}</p>}
      <div class="actions">
        <Button kind={rule ? "quiet" : "primary"} onClick={() => setOpen(true)}>
          {rule ? "Change it" : `Choose ${props.slot.label}`}
        </Button>
      </div>
      {open && (
        <Workshop
          title={capital(props.slot.label)}
          rule={rule}
          line={props.line}
          onClose={() => setOpen(false)}
          onDone={(text) => {
            props.onChange([text]);
            setOpen(false);
          }}
        />
      )}
    </>
  );
}

export function SlotEditor(props: {
  slot: Slot;
  place: number;
  values: Values;
  mine: Drawing;
  line: string[];
  onChange: OnChange;
}) {
  const { slot, onChange } = props;
  const value = props.values[props.place] ?? [];
  if (slot.slot === "choice") return <Menu slot={slot} value={value} onChange={onChange} />;
  if (slot.slot === "cards") {
    const cards = openCards(slot, props.values);
    const rows = rowsOf(props.mine, cards);
    return <CardPicker slot={slot} cards={cards} rows={rows} chosen={value} onChange={onChange} />;
  }
  if (slot.kind === "rule") {
    return <RuleEditor slot={slot} line={props.line} value={value} onChange={onChange} />;
  }
  return (
    <label class="field">
      {capital(slot.label)} ({slot.public ? "all will see it" : "secret"})
      <input
        dir="auto"
        value={value[0] ?? ""}
        placeholder={slot.example}
        onInput={({ currentTarget }) => onChange([currentTarget.value].filter(Boolean))}
      />
    </label>
  );
}

/** A slot other than the one being filled: a menu, or a button that leads to it. */
export function Extra(props: { slot: Slot; value: string[]; onChange: OnChange; onOpen(): void }) {
  const { slot, value } = props;
  if (slot.slot === "choice") return <Menu slot={slot} value={value} onChange={props.onChange} />;
  if (!slot.optional && !value.length) return null;
  const name = capital(slot.flag ?? slot.label);
  const cards = slot.slot === "cards" ? `: ${value.join(" ")}` : " ✓";
  return (
    <button type="button" title={slot.label} onClick={props.onOpen}>
      <Text>{name + (value.length ? cards : "…")}</Text>
    </button>
  );
}
