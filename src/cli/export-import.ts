// `gridcade export` and `gridcade import`.

import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { printable, ValueError } from "../engine/errors.ts";
import { EXPORT_SIZE, exportAll } from "../match/export.ts";
import { importAll } from "../match/import.ts";
import { CANNOT_SAVE } from "../match/retrying-store.ts";
import type { Stored } from "../match/store.ts";
import { importSentence } from "../narration/sharing.ts";
import { exitFor, FATAL_SIGNALS } from "../terminal/shell/fatal-signals.ts";
import { homeArcade, homeFolder, notifyReader } from "./environment.ts";
import { FileStore } from "./file-store.ts";
import { readInput } from "./read-input.ts";
import { checkExportReplaces } from "./replacing.ts";
import { checkWritable, hasContent, standardStreamAt, writeOutput } from "./write-file.ts";

export async function exportTo(file: string, { force }: { force?: boolean }): Promise<void> {
  if (file !== "-") checkWritable(file);
  const text = await exportAll(await homeArcade({ notify: notifyReader }));
  if (file === "-" || standardStreamAt(file) === process.stdout) {
    process.stdout.write(text);
    return;
  }
  if (!force) await checkExportReplaces(file, text);
  // With a listener, Ctrl-C waits for the write to end, and so leaves no draft behind.
  // A pipe gets none, since a write to it may never end.
  if (hasContent(file) || !existsSync(file))
    for (const signal of FATAL_SIGNALS) process.on(signal, () => exitFor(signal));
  writeOutput(file, text);
  console.log(`Your games and settings are in ${printable(file)}.`);
}

/** The data folder. A write that fails says that the games before it were imported. */
class ImportStore extends FileStore {
  override write(items: readonly Stored[]): Promise<void> {
    return super.write(items).catch(({ message }: Error) => {
      throw incomplete(message);
    });
  }
}

const incomplete = (cause: string): ValueError =>
  new ValueError(
    `The import is incomplete. ${cause} Then import the file again, which adds only what is missing.`,
  );

export async function importFrom(file: string): Promise<void> {
  const text = await readInput(file, EXPORT_SIZE);
  let trouble: string | undefined;
  const notify = (sentence: string): void => {
    if (sentence.startsWith(CANNOT_SAVE)) trouble = sentence.slice(CANNOT_SAVE.length);
    else console.error(sentence);
  };
  const arcade = await homeArcade({ notify });
  const imported = await importAll(arcade, new ImportStore(homeFolder()), text);
  // The settings are stored in the background, and a failure there comes only as a notice.
  await setImmediate();
  if (trouble) throw incomplete(trouble.trim());
  console.log(importSentence(imported));
}
