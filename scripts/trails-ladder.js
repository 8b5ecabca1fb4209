// Chooses the ladder of Trails. It is seeded, so it writes the same file each time.
// A released step must never change: a test pins them all.
import { writeFileSync } from "node:fs";

const built = (/** @type {string} */ file) =>
  import(new URL(`../dist/${file}.js`, import.meta.url).href);
const { draws } = await built("engine/draws");
const { bubbleCount, parseBoard, writeBoard } = await built("games/bubbles/board");
const { placeBubble } = await built("games/bubbles/rules");
const { squareNamed } = await built("games/bubbles/squares");
const { candidate } = await built("games/trails/generator");
const { reachOn, solve } = await built("games/trails/solver");
const { nextSquares } = await built("games/trails/touching");

/**
 * Each stretch opens with the easiest puzzle that needs its idea. Its other steps need the idea
 * too, with any older one in `also`, and rise in even ratios to the difficulty `upTo`. No step
 * needs an idea before its stretch.
 */
const STRETCHES = [
  { idea: "line", steps: 1, bubbles: 1 },
  { idea: "slant", steps: 1, bubbles: 1 },
  { idea: "long", steps: 1, bubbles: 1 },
  { idea: "cross", steps: 1, bubbles: 1 },
  { idea: "touch", steps: 1, bubbles: 2 },
  { idea: "corner", steps: 1, bubbles: 2 },
  { idea: "wait", steps: 3, bubbles: 2, upTo: 3 },
  { idea: "three", steps: 3, bubbles: 3, upTo: 5, also: "cross" },
  { idea: "onward", steps: 3, bubbles: 3, upTo: 7 },
  { idea: "blocker", steps: 2, bubbles: 3, upTo: 8 },
  { idea: "refill", steps: 4, bubbles: 3, upTo: 12 },
  { idea: "four", steps: 5, bubbles: 4, upTo: 25 },
  { idea: "twice", steps: 4, bubbles: 4, upTo: 40 },
  { idea: "build", steps: 6, bubbles: 4, upTo: 80 },
  { idea: "five", steps: 13, bubbles: 5, upTo: 400 },
  { idea: "six", steps: 11, bubbles: 6, upTo: 2000 },
];
/** Puzzles with one solution to choose among, for each number of bubbles. */
const POOLS = [0, 300, 3000, 2500, 1000, 200, 50];
const BLOCKERS = [0, 0, 0, 6, 8, 8, 8];
const COUNTS = ["", "line", "touch", "three", "four", "five", "six"];

/** @typedef {{ rows: string[], ideas: Set<string>, difficulty: number, shape: string, clutter: number }} Puzzle */

const pointOf = (/** @type {number} */ square) => ({ x: square % 8, y: square >> 3 });
const isSlanting = (/** @type {number} */ a, /** @type {number} */ b) =>
  pointOf(a).x !== pointOf(b).x && pointOf(a).y !== pointOf(b).y;

/**
 * The difficulty: how many trails, whole or begun, leave no bubble plainly out of reach. These are
 * the ones that a player has to think about. The solution alone gives one for each bubble.
 * @param {unknown} start @param {number} bubbles
 */
function difficultyOf(start, bubbles) {
  const isInReach = reachOn(start);
  /** @type {(board: unknown, left: number, last?: number) => number} */
  const count = (board, left, last) => {
    let trails = 0;
    for (const square of left > 0 ? nextSquares(board, last) : []) {
      const after = placeBubble(board, square, 1).board;
      if (isInReach(after, left - 1, square)) trails += 1 + count(after, left - 1, square);
    }
    return trails;
  };
  return count(start, bubbles);
}

/** The ideas that a solution needs. @param {string[]} rows @param {number[]} trail */
function ideasOf(rows, trail) {
  const ideas = new Set([COUNTS[trail.length] ?? ""]);
  const own = new Set();
  const emptied = new Set();
  let board = parseBoard(rows);
  trail.forEach((square, turn) => {
    const { board: after, pop } = placeBubble(board, square, 1);
    board = after;
    if (isSlanting(square, trail[turn - 1] ?? square)) ideas.add("corner");
    if (emptied.has(square)) ideas.add(trail.indexOf(square) < turn ? "twice" : "refill");
    own.add(square);
    if (pop && turn < trail.length - 1) ideas.add("onward");
    if (pop?.lines > 1) ideas.add("cross");
    if (pop?.lines > 1 && turn > 0) ideas.add("wait");
    for (const names of pop?.runs ?? []) {
      /** @type {number[]} */
      const run = names.map(squareNamed);
      if (isSlanting(run[0] ?? 0, run[1] ?? 0)) ideas.add("slant");
      if (run.length > 4) ideas.add("long");
      if (run.filter((each) => !own.has(each)).length < 2) ideas.add("build");
      for (const each of run) emptied.add(each);
    }
  });
  return ideas;
}

