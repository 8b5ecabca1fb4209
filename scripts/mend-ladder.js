// Writes src/games/mend/ladder.ts. Players have solved those steps and linked to them, so this
// is a record of how they were chosen: it must keep writing the same file.
import { writeFileSync } from "node:fs";

const built = (/** @type {string} */ file) =>
  import(new URL(`../dist/${file}`, import.meta.url).href);
const { draws } = await built("engine/draws.js");
const { heightsAfter } = await built("games/drystone/drops.js");
const { tryRecipe } = await built("games/mend/deal.js");
const { initialsOf, places } = await built("games/mend/rules.js");
const { fairPlaces } = await built("games/mend/solver.js");

/** @typedef {import("../src/games/mend/types.ts").Position} Position */

/** The first steps teach the controls and the order of the stones. @type {Position[]} */
const ladder = [
  { heights: [2, 1, 1, 2], line: 2, stones: "P" },
  { heights: [2, 2, 2, 1, 1, 1], line: 2, stones: "L" },
  { heights: [3, 3, 1, 3, 3], line: 3, stones: "P" },
  { heights: [3, 3, 2, 1, 3], line: 3, stones: "C" },
  { heights: [3, 1, 0, 3, 3], line: 3, stones: "CP" },
];

/** What changes in the recipe at each step: one thing at a time. @type {Record<number, object>} */
const CHANGES = {
  8: { kinds: "PLCW" },
  10: { kinds: "PLCWS" },
  12: { kinds: "PLCWSA" },
  13: { stones: 3 },
  15: { slack: 1 },
  17: { columns: 6, choices: 2 },
  20: { stones: 4, depth: 5 },
  29: { stones: 5, choices: 3 },
  32: { slack: 2 },
  37: { stones: 6, depth: 6 },
  41: { columns: 7 },
  46: { stones: 7, choices: 4 },
  49: { slack: 3 },
  53: { stones: 8, depth: 7 },
};

/** Whether a wrong first place lets this many more stones be laid. @param {number} more */
const hasTrap =
  (more) =>
  (/** @type {Position} */ { heights, line, stones }) =>
    fairPlaces([...heights], line, initialsOf(stones), more) === 0;

/** What a step must have for its sentence. @type {Record<number, (position: Position) => boolean>} */
const SHOWS = {
  8: ({ stones }) => stones.includes("W"),
  10: ({ stones }) => stones.endsWith("S"),
  12: ({ stones }) => stones.endsWith("A"),
  15: hasTrap(1),
  18: ({ stones }) => /[SA]$/.test(stones),
  24: ({ heights, line }) => /o-+o/.test(heights.map((each) => (each < line ? "o" : "-")).join("")),
  32: hasTrap(2),
  49: hasTrap(3),
};

/**
 * The measure of difficulty: the stones laid by someone who tries every place to its end.
 * @param {Position} position
 * @returns {number}
 */
function effortOf(position) {
  const { heights, line, stones } = position;
  return places(position).reduce(
    (/** @type {number} */ sum, /** @type {unknown} */ drop) =>
      sum + 1 + effortOf({ heights: heightsAfter(heights, drop), line, stones: stones.slice(1) }),
    0,
  );
}

const TRIES = 3_000;
let recipe = { stones: 2, kinds: "PLC", columns: 5, depth: 4, slack: 0, choices: 1 };
for (let step = ladder.length + 1; step <= 60; step++) {
  recipe = { ...recipe, ...CHANGES[step] };
  const draw = draws("ladder", `step ${step}`);
  // The effort wanted doubles every ten steps, and never falls.
  const wanted = 2 * 2 ** (step / 10);
  const least = Math.max(...ladder.map(effortOf));
  const [best] = Array.from({ length: TRIES })
    .flatMap(() => tryRecipe({ ...recipe, kinds: initialsOf(recipe.kinds) }, draw) ?? [])
    .filter((made) => SHOWS[step]?.(made) ?? true)
    .filter((made) => !ladder.some(({ stones }) => stones === made.stones))
    .map((position) => ({ position, effort: effortOf(position) }))
    .filter(({ effort }) => effort >= least)
    .sort((a, b) => Math.abs(a.effort - wanted) - Math.abs(b.effort - wanted));
  if (!best) throw new Error(`No puzzle suits step ${step}.`);
  ladder.push(best.position);
}

const rows = ladder.map(
  (each, index) =>
    `  ["${each.heights.join("")}", ${each.line}, "${each.stones}"], // ${index + 1}: effort ${effortOf(each)}`,
);
writeFileSync(
  new URL("../src/games/mend/ladder.ts", import.meta.url),
  `// Written by scripts/mend-ladder.js. A step never changes.
export const LADDER: readonly (readonly [heights: string, line: number, stones: string])[] = [
${rows.join("\n")}
];
`,
);
