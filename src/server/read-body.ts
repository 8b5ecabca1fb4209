import type { IncomingMessage } from "node:http";
import { REPLAY_SIZE } from "../engine/replay.ts";
import { Refusal } from "../ranked/answers.ts";

interface BodyLimit {
  readonly bytes: number;
  readonly name: string;
}

export const SMALL_BODY: BodyLimit = { bytes: 16 * 1024, name: "16 KiB" };
export const REPLAY_BODY: BodyLimit = {
  bytes: REPLAY_SIZE.mebibytes * 2 ** 20 + SMALL_BODY.bytes,
  name: `a replay of ${REPLAY_SIZE.mebibytes} MiB`,
};

/** Reads Node's own stream, and stops at the limit even if the request lies about its length. */
export function readBody(request: IncomingMessage, limit: BodyLimit): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new Refusal(413, `The body is too large: the limit is ${limit.name}.`));
    if (Number(request.headers["content-length"]) > limit.bytes) return refuse();
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > limit.bytes) refuse();
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(new Refusal(400, "The body was cut short.")));
  });
}
