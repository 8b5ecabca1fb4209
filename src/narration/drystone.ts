import { FRAMES_A_SECOND } from "../games/drystone/info.ts";
import { MODES, seasonOf } from "../games/drystone/modes.ts";
import { STONES } from "../games/drystone/stones.ts";
import type { DrystoneEvent, DrystoneView } from "../games/drystone/types.ts";
import { clockTime, counted, exactTime, numeral } from "./figures.ts";
import type { Fact, Narrator } from "./narrator.ts";

function verdict({ ending, mode }: DrystoneView): string {
  const { goalLines } = MODES[mode];
  if (ending === "overflow") return "The wall has outgrown its posts";
  if (ending === "goal")
    return goalLines ? `All ${goalLines} lines are laid!` : "The ruin is cleared!";
  if (ending === "time") return "Dusk falls on a day's work";
  // The player stopped it, or else it filled its replay.
  return MODES[mode].stonesWait
    ? "You put down your tools"
    : "This game is as long as a replay can be";
}

function sentence(event: DrystoneEvent, view: DrystoneView): string {
  switch (event.type) {
    case "set":
      return `${STONES[event.stone].name} set ${event.snug ? "snug" : "over a gap"}: ${counted(event.points, "point")}.`;
    case "clear":
      return `${counted(event.rows.length, "row sinks", "rows sink")}.`;
    case "mortar":
      return `Mortar fills ${counted(event.cells.length, "gap")}.`;
    case "level":
      return `${seasonOf(event.level)}, level ${event.level}.`;
    case "over":
      return verdict(view).replace(/(?<!!)$/, ".");
  }
}

function facts(view: DrystoneView): Fact[] {
  const pace = view.frame === 0 ? 0 : (view.stones * FRAMES_A_SECOND) / view.frame;
  const snugShare = view.stones === 0 ? 0 : Math.round((100 * view.snugStones) / view.stones);
  return [
    { label: "Time", value: (view.ending === "goal" ? exactTime : clockTime)(view.frame) },
    { label: "Lines", value: numeral(view.lines) },
    { label: "Level", value: String(view.level) },
    { label: "Stones a second", value: pace.toFixed(2) },
    { label: "Snug", value: `${snugShare}%` },
    { label: "Longest run", value: numeral(view.longestRun) },
  ];
}

export const drystoneNarrator: Narrator<DrystoneView> = {
  tagline: "Build a snug wall.",
  steps: [
    {
      title: "Fill a row",
      text: "Move and turn each stone as it falls. A complete row sinks away. Keep the wall under the string.",
    },
    {
      title: "Keep it snug",
      text: "A stone with no gap under it is snug. Each snug stone in a row scores more, up to the tenth.",
    },
    {
      title: "Barrow and mortar",
      text: "Put an awkward stone in the barrow for later. Ten snug stones in a row earn mortar, which fills gaps.",
    },
  ],
  sentence,
  verdict,
  facts,
};