/** The squares that hold a mark. @param {string[]} rows @param {string} mark */
const pointsWith = (rows, mark) =>
  [...rows.join("")].flatMap((each, square) => (each === mark ? [pointOf(square)] : []));

/** @param {number} bubbles @returns {Puzzle[]} */
function poolOf(bubbles) {
  const draw = draws("trails ladder", `${bubbles} bubbles`);
  const pool = [];
  while (pool.length < (POOLS[bubbles] ?? 0)) {
    const made = candidate(bubbles, bubbles === 3 && draw(3) === 0 ? 0 : BLOCKERS[bubbles], draw);
    const found = made ? solve(made.board, bubbles, 2) : [];
    if (found.length !== 1 || found[0].length !== bubbles) continue;
    /** @type {string[]} */
    const rows = writeBoard(made.board);
    const ideas = ideasOf(rows, made.trail);
    if (bubbles === 3 && rows.join("").includes("#")) {
      // The first blockers must matter: without them, there would be another way.
      const bare = parseBoard(rows.map((row) => row.replaceAll("#", ".")));
      if (solve(bare, bubbles, 2).length === 1) continue;
      ideas.add("blocker");
    }
    const points = pointsWith(rows, "o");
    // The same for a puzzle that is only moved, turned or mirrored.
    const shape = points.flatMap((a) => points.map((b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2));
    const offCentre = Math.max(...points.map(({ x, y }) => Math.hypot(x - 3.5, y - 3.5)));
    pool.push({
      rows,
      ideas,
      difficulty: difficultyOf(made.board, bubbles),
      shape: shape.sort().join(),
      clutter: bubbleCount(made.board) + offCentre,
    });
  }
  console.log(`Found ${pool.length} puzzles of ${bubbles}.`);
  return pool;
}

const pools = new Map([1, 2, 3, 4, 5, 6].map((bubbles) => [bubbles, poolOf(bubbles)]));
const taught = new Set();
const shapes = new Set();
const lines = [];
const ideaLines = [];
for (const { idea, steps, bubbles, upTo = 0, also = idea } of STRETCHES) {
  taught.add(idea);
  ideaLines.push(`  ${lines.length + 1}: "${idea}",`);
  const fitting = (pools.get(bubbles) ?? []).filter(
    ({ ideas }) => ideas.has(idea) && [...ideas].every((each) => taught.has(each)),
  );
  const easiest = Math.min(...fitting.map(({ difficulty }) => difficulty));
  for (let n = 0; n < steps; n++) {
    const aim = n === 0 ? easiest : easiest * (upTo / easiest) ** (n / (steps - 1));
    const miss = (/** @type {Puzzle} */ { difficulty }) => Math.abs(Math.log(difficulty / aim));
    const [chosen] = fitting
      .filter(({ shape, ideas }) => !shapes.has(shape) && (n === 0 || ideas.has(also)))
      .sort((a, b) => miss(a) - miss(b) || a.clutter - b.clutter);
    if (!chosen) throw new Error(`No puzzle is left for "${idea}". Make the pool larger.`);
    shapes.add(chosen.shape);
    lines.push(`  "${bubbles} ${chosen.rows.join(" ")}", // ${chosen.difficulty}`);
  }
}

writeFileSync(
  new URL("../src/games/trails/ladder.ts", import.meta.url),
  `// Written by \`npm run ladder:trails\`.

/** For each step: the bubbles to place, the board's rows, and in the comment its difficulty. */
export const LADDER: readonly string[] = [
${lines.join("\n")}
];

/** The idea that a step brings in. */
export const NEW_IDEAS = {
${ideaLines.join("\n")}
} as const;
`,
);
