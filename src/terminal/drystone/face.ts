import { seasonOf, TOP_LEVEL } from "../../games/drystone/modes.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Face } from "../shell/face.ts";
import { stoneGrain, WOOD } from "./grains.ts";
import { plainWall } from "./plain.ts";
import { DrystoneScreen } from "./screen.ts";

const levels = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

export const drystoneFace: Face<DrystoneView> = {
  colour: "#a4e878",
  ground: "#15272b",
  art: [
    "        ^^^^^^      ",
    "||      ^^  ^^    ||",
    "||                ||",
    "||                ||",
    "||%%%%%%      ##  ||",
    "||%%%%%%()()  ####||",
    '""""""""""""""""""""',
  ],
  inks: {
    "|": WOOD,
    "^": stoneGrain("A").style,
    "%": stoneGrain("S").style,
    "#": stoneGrain("C").style,
    "(": stoneGrain("P").style,
    ")": stoneGrain("P").style,
  },
  optionFields: [
    {
      name: "level",
      label: "Start in",
      choices: levels
        .filter((level) => level === 1 || seasonOf(level) !== seasonOf(level - 1))
        .map((level) => ({ label: seasonOf(level), value: level })),
    },
  ],
  screen: (stage, now) => new DrystoneScreen(stage, now),
  plain: plainWall,
  moveHelp: "Moves: left, right, soft, cw, ccw, hard, swap, mortar, or wait:N for N frames.",
};
