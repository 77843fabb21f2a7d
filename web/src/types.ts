// What Python hands the page: pbem/engine/{drawing,forms}.py and pbem/page/app/screens.py.

export interface Laid {
  card: string;
  token: "light" | "dark" | null;
  spoiler: boolean;
}
export interface Line {
  columns: { head: Laid; sidelines: { cards: Laid[] }[] }[];
}
export interface Row {
  label: string;
  cards: string[];
  note: string;
  face_down: number;
}
export interface Fact {
  label: string;
  text: string;
  code: boolean;
}
export interface Grid {
  header: string[];
  rows: string[][];
}
export type Part = Line | Row | Fact | Grid;
export interface Section {
  title: string;
  parts: Part[];
}
export type Drawing = Section[];

interface AnySlot {
  label: string;
  flag: string | null;
  optional: boolean;
}
export interface CardSlot extends AnySlot {
  slot: "cards";
  cards: string[];
  least: number;
  most: number;
  ordered: boolean;
  groups: string[][];
  among: number | null;
  apart_from: number | null;
}
export interface Choice {
  word: string;
  meaning: string;
}
export interface ChoiceSlot extends AnySlot {
  slot: "choice";
  choices: Choice[];
}
export interface TextSlot extends AnySlot {
  slot: "text";
  kind: string;
  example: string;
  public: boolean;
}
export type Slot = CardSlot | ChoiceSlot | TextSlot;
export interface Form {
  verb: string;
  meaning: string;
  slots: Slot[];
}
export interface Preview {
  public: string[];
  sealed: string[];
  warnings: string[];
}

export interface Told {
  turn: number;
  text: string;
  kind: "event" | "talk" | "disclosed";
  round: number | null;
}

export interface Table {
  round: number;
  drawing: Drawing;
  before: Drawing | null;
  private: Drawing;
  forms: Form[];
  optional_forms: Form[];
  queue_forms: Form[];
  queue: string[];
  answered: boolean;
  ended: boolean;
}

export interface PracticeScreen {
  title: string;
  names: string[];
  table: Table;
  told: Told[];
  bots_to_move: boolean;
  result: string | null;
  primer: string[];
}

export interface Note {
  kind: "good" | "info" | "bad";
  text: string;
}
export interface Mail {
  to: string | null;
  subject: string;
  body: string;
}
export interface Pending {
  id: string;
  words: string;
}
export interface GameScreen {
  id: string;
  title: string;
  game: string;
  stage: string;
  seat: string;
  names: string[];
  turn: number;
  status: string;
  due: string | null;
  awaited: boolean;
  over: boolean;
  playing: boolean;
  key: "guest" | "own" | "changing" | "invited" | "missing" | "unlinked";
  can_join: boolean;
  can_judge: boolean;
  can_talk: boolean;
  keeps_secret: boolean;
  away: boolean;
  history_checked: boolean;
  has_proof: boolean;
  notes: Note[];
  told: Told[];
  told_all: boolean;
  talk: Told[];
  tables: Table[];
  scores: Section;
  conditions: Choice[];
  pending: Pending[];
  mail: Mail | null;
  history_mail: Mail;
  primer: string[];
}

export interface AuditScreen {
  title: string;
  names: string[];
  ok: boolean;
  complete: boolean;
  headline: string;
  summary: string;
  details: Drawing;
  turns: number;
  rounds: [number, number][];
}
export interface Frame {
  round: number | null;
  time: string;
  told: Told[];
  drawing: Drawing;
  before: Drawing | null;
}
