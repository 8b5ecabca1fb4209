/** Node and every browser have this, but the engine is compiled without the types of either. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

const SAMPLE_BYTES = 4096;

/** ASCII and the box and block characters. Read in the wrong byte order, they turn into others. */
const FAMILIAR = /[\t-~\u2500-\u25ff]/g;

/** The share of familiar characters at the start of a text. */
function familiarity(bytes: Uint8Array, encoding: string): number {
  const sample = new TextDecoder(encoding).decode(bytes.subarray(0, SAMPLE_BYTES));
  return (sample.match(FAMILIAR)?.length ?? 0) / sample.length;
}

function utf16Encoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte-order mark, zero bytes give UTF-16 away: no other text has them.
  if (!bytes.includes(0)) return null;
  const [little, big] = [familiarity(bytes, "utf-16le"), familiarity(bytes, "utf-16be")];
  if (Math.max(little, big) < 0.25) return null;
  return little > big ? "utf-16le" : "utf-16be";
}

/** A file's text, without its byte-order mark: UTF-8, UTF-16, or failing those Windows' "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node read this as Latin-1, which has no curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
