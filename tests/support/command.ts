import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { SEEDED_NODE, seededEnvironment } from "./seeds.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A folder outside the checkout that holds these files, until the test ends. */
export function scratchFolder(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

interface Settings {
  cwd?: string;
  env?: Record<string, string>;
  shell?: boolean;
  /** Without it, the input stays open. */
  input?: string | Buffer;
}

/** Starts a program with pipes for its streams, and stops it when the test ends. */
export function start(program: string, args: string[], { env, input, ...rest }: Settings = {}) {
  const child = spawn(program, args, { ...rest, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A program may end without reading all of its input.
  child.stdin.on("error", () => {});
  if (input !== undefined) child.stdin.end(input);
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  return { child, output, ended };
}

/** Starts the built command outside the checkout, with a data folder of its own. */
export function startGridcade(args: string[], { env, ...settings }: Settings = {}) {
  const home = scratchFolder();
  return start(process.execPath, [...SEEDED_NODE, join(ROOT, "dist/cli/main.js"), ...args], {
    cwd: home,
    env: { ...seededEnvironment(), GRIDCADE_HOME: home, ...env },
    ...settings,
  });
}

/** Runs the built command to its end. */
export function gridcade(args: string[], input: string | Buffer = "") {
  return startGridcade(args, { input }).ended;
}

/** Waits for a server to print its URL. */
export async function urlOf({ output }: ReturnType<typeof start>): Promise<string> {
  const url = /http:\S+(?=\n)/;
  await expect.poll(() => output.stdout + output.stderr).toMatch(url);
  return url.exec(output.stdout)[0];
}
