import { drystoneMarks } from "../../boards/drystone.ts";
import { seasonOf } from "../../games/drystone/modes.ts";
import { FIELDS } from "../../games/drystone/options.ts";
import { MOST_BUCKETS } from "../../games/drystone/site.ts";
import { STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView, Initial } from "../../games/drystone/types.ts";
import { clockTime, numeral } from "../../narration/figures.ts";
import { GRAINS, grainOf, plainWall, WOOD } from "../boards/wall.ts";
import type { GameUi, OptionField } from "../shell/game-ui.ts";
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

const named = (initial: Initial): string => `${STONES[initial].name} ${grainOf(initial).text}`;

function plainStatus(view: DrystoneView): string[] {
  const figures = `Score ${numeral(view.score)}   Lines ${numeral(view.lines)}   Time ${clockTime(view.frame)}   ${seasonOf(view.level)}, level ${view.level}`;
  if (!view.stone) return [figures];
  const landing = view.snug
    ? `snug at ${GRAINS.snugLanding.text}`
    : `over a gap at ${GRAINS.looseLanding.text}`;
  const barrow = view.barrow ? named(view.barrow) : "empty";
  const mending = view.mendable.length > 0 ? `, to fill ${GRAINS.mendable.text}` : "";
  return [
    `Stone: ${named(view.stone.type)}, landing ${landing}`,
    `Next: ${view.queue.map(named).join(", ")}   Barrow: ${barrow}${view.canSwap ? "" : " (used)"}`,
    `Run ${view.run}   Buckets ${view.buckets} of ${MOST_BUCKETS}${mending}`,
    figures,
  ];
}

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
    "^": grainOf("A").style,
    "%": grainOf("S").style,
    "#": grainOf("C").style,
    "(": grainOf("P").style,
    ")": grainOf("P").style,
  },
  optionFields: [
    numberField("level", "Level", FIELDS.level, (level) => `${level}, ${seasonOf(level)}`),
    numberField("rows", "Rows", FIELDS.rows),
    numberField("columns", "Columns", FIELDS.columns),
  ],
  settingsScene: (arcade, stack) => new SettingsScene(drystoneUi, arcade, stack),
  screen: (stage, now) => new DrystoneScreen(stage, now),
  plain: (view) => [...plainWall(drystoneMarks(view)), ...plainStatus(view)].join("\n"),
  moveHelp: "Moves: left, right, soft, cw, ccw, hard, swap, mortar, or wait:N for N frames.",
};
