import { Playback } from "../match/playback.ts";
import { hasFullScreen } from "./environment.ts";
import { readReplay } from "./read-replay.ts";

/** `gridcade replay`: shows a replay, once all of it is known to be sound. */
export async function replay(source: string, { plain }: { plain?: boolean }): Promise<void> {
  const playback = await Playback.open(await readReplay(source));
  if (plain || !hasFullScreen()) {
    const { printTranscript } = await import("../terminal/transcript.ts");
    return printTranscript(playback);
  }
  const { watchFullScreen } = await import("./full-screen.ts");
  await watchFullScreen(playback);
}
