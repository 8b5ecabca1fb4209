import { setTimeout as sleep } from "node:timers/promises";
import type { WriteStream } from "node:tty";
import type { GameView } from "../engine/game.ts";
import { itemAt } from "../engine/item-at.ts";
import { entryOf } from "../games/entries.ts";
import { numeral } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { narratorOf } from "../narration/narrators.ts";
import { Seat } from "./seat.ts";
import type { Standings } from "./standings.ts";

/** Plays the first heat in sight. Positions scroll by, so the bot's own output stays among them. */
export async function watch(
  standings: Standings,
  draw: (view: GameView) => string,
  stream: WriteStream,
  signal: AbortSignal,
): Promise<void> {
  const { contest } = standings;
  const entry = entryOf(contest.game);
  const seat = new Seat(contest, itemAt(contest.entrants, 0), async (view, turns, answer) => {
    const move = answer === undefined ? "" : `Turn ${numeral(turns - 1)}: ${answer}. `;
    stream.write(`${`${move}${told(narratorOf(entry), view)}`.trim()}\n\n${draw(view)}\n\n`);
    await sleep(stream.isTTY ? entry.turnPace : 0);
  });
  signal.addEventListener("abort", () => seat.close());
  try {
    const played = await seat.play(0);
    if (!signal.aborted) standings.count([played]);
  } finally {
    await seat.close();
  }
}
