import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsAt, type Facing, STONES } from "./stones.ts";
import type { Cell } from "./types.ts";
import * as bits from "./wall.ts";

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The slow, obvious twin of the wall: a list of its filled cells. */
class PlainWall {
  rows: number;
  columns: number;
  cells: { x: number; y: number; mark: string; stoneNumber: number }[] = [];

  constructor(board: string[]) {
    this.rows = board.length;
    this.columns = board[0].length;
    for (const [y, marks] of board.toReversed().entries()) {
      for (const [x, mark] of [...marks].entries()) if (mark !== ".") this.fill([[x, y]], mark);
    }
  }

  at(x: number, y: number) {
    return this.cells.find((cell) => cell.x === x && cell.y === y);
  }

  fill(cells: Cell[], mark: string, stoneNumber = 0) {
    for (const [x, y] of cells) this.cells.push({ x, y, mark, stoneNumber });
  }

  fits(facing: Facing, left: number, bottom: number) {
    const isFree = ([x, y]: Cell) => x >= 0 && x < this.columns && y >= 0 && !this.at(x, y);
    return bottom <= this.rows && cellsAt(facing, left, bottom).every(isFree);
  }

  landingRow(facing: Facing, x: number, y: number): number {
    return this.fits(facing, x, y - 1) ? this.landingRow(facing, x, y - 1) : y;
  }

  isSnug(facing: Facing, left: number, bottom: number) {
    const own = cellsAt(facing, left, bottom);
    const isOwn = (x, y) => own.some((cell) => cell[0] === x && cell[1] === y);
    return own.every(([x, y]) => y === 0 || isOwn(x, y - 1) || this.at(x, y - 1));
  }

  get height() {
    return Math.max(0, ...this.cells.map(({ y }) => y + 1));
  }

  completeRows() {
    return range(this.height).filter((y) => range(this.columns).every((x) => this.at(x, y)));
  }

  sink(rows: number[]) {
    this.cells = this.cells
      .filter(({ y }) => !rows.includes(y))
      .map((cell) => ({ ...cell, y: cell.y - rows.filter((row) => row < cell.y).length }));
  }

  highestGaps() {
    const isCovered = (x, y) => this.cells.some((cell) => cell.x === x && cell.y > y);
    const gaps = range(this.height).flatMap((y) =>
      range(this.columns)
        .filter((x) => !this.at(x, y) && isCovered(x, y))
        .map((x): Cell => [x, y]),
    );
    return gaps.filter(([, y]) => y === gaps.at(-1)[1]);
  }

  picture() {
    const cells = range(this.rows)
      .reverse()
      .map((y) => range(this.columns).map((x) => this.at(x, y)));
    return {
      board: cells.map((row) => row.map((cell) => cell?.mark ?? ".").join("")),
      stoneNumbers: cells.map((row) => row.map((cell) => cell?.stoneNumber ?? 0)),
    };
  }
}

const FACINGS = Object.values(STONES).flatMap(({ facings }) => facings);

/** Up to four rows of ruin under empty ones, from the narrowest wall to the widest. */
const BOARD = fc.constantFrom(4, 5, 9, 20).chain((columns) => {
  const unit = fc.constantFrom("x", "x", ".");
  const row = fc.string({ unit, minLength: columns, maxLength: columns });
  const empty = ".".repeat(columns);
  return fc
    .array(fc.oneof(row, row, fc.constant(empty)), { maxLength: 4 })
    .map((ruin) => [...Array(4).fill(empty), ...ruin]);
});

/** `place` picks one of all the places where the stone fits, under an overhang too. */
const STEP = fc.oneof(
  { weight: 1, arbitrary: fc.constant("mortar") },
  { weight: 4, arbitrary: fc.record({ facing: fc.constantFrom(...FACINGS), place: fc.nat() }) },
);

/** Compares every place in and around the wall, and gives those where the stone fits. */
function expectSamePlaces(wall: bits.Wall, twin: PlainWall, facing: Facing): Cell[] {
  const all = range(twin.rows + 3).flatMap((y) =>
    range(twin.columns + 2).map((x): Cell => [x - 1, y - 1]),
  );
  const fitting = all.filter(([x, y]) => twin.fits(facing, x, y));
  expect(all.filter(([x, y]) => bits.fits(wall, facing, x, y))).toEqual(fitting);

  const rows = range(twin.rows + 1);
  const maskOf = (row) => fitting.reduce((sum, [x, y]) => sum + (y === row ? 2 ** x : 0), 0);
  expect(rows.map((y) => bits.fittingColumns(wall, facing, y))).toEqual(rows.map(maskOf));
  expect(
    fitting.map(([x, y]) => [bits.landingRow(wall, facing, x, y), bits.isSnug(wall, facing, x, y)]),
  ).toEqual(fitting.map(([x, y]) => [twin.landingRow(facing, x, y), twin.isSnug(facing, x, y)]));
  return fitting;
}

test("through stones, mortar and sinking rows, the wall agrees with a list of cells", () => {
  fc.assert(
    fc.property(BOARD, fc.array(STEP, { minLength: 8, maxLength: 20 }), (board, steps) => {
      const twin = new PlainWall(board);
      let wall = bits.parseWall(board);
      for (const [index, step] of steps.entries()) {
        const [before, pictureBefore] = [wall, twin.picture()];
        const gaps = twin.highestGaps();
        expect(bits.highestGaps(wall)).toEqual(gaps);
        if (step === "mortar") {
          wall = bits.withMortar(wall, gaps);
          twin.fill(gaps, "m");
        } else {
          const { facing, place } = step;
          const fitting = expectSamePlaces(wall, twin, facing);
          const [x, from] = fitting[place % fitting.length];
          const y = twin.landingRow(facing, x, from);
          wall = bits.withStone(wall, facing, x, y, index + 1);
          twin.fill(cellsAt(facing, x, y), facing.initial, index + 1);
        }

        const complete = twin.completeRows();
        expect(bits.completeRows(wall)).toEqual(complete);
        wall = bits.withoutRows(wall, complete);
        twin.sink(complete);

        const picture = twin.picture();
        expect(bits.writeWall(wall)).toEqual(picture);
        expect(bits.writeWall(bits.parseWall(picture.board, picture.stoneNumbers))).toEqual(
          picture,
        );
        expect(bits.writeWall(before)).toEqual(pictureBefore);
        expect(bits.hasRuin(wall)).toBe(twin.cells.some(({ mark }) => mark === "x"));
        expect(wall.built).toHaveLength(twin.height);
        expect(bits.overflows(wall)).toBe(twin.height > twin.rows);
        if (twin.height > twin.rows) return;
      }
    }),
    // A wall whose top rows sink off an empty one is lower by that row too.
    { examples: [[["....", "xxxx", "....", "....", "x..."], ["mortar"]]] },
  );
});
