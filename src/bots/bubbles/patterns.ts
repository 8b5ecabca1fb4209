// A board as a short list of numbered patterns, which is all that the trained table sees of it.
import type { Board } from "../../games/bubbles/board.ts";
import { placeBubble } from "../../games/bubbles/rules.ts";
import { SQUARES } from "../../games/bubbles/squares.ts";
import { HOLDS_BUBBLE, Prospects, prospectsIn, READY } from "./prospects.ts";

/** Counts and distances stop here. */
const MOST = 7;
const BLOCKERS_A_STAGE = 3;
const MOST_CROSSES = 4;
/** A cross that is ready may still be spoiled before its turn comes. */
const KEPT_EACH_MOVE = 0.9;

// By a square's code: its pattern, in which the order of the directions does not matter; the bubbles
// that it lacks for two lines and for three; and how rich a cross it is ready to make.
const CODES = 2 * HOLDS_BUBBLE;
const PATTERN = new Uint16Array(CODES);
const LACKS_FOR_TWO = new Uint8Array(CODES);
const LACKS_FOR_THREE = new Uint8Array(CODES);
const RICHNESS = new Uint8Array(CODES);
const patternNumbers = new Map<string, number>();
for (let code = 0; code < CODES; code++) {
  const prospects = prospectsIn(code).sort((a, b) => b - a);
  const isEmpty = code < HOLDS_BUBBLE;
  const name = `${isEmpty} ${prospects}`;
  if (!patternNumbers.has(name)) patternNumbers.set(name, patternNumbers.size);
  const lacksFor = (lines: number): number => {
    const best = prospects.slice(0, lines);
    const lacking = best.reduce((sum, prospect) => sum + Math.max(0, READY - prospect), 0);
    return isEmpty && !best.includes(0) ? Math.min(MOST, lacking) : MOST;
  };
  PATTERN[code] = patternNumbers.get(name) ?? 0;
  LACKS_FOR_TWO[code] = lacksFor(2);
  LACKS_FOR_THREE[code] = lacksFor(3);
  RICHNESS[code] =
    lacksFor(2) === 0
      ? prospects.reduce((sum, each) => sum + (each >= READY ? 8 * each : each), 0)
      : 0;
}

// Where each group of patterns begins.
export const SQUARE_PATTERNS = patternNumbers.size;
const CROSS = SQUARE_PATTERNS;
const STAGE = CROSS + SQUARE_PATTERNS / 2;
const CHAIN = STAGE + 2 * (MOST + 1);
const TALLIES = CHAIN + 2 * (MOST_CROSSES + 1);
const TALLY_COUNT = 7;
export const PATTERNS = TALLIES + TALLY_COUNT * (MOST + 1);

/** What a board offers: points that are ready to be taken, and the patterns of what would be left. */
export interface Features {
  readonly ready: number;
  readonly patterns: readonly number[];
}

const prospects = new Prospects();
const forTwo = new Uint8Array(MOST + 1);
const forThree = new Uint8Array(MOST + 1);

/** The square of the richest cross that is ready, or -1. */
function richestCross(): number {
  let best = -1;
  let richest = 0;
  for (let square = 0; square < SQUARES.length; square++) {
    const richness = RICHNESS[prospects.codes[square] ?? 0] ?? 0;
    if (richness > richest) {
      best = square;
      richest = richness;
    }
  }
  return best;
}

/** Adds each square that a line still fits through, and tallies of how near the next cross is. */
function addSquares(patterns: number[]): void {
  forTwo.fill(0);
  forThree.fill(0);
  for (const code of prospects.codes) {
    if (code === 0 || code === HOLDS_BUBBLE) continue;
    patterns.push(PATTERN[code] ?? 0);
    const two = LACKS_FOR_TWO[code] ?? 0;
    const three = LACKS_FOR_THREE[code] ?? 0;
    forTwo[two] = (forTwo[two] ?? 0) + 1;
    forThree[three] = (forThree[three] ?? 0) + 1;
  }
  if (patterns.length === 0) return;
  const nearest = (counts: Uint8Array): number => {
    let lacking = 0;
    while (lacking < MOST && counts[lacking] === 0) lacking++;
    return lacking;
  };
  const tallies = [
    nearest(forTwo),
    nearest(forThree),
    forTwo[1] ?? 0,
    ((forTwo[2] ?? 0) + 1) >> 1,
    ((forTwo[3] ?? 0) + 3) >> 2,
    forThree[2] ?? 0,
    forThree[3] ?? 0,
  ];
  for (let n = 0; n < TALLY_COUNT; n++)
    patterns.push(TALLIES + n * (MOST + 1) + Math.min(MOST, tallies[n] ?? 0));
}

/**
 * Crosses that share bubbles cannot all be popped, so they are not counted but played out, one after
 * another. A board on which no line fits has no patterns.
 */
export function featuresOf(start: Board, startMultiplier: number): Features {
  const patterns: number[] = [];
  let board = start;
  let multiplier = startMultiplier;
  let ready = 0;
  let kept = 1;
  prospects.update(board);
  for (
    let square = richestCross();
    square >= 0 && patterns.length < MOST_CROSSES;
    square = richestCross()
  ) {
    patterns.push(CROSS + (PATTERN[prospects.codes[square] ?? 0] ?? 0));
    const popped = placeBubble(board, square, multiplier);
    ({ board, multiplier } = popped);
    kept *= KEPT_EACH_MOVE;
    ready += kept * (popped.pop?.points ?? 0);
    prospects.update(board);
  }
  const chain = patterns.length + (startMultiplier > 1 ? MOST_CROSSES + 1 : 0);
  addSquares(patterns);
  const stage = Math.min(2 * MOST + 1, Math.floor(prospects.blockers / BLOCKERS_A_STAGE));
  if (patterns.length > 0) patterns.push(CHAIN + chain, STAGE + stage);
  return { ready, patterns };
}
