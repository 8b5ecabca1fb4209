import type { WriteStream } from "node:tty";
import { numeral } from "../narration/figures.ts";

const WIDEST_BAR = 30;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Shows a bar, if the stream is a terminal. Returns the function that takes it away. */
export function showProgress(stream: WriteStream, total: number, done: () => number): () => void {
  if (!stream.isTTY || process.env.TERM === "dumb") return () => {};
  function draw(): void {
    const count = ` ${numeral(done())} of ${numeral(total)}`;
    const width = Math.max(0, Math.min(WIDEST_BAR, stream.columns - count.length - 1));
    const bar = "█".repeat(Math.floor((width * done()) / total)).padEnd(width, "░");
    stream.write(CLEAR_LINE + bar + count);
  }
  draw();
  const timer = setInterval(draw, REDRAW_MILLISECONDS);
  return () => {
    clearInterval(timer);
    stream.write(CLEAR_LINE);
  };
}
