// A replay packed into the text of a link: a version, a checksum and the deflated file.
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64urlnopad } from "@scure/base";
import { deflateSync, Inflate } from "fflate";
import { ValueError } from "../engine/errors.ts";
import { checkSize, decodeText } from "../engine/files.ts";
import { parseReplay, REPLAY_SIZE, type Replay, writeReplay } from "../engine/replay.ts";

const VERSION = 1;

/** Base64url can end in `_` or `-`, which chat programs leave out of a link. */
const ENDING = ".z";

/** A byte unpacks to about a thousand at most, so each slice stays small. */
const SLICE = 1024;

/** Deflate has no checksum of its own. */
function checksumOf(packed: Uint8Array): string {
  return base64urlnopad.encode(sha256(packed).subarray(0, 6));
}

export function packReplay(replay: Replay): string {
  const packed = deflateSync(utf8ToBytes(writeReplay(replay)), { level: 9 });
  return `${VERSION}.${checksumOf(packed)}.${base64urlnopad.encode(packed)}${ENDING}`;
}

/** Stops at the limit, since a small link can unpack to gigabytes. */
function unpack(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  const inflate = new Inflate((chunk) => {
    bytes += chunk.length;
    checkSize("This link's replay", bytes, REPLAY_SIZE);
    chunks.push(chunk);
  });
  for (let start = 0; start < packed.length; start += SLICE) {
    inflate.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
  }
  return concatBytes(...chunks);
}

/** @throws ValueError if the code is damaged, cut short, too large or from a newer version. */
export function unpackReplay(code: string): Replay {
  checkSize("This link", code.length, REPLAY_SIZE);
  const [version = "", checksum, body = ""] = code.trim().split(".");
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new ValueError(
      "This link is from a newer version of gridcade. Update gridcade to open it.",
    );
  }
  try {
    const packed = base64urlnopad.decode(body);
    if (version === String(VERSION) && checksum === checksumOf(packed))
      return parseReplay(decodeText(unpack(packed)));
  } catch (error) {
    if (error instanceof ValueError) throw error;
  }
  throw new ValueError(
    "This link is damaged or cut short. Ask for it again, or for the replay as a file.",
  );
}
