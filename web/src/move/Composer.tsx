// The dock's way from a request's forms to the words of one move.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asRefusal, type Refusal } from "../python";
import type { Drawing, Form, Preview, Slot } from "../types";
import { Button, Problem, useWork } from "../ui/Screen";
import { capital, Text } from "../ui/Text";
import { Hand } from "./CardPicker";
import {
  emptyValues,
  firstUnfilled,
  formName,
  isFilled,
  isFixed,
  verbName,
  without,
  withValue,
  wordsOf,
} from "./form";
import { Extra, SlotEditor } from "./Slots";
import { withWorkshop } from "./Workshop";

export interface Moving {
  /** Checks the words, and says what they will show. */
  preview(words: string[]): Promise<Preview>;
  move(words: string[]): Promise<unknown>;
}

interface Props extends Moving {
  forms: Form[];
  /** The seat's own cards, as the ruleset draws them. */
  mine: Drawing;
  hand: string[];
  /** The main line, against which a rule is tried. */
  line: string[];
  /** Stands in for the verb on the button, and for the first form's prompt. */
  queueing?: boolean;
  /** More controls for a filled form. */
  extras?(form: Form): ComponentChildren;
  /** More buttons beside the other forms. */
  children?: ComponentChildren;
}

function usePreview(words: string[] | null, preview: Moving["preview"]) {
  const wanted = JSON.stringify(words);
  const [last, setLast] = useState<{ of: string; preview?: Preview; problem?: Refusal }>();
  useEffect(() => {
    let current = true;
    if (words) {
      preview(words).then(
        (result) => current && setLast({ of: wanted, preview: result }),
        (error) => current && setLast({ of: wanted, problem: asRefusal(error) }),
      );
    }
    return () => {
      current = false;
    };
  }, [wanted]);
  return last?.of === wanted ? last : undefined;
}

/** `onScreen` is a secret text that the player is looking at, and need not be told again. */
function Shown({ preview, onScreen }: { preview: Preview; onScreen?: string }) {
  const lines = [
    ...preview.warnings.map((text) => ["Careful", text]),
    ...preview.public.map((text) => ["All will see", text]),
    ...preview.sealed
      .filter((text) => !(onScreen && text.includes(onScreen)))
      .map((text) => ["Secret", text]),
  ];
  return (
    <>
      {lines.map(([label, text = ""]) => (
        <p key={text} class={label === "Careful" ? "note bad" : "shown"}>
          <b>{label}</b> <Text>{text}</Text>
        </p>
      ))}
    </>
  );
}

function Filling(props: Props & { form: Form; others: ComponentChildren }) {
  const { form } = props;
  const { slots } = form;
  const [values, setValues] = useState(() => emptyValues(form));
  const [step, setStep] = useState(() => firstUnfilled(form, values));
  const work = useWork();
  const slot: Slot | undefined = slots[step];
  const next = firstUnfilled(form, values);
  const words = next < 0 ? wordsOf(form, values) : null;
  const checked = usePreview(words, props.preview);
  const open = slots.filter((each) => !isFixed(each));

  const set = (place: number) => (value: string[]) =>
    setValues(withValue(form, values, place, value));

  const answer = (word: string) =>
    work.run(async () => {
      const filled = withValue(form, values, step, [word]);
      const { warnings } = await props.preview(wordsOf(form, filled));
      if (warnings.length && values[step]?.[0] !== word) setValues(filled);
      else await props.move(wordsOf(form, filled));
    });

  // A plain question is answered by the one tap, or by two if the first brings a warning.
  const question = open.length === 1 && slot?.slot === "choice" && slot.choices.length <= 3;
  const first = slots.findIndex((each) => !isFixed(each) && !each.optional);
  const begun = first < 0 || (values[first]?.length ?? 0) > 0;
  // Beside a chosen rule, another way to seal one would look like a way to seal this one.
  const hasRule = begun && slot?.slot === "text" && slot.kind === "rule";
  const cards = slots[first]?.slot === "cards" ? (values[first] ?? []) : [];
  const verb = slots[first]?.slot === "text" ? "Seal it" : verbName(form);
  const label = [props.queueing ? "Plan" : verb, cards.length <= 4 && cards.join(" ")];
  if (checked?.preview?.warnings.length) label.push("anyway");
  const prompt = step === first || !slot ? capital(form.meaning) : `Choose ${slot.label}`;

  return (
    <>
      <div class="dock-body">
        <p class="prompt">
          {props.queueing && <b>Plan ahead. </b>}
          <Text>{prompt}</Text>
        </p>
        {!slot && props.hand.length > 0 && <Hand cards={props.hand} />}
        {slot?.slot === "cards" &&
          props.hand.length > 0 &&
          without(slot.cards, props.hand).length > 0 && (
            <p class="shown">
              <b>Your hand</b> <Text>{props.hand.join(" ")}</Text>
            </p>
          )}
        {slot && !question && (
          <SlotEditor
            key={step}
            {...props}
            slot={slot}
            values={values}
            place={step}
            onChange={set(step)}
          />
        )}
      </div>
      {begun && !question && (
        <div class="extras">
          {slots.map(
            (each, place) =>
              !isFixed(each) &&
              place !== step && (
                <Extra
                  key={place}
                  slot={each}
                  value={values[place] ?? []}
                  onChange={set(place)}
                  onOpen={() => setStep(place)}
                />
              ),
          )}
          {props.extras?.(form)}
        </div>
      )}
      <div class="checked" aria-live="polite">
        {checked?.preview && (
          <Shown
            preview={checked.preview}
            onScreen={slot?.slot === "text" ? values[step]?.[0] : undefined}
          />
        )}
        <Problem problem={work.problem ?? checked?.problem ?? null} />
      </div>
      <div class="actions">
        {hasRule ? <Button onClick={() => set(step)([])}>Back</Button> : props.others}
        {question ? (
          <div class="actions">
            {slot.choices.map(({ word }) => (
              <Button key={word} kind="primary" disabled={work.busy} onClick={() => answer(word)}>
                {capital(word)}
              </Button>
            ))}
          </div>
        ) : slot && next >= 0 && next !== step && isFilled(slot, values[step]) ? (
          <Button kind="primary" onClick={() => setStep(next)}>
            Next
          </Button>
        ) : (
          (begun || slot?.slot !== "text") && (
            <Button
              kind="primary"
              disabled={!checked?.preview || work.busy}
              onClick={() => work.run(() => props.move(wordsOf(form, values)))}
            >
              <Text>{label.filter(Boolean).join(" ")}</Text>
            </Button>
          )
        )}
      </div>
    </>
  );
}

export function Composer(props: Props & { onCancel?(): void }) {
  const [chosen, setChosen] = useState(0);
  const forms = withWorkshop(props.forms);
  const form = forms[chosen];
  if (!form) return null;
  const back = chosen > 0 ? () => setChosen(0) : props.onCancel;
  const others = (
    <>
      {back && <Button onClick={back}>Back</Button>}
      {chosen === 0 &&
        forms.slice(1).map((each, place) => (
          <Button key={place} onClick={() => setChosen(place + 1)}>
            <Text>{formName(each, forms)}</Text>
          </Button>
        ))}
      {chosen === 0 && props.children}
    </>
  );
  return <Filling key={chosen} {...props} form={form} others={others} />;
}
