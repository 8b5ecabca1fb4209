import * as v from "valibot";
import { noSuch } from "../../engine/errors.ts";
import { takes, wholeNumberOption } from "../../engine/options.ts";
import type { Entry } from "../entry.ts";
import { tag } from "./game.ts";
import { tagInfo } from "./info.ts";
import { OPTIONS } from "./options.ts";
import { RIVALS } from "./rivals.ts";
import type { TagState } from "./rules.ts";
import type { TagView } from "./types.ts";

const OPPONENTS = ["friend", ...RIVALS];
const WINS = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const tagEntry: Entry<TagState, TagView> = {
  ...tagInfo,
  game: tag,
  options: OPTIONS,
  seatOptions: {
    rival: v.picklist(OPPONENTS, ({ input }) => noSuch("rival", input, OPPONENTS)),
    seat: wholeNumberOption("seat", 0, 1),
    tally: v.custom(
      (value) => v.is(v.strictTuple([WINS, WINS]), value),
      takes("tally", "a pair of whole numbers, such as [2,1]"),
    ),
  },
};
