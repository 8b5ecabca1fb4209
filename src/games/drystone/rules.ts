// The stone in play: how it appears, moves, turns, falls and is set.

import { IllegalMoveError, quote } from "../../engine/errors.ts";
import { framesOf } from "./info.ts";
import { MODES } from "./modes.ts";
import { levelAt, mend, mendable, type Site, setStone } from "./site.ts";
import { type Facing, firstFacing, NUDGES, turned, turnShift } from "./stones.ts";
import { nextStone, withoutNextStone } from "./supply.ts";
import type { DrystoneEvent, Initial } from "./types.ts";
import { fits, landingRow, type Wall } from "./wall.ts";

/** The frames that falling one row takes, at levels 1 to 12. */
const FRAMES_A_ROW = [48, 40, 33, 27, 22, 18, 14, 11, 8, 6, 4, 3];
const FRAMES_TO_SET = 40;

const NO_EVENTS: readonly DrystoneEvent[] = [];

/** The state is flat and small, because most moves only shift the stone and share the site. */
export interface DrystoneState {
  readonly site: Site;
  readonly facing: Facing;
  /** The stone's left edge and lowest row. */
  readonly x: number;
  readonly y: number;
  /** The frames counted toward falling a row, and toward being set. */
  readonly fall: number;
  readonly rest: number;
  /** The lowest row that this stone has reached. */
  readonly lowest: number;
  readonly frame: number;
  readonly events: readonly DrystoneEvent[];
}

/** A new stone's left edge: it appears in the middle, just above the wall's top row. */
function appearingColumn(wall: Wall, facing: Facing): number {
  return Math.floor((wall.columns - facing.width) / 2);
}

export function appear(
  site: Site,
  initial: Initial,
  frame: number,
  events = NO_EVENTS,
): DrystoneState {
  const facing = firstFacing(initial);
  const x = appearingColumn(site.wall, facing);
  const y = site.wall.rows;
  return { site, facing, x, y, fall: 0, rest: 0, lowest: y, frame, events };
}

/** Only a new lowest row gives the stone more time at rest, so it cannot be kept up for ever. */
function movedTo(state: DrystoneState, facing: Facing, x: number, y: number): DrystoneState {
  const { site, fall, frame } = state;
  const rest = y < state.lowest ? 0 : state.rest;
  const lowest = Math.min(y, state.lowest);
  return { site, facing, x, y, fall, rest, lowest, frame, events: NO_EVENTS };
}

/** A blocked move is legal, and causes nothing. */
function blocked(state: DrystoneState): DrystoneState {
  return state.events === NO_EVENTS ? state : movedTo(state, state.facing, state.x, state.y);
}

function shift(state: DrystoneState, dx: number, dy: number): DrystoneState {
  const { site, facing, x, y } = state;
  return fits(site.wall, facing, x + dx, y + dy)
    ? movedTo(state, facing, x + dx, y + dy)
    : blocked(state);
}

function turn(state: DrystoneState, direction: 1 | -1): DrystoneState {
  const facing = turned(state.facing, direction);
  const x = state.x + turnShift(state.facing, facing);
  for (const { dx, dy } of NUDGES) {
    if (fits(state.site.wall, facing, x + dx, state.y + dy)) {
      return movedTo(state, facing, x + dx, state.y + dy);
    }
  }
  return blocked(state);
}

function dropAndSet(
  { site, facing, x, y, frame }: DrystoneState,
  events: DrystoneEvent[],
): DrystoneState {
  const after = setStone(site, facing, x, landingRow(site.wall, facing, x, y), events);
  return appear(after, nextStone(site.supply), frame, events);
}

/** The stone that `swap` would bring: the one in the barrow, or else the next. */
function spareStone(site: Site): Initial {
  return site.barrow ?? nextStone(site.supply);
}

function swap(state: DrystoneState): DrystoneState {
  const { site } = state;
  if (!site.canSwap) return blocked(state);
  const supply = site.barrow ? site.supply : withoutNextStone(site.supply);
  const after: Site = { ...site, supply, barrow: state.facing.initial, canSwap: false };
  return appear(after, spareStone(site), state.frame);
}

function mortar(state: DrystoneState): DrystoneState {
  const gaps = mendable(state.site);
  if (gaps.length === 0) return blocked(state);
  const events: DrystoneEvent[] = [];
  return appear(mend(state.site, gaps, events), state.facing.initial, state.frame, events);
}

function later(state: DrystoneState, frames: number, fall: number, rest: number): DrystoneState {
  const { site, facing, x, y, lowest } = state;
  return { site, facing, x, y, fall, rest, lowest, frame: state.frame + frames, events: NO_EVENTS };
}

/**
 * Lets up to `most` frames pass, stopping when the stone falls a row or is set. Frames count toward
 * falling if they start with the stone in the air, and else toward setting it.
 */
function passFrames(state: DrystoneState, most: number, events: DrystoneEvent[]): DrystoneState {
  const { site, facing, x, y, fall, rest } = state;
  if (MODES[site.mode].stonesWait) return later(state, most, 0, 0);
  if (fits(site.wall, facing, x, y - 1)) {
    const toFall = Math.max(1, (FRAMES_A_ROW[levelAt(site) - 1] ?? 0) - fall);
    if (most < toFall) return later(state, most, fall + most, rest);
    return movedTo(later(state, toFall, 0, rest), facing, x, y - 1);
  }
  const toSet = Math.max(1, FRAMES_TO_SET - rest);
  if (most < toSet) return later(state, most, 0, rest + most);
  return dropAndSet(later(state, toSet, 0, 0), events);
}

function wait(start: DrystoneState, frames: number): DrystoneState {
  const dusk = MODES[start.site.mode].duskFrame ?? Number.POSITIVE_INFINITY;
  const end = Math.min(start.frame + frames, dusk);
  const events: DrystoneEvent[] = [];
  let state = start;
  while (state.frame < end && !state.site.ending)
    state = passFrames(state, end - state.frame, events);
  if (state.frame >= dusk && !state.site.ending) {
    state = { ...state, site: { ...state.site, ending: "time" } };
    events.push({ type: "over", reason: "time" });
  }
  return events.length > 0 ? { ...state, events } : state;
}

function whyIllegal(move: string): string {
  return typeof move === "string" && move.startsWith("wait")
    ? `${quote(move)} is not a wait: write wait:N, where N is from 1 to 3,600 frames.`
    : `${quote(move)} is not a move. Use left, right, cw, ccw, soft, hard, swap, mortar or wait:N.`;
}

export function play(state: DrystoneState, move: string): DrystoneState {
  if (state.site.ending) throw new IllegalMoveError("The game is over.");
  switch (move) {
    case "left":
      return shift(state, -1, 0);
    case "right":
      return shift(state, 1, 0);
    case "hard":
      return dropAndSet(state, []);
    case "cw":
      return turn(state, 1);
    case "ccw":
      return turn(state, -1);
    case "soft":
      return shift(state, 0, -1);
    case "swap":
      return swap(state);
    case "mortar":
      return mortar(state);
  }
  const frames = framesOf(move);
  if (frames === undefined) throw new IllegalMoveError(whyIllegal(move));
  return wait(state, frames);
}
