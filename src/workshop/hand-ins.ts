// Turns the files, folders and zips that a teacher has collected into one hand-in for each file.
import {
  configure,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { quote, ValueError } from "../engine/errors.ts";
import { checkSize, decodeText, type SizeLimit } from "../engine/files.ts";
import { PROGRAM_KIBIBYTES } from "../match/drafts.ts";

const MOST_HAND_INS = 500;
const ZIP_SIZE: SizeLimit = { what: "a zip, packed or unpacked,", mebibytes: 64 };
/** A pupil's own zip may lie in the school's. */
const DEEPEST_ZIP = 2;

/** What systems and editors leave in a folder. */
const LITTER =
  /(^|\/)(__MACOSX|__pycache__|node_modules|\.git|\.idea|\.vscode|\.?venv|\.ipynb_checkpoints|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(\/|$)/i;
const MOODLE_SUFFIX = /_\d+_assignsubmission_[a-z]+_?(?=\/)/;

configure({ useWebWorkers: false });

/** A file that is read only when its turn comes. Its path has forward slashes. */
export interface CollectedFile {
  readonly path: string;
  readonly size: number;
  /** Rejects with a ValueError that is a sentence about this file. */
  read(): Promise<Uint8Array>;
}

export interface HandIn {
  readonly name: string;
  /** Rejects with a ValueError that says why this is no program. */
  source(): Promise<string>;
}

export const isLitter = (path: string): boolean => LITTER.test(path);

export function checkCount(count: number): void {
  if (count > MOST_HAND_INS)
    throw new ValueError(
      `There are too many files: one marking takes at most ${MOST_HAND_INS} hand-ins.`,
    );
}

/** The text of a program. Rejects with a ValueError that says why there is none. */
export async function sourceOf({ size, read }: Omit<CollectedFile, "path">): Promise<string> {
  if (size > PROGRAM_KIBIBYTES * 1024)
    throw new ValueError(
      `This file is too large: the limit for a program is ${PROGRAM_KIBIBYTES} KiB.`,
    );
  const text = decodeText(await read()).replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new ValueError("This file is empty.");
  if (text.includes("\0") || /^(%PDF|\{\\rtf|\{\s*"cells")/.test(text))
    throw new ValueError("This file is not Python. It must be plain text, saved as a .py file.");
  return text;
}

function fileOf(zip: string, entry: FileEntry): CollectedFile {
  return {
    path: `${zip.replace(/\.zip$/i, "")}/${entry.filename.replaceAll("\\", "/")}`,
    size: entry.uncompressedSize,
    // The library gives up on an entry as soon as it grows past the size that it claimed.
    read: () =>
      entry.getData(new Uint8ArrayWriter(), { checkSignature: true }).catch(() => {
        const cause = entry.encrypted ? "has a password" : "is damaged";
        throw new ValueError(`This file cannot be unpacked: its zip ${cause}.`);
      }),
  };
}

/** Reads only the list of contents. `unpacked` counts the bytes of a zip and of the zips inside it. */
async function contentsOf(
  zip: CollectedFile,
  unpacked: { bytes: number },
): Promise<CollectedFile[]> {
  checkSize(quote(zip.path), zip.size, ZIP_SIZE);
  const files: CollectedFile[] = [];
  try {
    const reader = new ZipReader(new Uint8ArrayReader(await zip.read()));
    for await (const entry of reader.getEntriesGenerator()) {
      unpacked.bytes += entry.uncompressedSize;
      if (!entry.directory && !isLitter(entry.filename)) files.push(fileOf(zip.path, entry));
      if (files.length > MOST_HAND_INS) break;
    }
  } catch {
    return [refused(zip, "This zip is damaged or cut short, and cannot be opened.")];
  }
  checkSize(quote(zip.path), unpacked.bytes, ZIP_SIZE);
  return files.length > 0 ? files : [refused(zip, "This zip is empty.")];
}

function refused({ path }: CollectedFile, sentence: string): CollectedFile {
  return { path, size: 0, read: () => Promise.reject(new ValueError(sentence)) };
}

async function unpack(
  file: CollectedFile,
  depth: number,
  unpacked: { bytes: number },
): Promise<CollectedFile[]> {
  if (!/\.zip$/i.test(file.path) || depth === DEEPEST_ZIP) return [file];
  const files: CollectedFile[] = [];
  for (const inner of await contentsOf(file, unpacked)) {
    // One pupil's oversized zip costs only their own row.
    const found =
      inner.path === file.path
        ? [inner]
        : await unpack(inner, depth + 1, { ...unpacked }).catch((error: Error) => [
            refused(inner, error.message),
          ]);
    checkCount(files.push(...found));
  }
  return files;
}

/** Paths without the folders that all of them share, and without Moodle's numbers. */
function namesOf(paths: readonly string[]): string[] {
  let parts = paths.map((path) => path.normalize().split("/"));
  // A lone file keeps its own folder, which may be its pupil's name.
  const kept = paths.length === 1 && MOODLE_SUFFIX.test(paths[0] ?? "") ? 2 : 1;
  while (parts.every((each) => each.length > kept && each[0] === parts[0]?.[0]))
    parts = parts.map((each) => each.slice(1));
  const whole = parts.map((each) => each.join("/"));
  const short = whole.map((name) => name.replace(MOODLE_SUFFIX, ""));
  const names = short.map((name, n) =>
    short.indexOf(name) === short.lastIndexOf(name) ? name : (whole[n] ?? name),
  );
  return names.map((name, n) => {
    const earlier = names.slice(0, n).filter((other) => other === name).length;
    return earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
}

/** In the order of their names. Rejects with a ValueError if there is none, or a limit is passed. */
export async function handInsOf(collected: readonly CollectedFile[]): Promise<HandIn[]> {
  const files: CollectedFile[] = [];
  for (const file of collected.filter(({ path }) => !isLitter(path)))
    checkCount(files.push(...(await unpack(file, 0, { bytes: 0 }))));
  if (files.length === 0) throw new ValueError("There are no files to mark.");
  const names = namesOf(files.map(({ path }) => path));
  return files
    .map((file, index) => ({ name: names[index] ?? file.path, source: () => sourceOf(file) }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
