import { review as study } from "../bots/review.ts";
import { verify } from "../match/verify.ts";
import { reviewText } from "../terminal/review/text.ts";
import { readReplay } from "./read-replay.ts";

/** `gridcade review`: prints the coach's review of a replay, once it is known to be sound. */
export async function review(source: string, { json }: { json?: boolean }): Promise<void> {
  const replay = await readReplay(source);
  await verify(replay);
  const found = await study(replay);
  process.stdout.write(`${json ? JSON.stringify(found) : reviewText(found)}\n`);
}
