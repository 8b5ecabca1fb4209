import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, startGridcade } from "./command.ts";

/** The command for a script that Node runs, as any other language's would be. */
export const commandFor = (script: string) => `"${process.execPath}" ${script}`;

/** A script that runs `body` with each `turn` that it reads. */
export const eachTurn = (body: string) => `
  const fs = require("node:fs");
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const turn = JSON.parse(line);
    ${body}
  });`;

/** Starts the arena among these files. Unless the flags say otherwise, no move is ever late. */
export function startArena(game: string, bots: string[], flags = "", files = {}) {
  const cwd = scratchFolder(files);
  const args = `--seed test --timeout 60000 ${flags}`.trim().split(" ");
  const named = bots.flatMap((bot) => ["--bot", bot]);
  const read = (file: string) => readFileSync(join(cwd, file), "utf8");
  return { ...startGridcade(["arena", game, ...named, ...args], { cwd, input: "" }), cwd, read };
}

/** Runs the arena to its end, and reads its JSON. */
export async function arena(game: string, bots: string[], flags = "", files = {}) {
  const { ended, cwd, read } = startArena(game, bots, `--json ${flags}`, files);
  const { status, stdout, stderr } = await ended;
  if (stdout === "") throw new Error(stderr);
  return { status, stderr, cwd, read, ...JSON.parse(stdout) };
}
