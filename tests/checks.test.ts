// A check that has stopped firing looks just like a clean project, so each is shown a fault here.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder, start } from "./support/command.ts";

/** The files that the project's own lint rules object to. */
async function objectedTo(files: Record<string, string>) {
  const cwd = scratchFolder(files);
  for (const name of ["biome.json", "lint"]) {
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  }
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const flags = ["--vcs-enabled=false", "--reporter=json", "--max-diagnostics=none"];
  const { stdout } = await start(process.execPath, [biome, "lint", ...flags, "src"], { cwd }).ended;
  return JSON.parse(stdout)
    .diagnostics.filter(({ category, severity }) => category === "plugin" && severity === "error")
    .map(({ location }) => location.path.replaceAll("\\", "/"))
    .sort();
}

const LAYERS = [
  ["cli"],
  ["web", "terminal", "server", "arena"],
  ["boards"],
  ["controls", "narration"],
  ["match"],
  ["bots"],
  ["games"],
  ["grid"],
  ["engine"],
];

test("the linter refuses every import that goes up or sideways, and none that goes down", async () => {
  const folders = LAYERS.flatMap((row, depth) => row.map((name) => ({ name, depth })));
  const imports = folders.flatMap((from) =>
    folders
      .filter((to) => to !== from)
      .map((to) => ({
        file: `src/${from.name}/uses-${to.name}.ts`,
        text: `export { thing } from "../${to.name}/thing.ts";`,
        goesDown: to.depth > from.depth,
      })),
  );
  const files = Object.fromEntries(imports.map(({ file, text }) => [file, text]));
  const wrong = imports.filter(({ goesDown }) => !goesDown).map(({ file }) => file);
  expect(await objectedTo(files)).toEqual(wrong.sort());
});

test("the layers hold for every form of import, at any depth, and for the library", async () => {
  const wrong = {
    "src/games/bubbles/deep.ts": 'import "../../match/thing.ts";',
    "src/games/late.ts": 'await import(\n  "../web/thing.ts"\n);',
    "src/games/types.ts": 'export type { Thing } from "../bots/thing.ts";',
    "src/index.ts": 'export * from "./server/thing.ts";',
    "src/web/library.ts": 'import "../index.ts";',
  };
  const right = {
    "src/bots/own-index.ts": 'import "./index.ts";',
    "src/web/bubbles/neighbour.ts": 'import "../shell/thing.ts";',
  };
  expect(await objectedTo({ ...wrong, ...right })).toEqual(Object.keys(wrong));
});

test("the linter refuses chance and the clock below the front ends", async () => {
  const files = {
    "src/games/chance.ts": "export const luck = Math.random();",
    "src/match/clock.ts": "export const now = Date.now();",
    "src/web/sparkle.ts": "export const angle = Math.random();",
  };
  expect(await objectedTo(files)).toEqual(["src/games/chance.ts", "src/match/clock.ts"]);
});

async function runTests(files: Record<string, string>, CI: string) {
  const reporter = readFileSync(join(ROOT, "tests/support/count-reporter.ts"), "utf8");
  const cwd = scratchFolder({ ...files, "count.ts": reporter });
  const vitest = join(ROOT, "node_modules/vitest/vitest.mjs");
  const args = [vitest, "run", "--globals", "--reporter=default", "--reporter=./count.ts"];
  const { status, stdout } = await start(process.execPath, args, { cwd, env: { CI } }).ended;
  return { status, lines: stdout.trimEnd().split("\n") };
}

const ONE_SKIP = `test("a", () => {}); test("b", ({ skip }) => skip("Install a teapot."));`;

test("the count line counts failed tests, broken files and stray errors", async () => {
  const { status, lines } = await runTests(
    {
      "skip.test.js": ONE_SKIP,
      "fail.test.js": `test("c", () => { Promise.reject(new Error("stray")); expect(1).toBe(2); });`,
      "broken.test.js": `import "./missing.js";`,
    },
    "",
  );
  expect(lines.slice(-2)).toEqual(["Skipped: Install a teapot.", "1 passed, 3 failed, 1 skipped"]);
  expect(status).toBe(1);
});

test("in CI, a skipped test fails the run", async () => {
  const { status, lines } = await runTests({ "skip.test.js": ONE_SKIP }, "true");
  expect([lines.at(-1), status]).toEqual(["1 passed, 1 failed", 1]);
});
