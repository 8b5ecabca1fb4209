import { ROUNDS, roundsOf } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Canvas } from "../shell/canvas.ts";
import { FAINT, GOLD, STRONG, WARNING } from "../shell/style.ts";
import { COLOURS } from "./colours.ts";

const MARKS = { caught: "*", robbed: "X", now: "?", unplayed: "." } as const;
const INKS = { "*": COLOURS.safe, X: WARNING, "?": GOLD };

/** After a robbery the view is already in the next round, which an outcome must not run ahead to. */
export function drawHeader(canvas: Canvas, view: TinselmothView, showsOutcome: boolean): void {
  const round = showsOutcome ? view.catches + view.escapes.length : view.round;
  const marks = roundsOf(view).map((how, index) => MARKS[index < round ? how : "unplayed"]);
  canvas.write(44, 0, `Round ${round} of ${ROUNDS}`);
  canvas.art(58, 0, [marks.join(" ")], FAINT, INKS);
  canvas.flushRight(0, `Score ${view.score}`, STRONG);
}
