// A pupil's `tetris`, called on each grid that is painted. A failure holds for that grid alone.
import { wrongValue } from "../trial.ts";
import { Run, type RunSetup, type Trouble, troubleOf } from "./run.ts";

type Grid = readonly (readonly string[])[];

interface LinesShown {
  /** The latest grid that was counted. */
  readonly grid?: Grid;
  /** Undefined if no number came. */
  readonly count?: number;
}

export class LinesRun extends Run<LinesShown> {
  #wanted: Grid | undefined;

  constructor(setup: RunSetup) {
    super(setup, {});
  }

  /** Of the grids that come while Python is busy, only the last is counted. */
  count(grid: Grid): Promise<void> {
    this.#wanted = grid;
    return this.inTurn(async () => {
      if (grid !== this.#wanted) return;
      const outcome = await this.call({ name: "tetris", args: [grid] }, "");
      const count = typeof outcome.value === "number" ? outcome.value : undefined;
      let trouble: Trouble | undefined;
      if (outcome.ending !== "returned") trouble = troubleOf(outcome, "tetris");
      else if (count === undefined && this.state.unwritten.length === 0) {
        const slip = `\`tetris\` must return a number. It returned \`${outcome.shown}\`.`;
        trouble = { message: wrongValue("tetris", outcome, slip) };
      }
      this.show({ grid, count, trouble });
    });
  }

  protected begin(): Promise<void> {
    return this.load();
  }
}
