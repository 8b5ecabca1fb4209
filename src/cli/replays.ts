// `gridcade replay`, `gridcade verify` and `gridcade review`. Each checks the whole replay first.
import type { Replay } from "../engine/replay.ts";
import { dateOfSeed } from "../match/daily.ts";
import { Playback } from "../match/playback.ts";
import { verify as playAgain } from "../match/verify.ts";
import { dailySightWarning } from "../narration/standing.ts";
import { Conversation } from "../terminal/conversation.ts";
import { hasFullScreen, homeArcade, runFullScreen } from "./environment.ts";
import { readReplay } from "./read-replay.ts";

/** A person who sees a daily challenge's deal spends its try, and is asked first if they can answer. */
async function mayShow(replay: Replay): Promise<boolean> {
  const { stdin, stdout } = process;
  if (!dateOfSeed(replay.seed) || !(stdin.isTTY || stdout.isTTY)) return true;
  const arcade = await homeArcade();
  const date = arcade.dailySpoiledBy(replay);
  if (date && stdin.isTTY) {
    const talk = new Conversation();
    const isAgreed = await talk.agrees(`${dailySightWarning(date)} Go on?`);
    await talk.end();
    if (!isAgreed) return false;
  } else if (date) console.error(dailySightWarning(date));
  await arcade.noteSeen(replay);
  return true;
}

export async function replay(source: string, { plain }: { plain?: boolean }): Promise<void> {
  const playback = await Playback.open(await readReplay(source));
  if (!plain && hasFullScreen()) return runFullScreen({ playback });
  const { printTranscript } = await import("../terminal/dialogue.ts");
  if (await mayShow(playback.replay)) await printTranscript(playback);
}

export async function verify(source: string): Promise<void> {
  const { score } = await playAgain(await readReplay(source));
  process.stdout.write(`${score}\n`);
}

export async function review(source: string, { json }: { json?: boolean }): Promise<void> {
  const played = await readReplay(source);
  await playAgain(played);
  if (!(await mayShow(played))) return;
  const found = await (await import("../bots/review.ts")).review(played);
  const { reviewText } = await import("../terminal/review/text.ts");
  process.stdout.write(`${json ? JSON.stringify(found) : reviewText(found)}\n`);
}
