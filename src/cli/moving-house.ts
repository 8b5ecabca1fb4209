// `gridcade export` and `gridcade import`.

import { printable } from "../engine/quote.ts";
import { EXPORT_SIZE, exportAll, importAll } from "../match/moving-house.ts";
import { importSentence } from "../narration/moving-house.ts";
import { readInput } from "./read-input.ts";
import { arcadeToRead, homeStore, wholeArcade } from "./surroundings.ts";
import { checkWritable, writeOutput } from "./write-file.ts";

export async function exportTo(file: string): Promise<void> {
  if (file === "-") {
    process.stdout.write(await exportAll(await arcadeToRead()));
    return;
  }
  checkWritable(file);
  writeOutput(file, await exportAll(await arcadeToRead()));
  console.log(`Your games and settings are in ${printable(file)}.`);
}

export async function importFrom(file: string): Promise<void> {
  const text = await readInput(file, EXPORT_SIZE);
  const store = homeStore();
  console.log(importSentence(await importAll(await wholeArcade(store), store, text)));
}
