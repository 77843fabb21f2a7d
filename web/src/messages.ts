// What passes between the page and its worker.
export interface ToWorker {
  id: number;
  name: string;
  json: string;
}

export type FromWorker =
  { progress: number } | { ready: true } | { failed: string } | { id: number; json: string };
