import type { Fault } from "../games/drystone/drops.ts";
import { STONES } from "../games/drystone/stones.ts";
import { faultOf, numberOf, TOSS } from "../games/one-over-two/rules.ts";
import { COLUMNS, places, ROWS } from "../games/one-over-two/skyline.ts";
import type { NumberedStone, OneOverTwoView } from "../games/one-over-two/types.ts";
import { numeral } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { oneOverTwoNarrator as narrator } from "../narration/one-over-two.ts";
import { type Aiming, aimingPresenter } from "./aiming.ts";
import type { Presentation, Presenter } from "./presenter.ts";
import { HEADROOM, type WallMarks, type WallStone } from "./wall.ts";

function drawn({ stone, number, cells }: NumberedStone): WallStone {
  return { type: stone, seed: number, cells };
}

/** The browser draws a low wall larger, with room above it for a stone on end. */
const CLOSE_ROWS = [9, 12];

function marksOf({ heights, laid, events }: OneOverTwoView, isClose: boolean): WallMarks {
  const last = events.find((event) => event.type === "lay");
  const sunk = events.find((event) => event.type === "clear")?.rows ?? [];
  const needed = Math.max(...heights) + HEADROOM;
  const rows = (isClose && CLOSE_ROWS.find((each) => each >= needed)) || ROWS;
  return {
    kind: "wall",
    rows,
    top: rows < ROWS ? ROWS : undefined,
    columns: COLUMNS,
    stones: laid.map(drawn),
    lastMove: last && { laid: drawn(last), points: 0, sunk },
  };
}

function aimingOf(view: OneOverTwoView): Aiming {
  const stone = view.stone ?? view.events.find((event) => event.type === "over")?.stone;
  return {
    heights: view.heights,
    stones: stone ? [stone, ...view.queue] : [],
    seed: numberOf(view),
    places: view.stone ? places(view, view.stone) : [],
    faultOf: (drop) => faultOf(view, drop),
  };
}

type Words = Pick<Presentation, "headline" | "news" | "prompt">;

function wordsOf(view: OneOverTwoView, fault?: Fault): Words {
  const { stone, tosses, over } = view;
  if (stone && !over && places(view, stone).length === 0) {
    const headline = `The ${STONES[stone].name} has no place, so toss it.`;
    if (fault) return { news: fault.sentence, prompt: "No place: toss it." };
    return {
      headline,
      prompt: tosses === 1 ? "This is your last toss." : `You have ${tosses} tosses.`,
    };
  }
  if (fault) return { news: fault.sentence };
  return { news: numberOf(view) === 1 ? narrator.tagline : told(narrator, view) };
}

function presenterOf(isClose: boolean): Presenter<OneOverTwoView, WallMarks> {
  function present(view: OneOverTwoView, fault?: Fault): Omit<Presentation<WallMarks>, "targets"> {
    const { tosses, lines, over } = view;
    const toss = { target: TOSS, label: "Toss", badge: `×${tosses}`, key: "T" };
    const description = `Toss, ${tosses} left`;
    return {
      marks: marksOf(view, isClose),
      figures: [{ label: "Rows sunk", value: numeral(lines) }],
      buttons: over ? [] : [{ ...toss, description, isDisabled: tosses === 0 }],
      ...wordsOf(view, fault),
    };
  }
  return aimingPresenter({ aimingOf, present });
}

export const wholeWallPresenter = presenterOf(false);
export const closePresenter = presenterOf(true);
