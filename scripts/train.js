// Trains the table of the Bubbles expert from nothing. It is seeded, so it writes the same file each time.
import { writeFileSync } from "node:fs";

const GAMES = Number(process.argv[2] ?? 24_000);
const REPORT_EVERY = 1_000;

const built = (/** @type {string} */ file) =>
  import(new URL(`../dist/bots/bubbles/${file}`, import.meta.url).href);
const { train } = await built("training.js");
const { writeTable } = await built("network.js");

let games = 0;
let points = 0;
const table = train(GAMES, (/** @type {number} */ score) => {
  points += score;
  if (++games % REPORT_EVERY > 0) return;
  console.log(`${games} games: ${(points / REPORT_EVERY).toFixed(1)} points on average`);
  points = 0;
});

writeFileSync(
  new URL("../src/bots/bubbles/table.ts", import.meta.url),
  `// Written by \`npm run train\`.\nexport const TABLE: string =\n  "${writeTable(table)}";\n`,
);
