import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "./command.ts";

export const fixture = (path: string) => join(ROOT, "tests/fixtures", path);

export const fixtureText = (path: string) => readFileSync(fixture(path), "utf8");

/** A copy of a sample data folder, by default one with two finished games, one unfinished, and settings. */
export function sampleHome(sample = "version-1/home"): string {
  const home = scratchFolder();
  cpSync(fixture(sample), home, { recursive: true });
  return home;
}

/** The text of each file under a folder, by its path. */
export function filesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
}
