// `gridcade replay`, `gridcade verify` and `gridcade review`. Each checks the whole replay first.

import { checkSeed } from "../engine/draws.ts";
import { printable, ValueError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { writeOptions } from "../engine/options.ts";
import type { Replay } from "../engine/replay.ts";
import { infoOf, loadEntry } from "../games/catalogue.ts";
import { dateOfSeed } from "../match/daily.ts";
import { Playback } from "../match/playback.ts";
import { verify as playAgain } from "../match/verify.ts";
import { dailySightWarning } from "../narration/replay.ts";
import { kindTitle } from "../narration/standing.ts";
import { Conversation } from "../terminal/conversation.ts";
import { hasFullScreen, homeArcade, runFullScreen } from "./environment.ts";
import { reportFailure } from "./failure.ts";
import { isShared, readReplay } from "./read-replay.ts";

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

/** Each as NAME=VALUE. The mode is not among them, since every game has one. */
function optionsOf({ options: { mode: _, ...others } }: Replay): string[] {
  return writeOptions(others).map((pair) => printable(pair.join("=")));
}

/** What a score alone would hide: which game it was, and whether it was played to its end. */
async function describe(played: Replay, { over, score }: GameView): Promise<string> {
  const entry = await loadEntry(played.game);
  const options = optionsOf(played);
  return [
    `${entry.title}, ${kindTitle(entry, played.options)}, seed "${printable(played.seed)}".`,
    ...(options.length > 0 ? [`Options: ${options.join(" ")}.`] : []),
    ...(entry.isPuzzle ? [`It is ${score > 0 ? "solved" : "not solved"}.`] : []),
    ...(over || entry.isPuzzle ? [] : ["The game is unfinished."]),
  ].join(" ");
}

/** Why a game is no entry for a contest on this seed, if it is none. */
function objectionTo(played: Replay, { over, score }: GameView, seed: string): string | null {
  if (played.seed !== seed) return `its seed is not "${printable(seed)}"`;
  if (optionsOf(played).length > 0) return "it has options";
  if (infoOf(played.game).isPuzzle && score === 0) return "it is not solved";
  return over ? null : "it is unfinished";
}

/** With several files, each line also names its file, and one that fails does not stop the rest. */
export async function verify(
  sources: readonly string[],
  { seed }: { seed?: string },
): Promise<void> {
  if (seed !== undefined) checkSeed(seed);
  for (const [n, source] of sources.entries()) {
    const name = isShared(source) ? `link ${n + 1}` : printable(source);
    const [before, after] = sources.length > 1 ? [`${name}: `, `\t${name}`] : ["", ""];
    try {
      const played = await readReplay(source);
      const view = await playAgain(played);
      const description = await describe(played, view);
      const objection = seed === undefined ? null : objectionTo(played, view, seed);
      if (objection) throw new ValueError(`${description} It does not pass, because ${objection}.`);
      process.stderr.write(`${before}${description}\n`);
      process.stdout.write(`${view.score}${after}\n`);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      process.exitCode = reportFailure(new ValueError(`${before}${error.message}`));
    }
  }
}

export async function review(source: string, { json }: { json?: boolean }): Promise<void> {
  const played = await readReplay(source);
  await playAgain(played);
  const { hasCoach, title } = infoOf(played.game);
  if (!hasCoach) throw new ValueError(`${title} has no review.`);
  if (!(await mayShow(played))) return;
  const found = await (await import("../bots/review.ts")).review(played);
  const { reviewText } = await import("../terminal/review/text.ts");
  process.stdout.write(`${json ? JSON.stringify(found) : reviewText(found)}\n`);
}
