import { seasonOf, TOP_LEVEL } from "../../games/drystone/modes.ts";
import { COLUMNS, ROWS } from "../../games/drystone/options.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { GameUi, OptionField } from "../shell/game-ui.ts";
import { stoneGrain, WOOD } from "./grains.ts";
import { plainWall } from "./plain.ts";
import { DrystoneScreen } from "./screen.ts";
import { SettingsScene } from "./settings-scene.ts";

function numberField(
  name: string,
  label: string,
  { least, usual, most }: Readonly<Record<"least" | "usual" | "most", number>>,
  labelOf: (value: number) => string = String,
): OptionField {
  const values = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return { name, label, usual, choices: values.map((value) => ({ label: labelOf(value), value })) };
}

const LEVELS = { least: 1, usual: 1, most: TOP_LEVEL };

export const drystoneUi: GameUi<DrystoneView> = {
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
    numberField("level", "Level", LEVELS, (level) => `${level}, ${seasonOf(level)}`),
    numberField("rows", "Rows", ROWS),
    numberField("columns", "Columns", COLUMNS),
  ],
  settingsScene: (arcade, stack) => new SettingsScene(drystoneUi, arcade, stack),
  screen: (stage, now) => new DrystoneScreen(stage, now),
  plain: plainWall,
  moveHelp: "Moves: left, right, soft, cw, ccw, hard, swap, mortar, or wait:N for N frames.",
};
