import type { Playback } from "../../match/playback.ts";
import { numeral } from "../../narration/figures.ts";
import type { Canvas } from "../shell/canvas.ts";
import { FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";

function statusOf({ isPlaying, turn, turns }: Playback): string {
  if (isPlaying) return "Playing";
  return turn === turns ? "The end" : "Paused";
}

/** One row that tells where a playback is and how fast it goes. A click on the bar seeks. */
export function drawSeekBar(canvas: Canvas, y: number, playback: Playback): void {
  const { turn, turns, speed } = playback;
  const all = numeral(turns);
  const count = `Turn ${numeral(turn).padStart(all.length)} of ${all}`;
  const countX = canvas.width - 1 - count.length;
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 });
  const afterStatus = canvas.write(1, y, statusOf(playback).padEnd(8), STRONG);
  const left = canvas.write(afterStatus, y, `x${speed}`.padEnd(5), TEXT) + 1;
  const last = countX - left - 4;
  const done = turns === 0 ? last : Math.round((turn / turns) * last);
  const bar = `[${"=".repeat(done)}O${"-".repeat(last - done)}]`;
  canvas.art(left - 1, y, [bar], FAINT, { "=": GOLD, O: STRONG });
  canvas.write(countX, y, count, TEXT);
  for (let step = 0; step <= last; step++) {
    const click = (): void => playback.seek((step / last) * turns);
    canvas.target({ x: left + step, y, width: 1, height: 1 }, { click });
  }
}
