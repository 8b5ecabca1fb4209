// The one way to write a file. It ends with all of the text in place, or the old file untouched.
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { printable, ValueError } from "../engine/errors.ts";
import { causeOf, codeOf } from "./failure.ts";

/** The name of a file until it is whole. */
export const DRAFT_NAME = /^\.gridcade-[\da-f-]+\.tmp$/;

/** In milliseconds. On Windows, a virus scanner holds a new file for a moment. */
const RENAME_PAUSES = [10, 30, 100, 300, 600];
const TRANSIENT_CODES = ["EPERM", "EBUSY", "EACCES"];
const NO_FOLDER = "its folder does not exist";

interface WriteOptions {
  /** By default, that of the file which is replaced. */
  readonly mode?: number;
  /** Whether to wait until the disk has it. */
  readonly flush?: boolean;
}

const statOf = (path: string): fs.Stats | undefined => fs.statSync(path, { throwIfNoEntry: false });

/** Where a symbolic link leads, even if nothing is there yet. */
function targetOf(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Our own standard output or error, if a path such as /dev/stdout leads to it. */
export function standardStreamAt(path: string): NodeJS.WriteStream | undefined {
  const found = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!found?.ino || found.isCharacterDevice()) return undefined;
  return [process.stdout, process.stderr].find(({ fd }) => {
    const { dev, ino } = fs.fstatSync(fd, { bigint: true });
    return dev === found.dev && ino === found.ino;
  });
}

/** Whether writing to a path would take the place of something that a file holds. */
export function hasContent(path: string): boolean {
  const found = statOf(path);
  return found?.isFile() === true && found.size > 0 && !standardStreamAt(path);
}

function renameWithRetries(from: string, to: string): void {
  for (const pause of RENAME_PAUSES) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (!TRANSIENT_CODES.includes(codeOf(error) ?? "")) throw error;
      // A timer would not do, since files are also written as the process exits.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  fs.renameSync(from, to);
}

/** A file in the making. */
export interface Draft {
  add(text: string): void;
  /** Puts it in the place of the old file. */
  commit(): void;
  /** Must be called in the end. It removes a draft that was not committed. */
  close(): void;
}

/** Throws the system's errors, as do the draft's methods. */
export function openDraft(path: string, { mode, flush = true }: WriteOptions = {}): Draft {
  const old = statOf(path);
  const stream = old && standardStreamAt(path);
  if (stream) return { add: (text) => stream.write(text), commit: () => {}, close: () => {} };
  // A rename would put a file in the place of a device or a pipe.
  if (old && !old.isFile()) {
    const device = fs.openSync(path, "w");
    const add = (text: string): void => fs.writeFileSync(device, text);
    return { add, commit: () => {}, close: () => fs.closeSync(device) };
  }
  const target = targetOf(path);
  const draft = join(dirname(target), `.gridcade-${crypto.randomUUID()}.tmp`);
  fs.writeFileSync(draft, "", { flag: "wx", mode: old ? 0o600 : mode });
  return {
    add: (text) => fs.appendFileSync(draft, text),
    commit(): void {
      if (flush) fs.appendFileSync(draft, "", { flush });
      try {
        if (old) fs.chmodSync(draft, mode ?? old.mode);
        if (old) fs.chownSync(draft, old.uid, old.gid);
      } catch {
        // A memory stick has no permissions, and only root can give a file away.
      }
      renameWithRetries(draft, target);
    },
    close: () => fs.rmSync(draft, { force: true }),
  };
}

/** Throws the system's errors. */
export function writeFile(path: string, text: string, options?: WriteOptions): void {
  const draft = openDraft(path, options);
  try {
    draft.add(text);
    draft.commit();
  } finally {
    draft.close();
  }
}

function refusal(file: string, cause: string, outcome = ""): ValueError {
  return new ValueError(`"${printable(file)}" cannot be written: ${cause}.${outcome}`);
}

/** Works on a file that the user named. @throws ValueError with the cause, and the file's fate. */
export function explainingWrite<Value>(file: string, work: () => Value): Value {
  let outcome = "";
  try {
    if (hasContent(file)) outcome = " The file is as it was.";
    return work();
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    throw refusal(file, causeOf(code, { ENOENT: NO_FOLDER, ENOTDIR: NO_FOLDER }), outcome);
  }
}

/** Refuses a path now, before there is anything to lose. It leaves no file behind. */
export function checkWritable(file: string): void {
  if (file === "") throw refusal(file, "a file needs a name");
  explainingWrite(file, () => {
    const found = statOf(file);
    if (found?.isDirectory() || /[/\\]$/.test(file)) throw refusal(file, causeOf("EISDIR"));
    if (standardStreamAt(file)) return;
    if (found) fs.accessSync(file, fs.constants.W_OK);
    // With the slash, a file that stands where the folder should be is refused too.
    if (!found || found.isFile()) fs.accessSync(`${dirname(targetOf(file))}/`, fs.constants.W_OK);
  });
}

/** Writes a file that the user named. @throws ValueError with the cause. */
export function writeOutput(file: string, text: string): void {
  explainingWrite(file, () => writeFile(file, text));
}
