// Measures the bots against the marks for stars, and prints the table in docs/stars.md. It is seeded.
// `npm run marks -- [GAMES] [GAME]` plays fewer or more games, or of one game only.
const built = (/** @type {string} */ file) =>
  import(new URL(`../dist/${file}`, import.meta.url).href);
const { playbooks } = await built("bots/playbooks.js");
const { figuresOf, standInsFor } = await built("bots/stand-ins.js");
const { starsFor } = await built("games/stars.js");
const { markText } = await built("narration/figures.js");

const [games = 100, only] = process.argv.slice(2);

console.log("| Game | Mode | Bot | Median | ★ | ★★ | ★★★ |\n|---|---|---|--:|--:|--:|--:|");
for (const { entry } of playbooks) {
  if (only && entry.id !== only) continue;
  for (const mode of entry.modes) {
    if (!mode.starMarks) continue;
    for (const standIn of standInsFor(entry.id, mode)) {
      /** @type {(number | null)[]} */
      const figures = await figuresOf(entry.id, mode, standIn, Number(games));
      const sorted = figures.map((figure) => figure ?? Infinity).sort((a, b) => a - b);
      const median = sorted[sorted.length >> 1];
      const shares = [1, 2, 3].map((stars) => {
        const earned = figures.filter((figure) => starsFor(mode, figure) >= stars);
        return `${Math.round((100 * earned.length) / figures.length)}%`;
      });
      const middle = median === Infinity ? "no time" : markText(mode, median);
      console.log(`| ${[entry.title, mode.title, standIn.name, middle, ...shares].join(" | ")} |`);
    }
  }
}
