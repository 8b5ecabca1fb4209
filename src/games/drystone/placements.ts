// Nearly every placement is a turn, a shift and a drop. Those are read off the wall's masks, and a
// search is left with only the places under an overhang.
import { type DrystoneState, play } from "./rules.ts";
import { cellsAt, type Facing, STONES } from "./stones.ts";
import type { Placement } from "./types.ts";
import { fits, fittingColumns, type Wall } from "./wall.ts";

const STEPS = ["left", "right", "soft", "cw", "ccw"];

/** The shortest way to each facing, by its number of clockwise turns. */
const TURNS = [[], ["cw"], ["cw", "cw"], ["ccw"]];

/** A place that the stone can reach, and the moves that take it there. */
interface Visit {
  readonly state: DrystoneState;
  readonly moves: readonly string[];
}

/** What one facing can reach by dropping straight from above the wall. */
interface Drops extends Visit {
  /** The landing row for each left edge. */
  readonly landings: readonly number[];
  /** The highest row where it also fits under an overhang, or -1. */
  readonly highestCovered: number;
}

function dropsOf(start: Visit, turns: readonly string[]): Drops {
  const state = turns.reduce(play, start.state);
  const { wall } = state.site;
  const landings: number[] = [];
  let highestCovered = -1;
  let falling = fittingColumns(wall, state.facing, wall.built.length);
  for (let x = 0; falling >> x; x++) landings.push(0);
  for (let y = wall.built.length - 1; y >= 0 && (falling !== 0 || highestCovered < 0); y--) {
    const fitting = fittingColumns(wall, state.facing, y);
    if (fitting & ~falling) highestCovered = Math.max(highestCovered, y);
    for (let landed = falling & ~fitting; landed !== 0; landed &= landed - 1) {
      landings[31 - Math.clz32(landed & -landed)] = y + 1;
    }
    falling &= fitting;
  }
  return { state, moves: [...start.moves, ...turns], landings, highestCovered };
}

/** The moves to a place in the open: along to column `x`, then down to row `y`. */
function movesTo({ state, moves }: Visit, x: number, y: number): string[] {
  const path = moves.slice();
  for (let at = state.x; at > x; at--) path.push("left");
  for (let at = state.x; at < x; at++) path.push("right");
  for (let at = state.y; at > y; at--) path.push("soft");
  return path;
}

function placeNumber({ columns, rows }: Wall, facing: Facing, x: number, y: number): number {
  return (facing.turns * (rows + 1) + y) * columns + x;
}

/** A breadth-first search that leaves out the places that `drops` has already found. */
class Search {
  readonly #visits: Visit[] = [];
  readonly #seen = new Set<number>();
  readonly #landings: (readonly number[])[] = [];

  constructor(drops: readonly Drops[]) {
    for (const { state, landings } of drops) this.#landings[state.facing.turns] = landings;
  }

  /** Marks this place as seen, and tells whether it was new. */
  #discovers({ site, facing, x, y }: DrystoneState): boolean {
    if (y >= (this.#landings[facing.turns]?.[x] ?? Number.POSITIVE_INFINITY)) return false;
    const known = this.#seen.size;
    return this.#seen.add(placeNumber(site.wall, facing, x, y)).size > known;
  }

  enterAt(visit: Visit): void {
    if (this.#discovers(visit.state)) this.#visits.push(visit);
  }

  /** The moves so far are worked out only if a step leads somewhere new, which is rare. */
  stepFrom(state: DrystoneState, movesSoFar: () => readonly string[]): void {
    for (const step of STEPS) {
      const next = play(state, step);
      if (this.#discovers(next)) this.#visits.push({ state: next, moves: [...movesSoFar(), step] });
    }
  }

  /** The places found where the stone is at rest. */
  finish(): Visit[] {
    for (const { state, moves } of this.#visits) this.stepFrom(state, () => moves);
    return this.#visits.filter(
      ({ state: { site, facing, x, y } }) => !fits(site.wall, facing, x, y - 1),
    );
  }
}

/** The resting places under overhangs: they are entered by one step from a place in the open. */
function tucks(drops: readonly Drops[]): Visit[] {
  const highest = drops.reduce((row, { highestCovered }) => Math.max(row, highestCovered), -1);
  if (highest < 0) return [];
  const search = new Search(drops);
  for (const drop of drops) {
    const { site, facing, frame, events } = drop.state;
    for (const [x, landing] of drop.landings.entries()) {
      // A turn can nudge the stone down, so the row above the highest one counts too.
      for (let y = landing; y <= highest + 1; y++) {
        const state = { site, facing, x, y, fall: 0, rest: 0, lowest: y, frame, events };
        search.stepFrom(state, () => movesTo(drop, x, y));
      }
    }
  }
  return search.finish();
}

function restingPlacesFrom(start: Visit): Visit[] {
  const search = new Search([]);
  search.enterAt(start);
  return search.finish();
}

function addPlacements(found: Placement[], start: Visit, swap: boolean): void {
  const { site, facing, y } = start.state;
  const isAboveWall = y >= site.wall.built.length;
  const turnings = isAboveWall ? TURNS.slice(0, STONES[facing.initial].facings.length) : [];
  const drops = turnings.map((turns) => dropsOf(start, turns));
  for (const drop of drops) {
    for (let x = 0; x < drop.landings.length; x++) {
      const moves = movesTo(drop, x, y);
      moves.push("hard");
      found.push({ moves, cells: cellsAt(drop.state.facing, x, drop.landings[x] ?? 0), swap });
    }
  }
  for (const { state, moves } of isAboveWall ? tucks(drops) : restingPlacesFrom(start)) {
    const steered = moves.slice(0, moves.findLastIndex((move) => move !== "soft") + 1);
    found.push({
      moves: [...steered, "hard"],
      cells: cellsAt(state.facing, state.x, state.y),
      swap,
    });
  }
}

/** Every way to set the stone from where it is now, first without `swap` and then with it. */
export function placements(state: DrystoneState): Placement[] {
  const found: Placement[] = [];
  if (state.site.ending) return found;
  addPlacements(found, { state, moves: [] }, false);
  if (state.site.canSwap)
    addPlacements(found, { state: play(state, "swap"), moves: ["swap"] }, true);
  return found;
}
