// A marking in progress. It outlives the page, so that Back finds the marks as they were.
import { signal } from "@preact/signals";
import { type CollectedFile, type HandIn, handInsOf } from "../../workshop/hand-ins.ts";
import { SandboxError } from "../../workshop/sandbox.ts";

/** Each job has a Python of its own, so more would only fill a small computer's memory. */
export const JOBS = Math.min(4, navigator.hardwareConcurrency || 1);

interface SheetState<Row> {
  readonly rows: readonly Row[];
  /** The number of hand-ins. */
  readonly total: number;
  readonly isBusy: boolean;
  readonly error?: string;
}

/** Tells of the rows so far, and ends when `signal` is aborted. */
type Mark<Row> = (
  handIns: readonly HandIn[],
  onRows: (rows: readonly Row[]) => void,
  signal: AbortSignal,
) => Promise<unknown>;

export class Sheet<Row> {
  readonly state = signal<SheetState<Row>>({ rows: [], total: 0, isBusy: false });
  #running = new AbortController();

  /** Files that are refused leave the marks of the last ones as they are. */
  async start(files: Promise<CollectedFile[]> | CollectedFile[], mark: Mark<Row>): Promise<void> {
    try {
      const handIns = await handInsOf(await files);
      this.stop();
      this.#running = new AbortController();
      const { signal } = this.#running;
      this.state.value = { rows: [], total: handIns.length, isBusy: true };
      await mark(handIns, (rows) => signal.aborted || this.#change({ rows }), signal).finally(
        () => signal.aborted || this.#change({ isBusy: false }),
      );
    } catch (error) {
      if (error instanceof Error && !(error instanceof SandboxError))
        this.#change({ error: error.message });
    }
  }

  stop(): void {
    this.#running.abort();
    this.#change({ isBusy: false });
  }

  #change(change: Partial<SheetState<Row>>): void {
    this.state.value = { ...this.state.value, ...change };
  }
}

/** Gives each course or game its own sheet. */
export function sheetsByKey<Row>(): (key: string) => Sheet<Row> {
  const sheets = new Map<string, Sheet<Row>>();
  return (key) => {
    const sheet = sheets.get(key) ?? new Sheet<Row>();
    sheets.set(key, sheet);
    return sheet;
  };
}
