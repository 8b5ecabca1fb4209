// Lists the files that some paths name, and those in their folders, without reading any.
import { readdirSync, type Stats, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { printable, ValueError } from "../engine/errors.ts";
import { type CollectedFile, checkCount, isLitter } from "../workshop/hand-ins.ts";
import { causeOf, codeOf } from "./failure.ts";

function whyUnread(error: unknown): string {
  return `cannot be read: ${causeOf(codeOf(error) ?? "no", { ENOENT: "there is no such file" })}.`;
}

export function collectFiles(paths: readonly string[]): CollectedFile[] {
  const files: CollectedFile[] = [];
  function add(path: string, stats?: Stats): void {
    async function read(): Promise<Uint8Array> {
      // A pipe or a device might never end, and a link could lead to the teacher's own files.
      if (!stats?.isFile()) throw new ValueError("This is not an ordinary file.");
      return readFile(path).catch((error) => {
        throw new ValueError(`This file ${whyUnread(error)}`);
      });
    }
    checkCount(files.push({ path: path.replaceAll(sep, "/"), size: stats?.size ?? 0, read }));
  }
  function addFolder(folder: string): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (isLitter(entry.name)) continue;
      if (entry.isDirectory()) addFolder(path);
      else add(path, entry.isFile() ? statSync(path) : undefined);
    }
  }
  for (const path of new Set(paths)) {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) addFolder(resolve(path));
      else add(resolve(path), stats);
    } catch (error) {
      if (!codeOf(error)) throw error;
      throw new ValueError(`"${printable(path)}" ${whyUnread(error)}`);
    }
  }
  return files;
}
