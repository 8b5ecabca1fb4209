import { verify as playAgain } from "../match/verify.ts";
import { readReplay } from "./read-replay.ts";

/** `gridcade verify`: prints the score that a replay's moves earn. */
export async function verify(source: string): Promise<void> {
  const { score } = await playAgain(await readReplay(source));
  process.stdout.write(`${score}\n`);
}
