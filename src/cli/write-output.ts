import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ValueError } from "../engine/errors.ts";
import { printable } from "../engine/quote.ts";
import { causeOf, codeOf } from "./system-error.ts";

const NO_FOLDER = "its folder does not exist";

function refusal(file: string, cause: string): ValueError {
  return new ValueError(`"${printable(file)}" cannot be written: ${cause}.`);
}

function explaining(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    throw refusal(file, causeOf(code, { ENOENT: NO_FOLDER, ENOTDIR: NO_FOLDER }));
  }
}

/** Refuses a path now, before there is anything to lose. It leaves no file behind. */
export function checkWritable(file: string): void {
  if (file === "") throw refusal(file, "a file needs a name");
  explaining(file, () => {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory() || /[/\\]$/.test(file)) throw refusal(file, causeOf("EISDIR"));
    if (found) accessSync(file, constants.W_OK);
    // With the slash, a file that stands where the folder should be is refused too.
    if (!found || found.isFile()) accessSync(`${dirname(file)}/`, constants.W_OK);
  });
}

/** Writes a file whole or not at all. @throws ValueError with the cause. */
export function writeOutput(file: string, text: string): void {
  explaining(file, () => {
    const found = statSync(file, { throwIfNoEntry: false });
    // An atomic write is a rename, which would put a file in the place of a device or a pipe.
    if (found && !found.isFile()) writeFileSync(file, text);
    else writeFileAtomic.sync(file, text);
  });
}
