import { cpSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect } from "vitest";
import { catalogue } from "../../src/games/catalogue.ts";
import { ROOT, scratchFolder, start, urlOf } from "./command.ts";

export const INSTALL = "npm install --prefer-offline --no-audit --no-fund";
export const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

export const USERS_PROJECT = {
  "package.json": JSON.stringify({ type: "module", private: true }),
  // From version 12, npm installs from git only where that is allowed.
  ".npmrc": "allow-git=all",
  "tsconfig.json": JSON.stringify({
    compilerOptions: { strict: true, module: "nodenext", lib: ["es2023", "dom"], types: [] },
  }),
  "game.ts": `
    import { bubbles, type BubblesView, tetris } from "gridcade";
    const view: BubblesView = bubbles.view(bubbles.play(bubbles.start("a"), "d4"));
    console.log(view.turn, tetris([["x", "x"], ["x", " "], ["x", "x"]]));
    // @ts-expect-error This compiles only if the types are real.
    view.noSuchField;`,
  "bot.ts": `
    import type { BubblesView } from "gridcade";
    import { type Bot, bots } from "gridcade/bots";
    const bot: Bot<BubblesView> = (turn) => bots.bubbles.expert(turn);
    export default bot;
    // @ts-expect-error This compiles only if the types are real.
    bots.bubbles.noSuchBot;`,
  "bot.py": `from gridcade import bubbles
def choose(turn):
    return bubbles.moves(bubbles.suppose(turn["view"], "a"))[0]`,
  "spy.js": `
    import { appendFileSync } from "node:fs";
    export function load(url, context, next) {
      appendFileSync("loaded.txt", url + "\\n");
      return next(url, context);
    }`,
  "spied-game.js": `
    import { register } from "node:module";
    register("./spy.js", import.meta.url);
    await import("./game.js");`,
};

/** Runs a command line that must succeed, and gives its output. */
export async function sh(cwd: string, line: string, input = "") {
  const { status, stdout, stderr } = await start(line, [], { cwd, input, shell: true }).ended;
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout.trim();
}

export function copyOfSource() {
  const copy = scratchFolder();
  const leftOut = [".git", "node_modules", "dist"];
  cpSync(ROOT, copy, {
    recursive: true,
    filter: (path) => !leftOut.includes(relative(ROOT, path)),
  });
  return copy;
}

export async function expectCommandToWork(project: string) {
  expect(await sh(project, "npx --no -- gridcade --version")).toBe(version);
  const main = join(project, "node_modules/gridcade/dist/cli/main.js");
  expect(await sh(project, `node "${main}" lines`, "[[1, 1], [0, 1]]")).toBe("1");
  const views = await sh(project, `node "${main}" play bubbles --json`, "d4");
  expect(views.split("\n").map((line) => JSON.parse(line).turn)).toEqual([0, 1]);
  for (const { id } of catalogue)
    expect(JSON.parse(await sh(project, `node "${main}" play ${id} --json`)).over).toBe(false);
  const arena = "arena bubbles --bot bot.py --games 1 --timeout 60000 --json";
  expect(JSON.parse(await sh(project, `node "${main}" ${arena}`)).bots).toMatchObject([
    { games: 1, faults: 0 },
  ]);
  const program = join(ROOT, "tests/fixtures/solutions/lines/plain.py");
  expect(await sh(project, `node "${main}" check lines "${program}"`)).toContain("100 of 100");

  const url = await urlOf(
    start(process.execPath, [main, "serve", "--port", "0"], { cwd: project }),
  );
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
  expect(script.headers.get("content-type")).toContain("javascript");
  const licences = await (await fetch(new URL("licences.txt", url))).text();
  expect(licences).toMatch(/Fredoka Project Authors.*SIL Open Font License/s);
  expect(licences).toMatch(/Pyodide.*Its source is at.*Mozilla Public License Version 2/s);
  expect(licences).toMatch(/CPython.*PYTHON SOFTWARE FOUNDATION LICENSE/s);
  expect(licences).toMatch(/Emscripten authors.*Permission is hereby granted/s);
}

export async function expectLibraryToWork(project: string) {
  await sh(project, `node "${join(ROOT, "node_modules/typescript/bin/tsc")}"`);
  expect(await sh(project, "node spied-game.js")).toBe("1 2");
  const loaded = readFileSync(join(project, "loaded.txt"), "utf8");
  expect(loaded).toContain("/dist/games/");
  expect(loaded).not.toMatch(/\/dist\/(cli|server|terminal|web)\/|\/(@?hono|commander)\/|^node:/m);

  const arena = "arena bubbles --bot bot.js expert --games 1 --max-turns 20 --timeout 60000 --json";
  const [own, builtIn] = JSON.parse(await sh(project, `npx --no -- gridcade ${arena}`)).bots;
  expect(own).toEqual({ ...builtIn, bot: "bot.js", faults: 0 });
}
