import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { printable, ValueError } from "../engine/errors.ts";
import { checkSize, decodeText, type SizeLimit } from "../engine/files.ts";
import { causeOf, codeOf } from "./failure.ts";

const MISSING = { ENOENT: "there is no such file", ENOTDIR: "there is no such file" };

/** Whether a command's FILE means standard input. */
export function isStandardInput(file: string | undefined): file is undefined | "-" {
  return file === undefined || file === "-";
}

/** Stops at the limit, since a pipe does not tell its size and may never end. */
async function collect(
  stream: AsyncIterable<Buffer>,
  name: string,
  limit: SizeLimit,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    checkSize(name, bytes, limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * The text of a file, or of standard input if there is no file or it is "-".
 * @throws ValueError if it cannot be read, or is over the limit.
 */
export async function readInput(file: string | undefined, limit: SizeLimit): Promise<string> {
  const name = isStandardInput(file) ? "The input" : `"${printable(file)}"`;
  try {
    if (isStandardInput(file)) return decodeText(await collect(process.stdin, name, limit));
    checkSize(name, (await stat(file)).size, limit);
    return decodeText(await collect(createReadStream(file), name, limit));
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    throw new ValueError(`${name} cannot be read: ${causeOf(code, MISSING)}.`);
  }
}
