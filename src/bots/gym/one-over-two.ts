import { type OneOverTwoState, TOSS, TOSSES } from "../../games/one-over-two/rules.ts";
import { COLUMNS, hasJoint, ROWS } from "../../games/one-over-two/skyline.ts";
import type { OneOverTwoView } from "../../games/one-over-two/types.ts";
import { type Encoding, type Layout, repeated } from "./encoding.ts";
import { dropNames, oneHot } from "./wall.ts";

function flagsOf(view: OneOverTwoView): number[] {
  const isShared = view.heights.slice(1).map((height, x) => height > 0 && !hasJoint(view, x, 2));
  return [...isShared.map(Number), ...oneHot([view.stone, ...view.queue])];
}

/** The wall has no gaps, so its heights and the joints in its top are all that a move depends on. */
export const oneOverTwoEncoding: Encoding<OneOverTwoState, OneOverTwoView> = {
  layout(view): Layout {
    const high = [...repeated(ROWS, COLUMNS), ...repeated(1, flagsOf(view).length), TOSSES];
    return { shape: [high.length], high, actions: [...dropNames(COLUMNS), TOSS] };
  },
  observe(view, numbers): void {
    numbers.set([...view.heights, ...flagsOf(view), view.tosses]);
  },
};
