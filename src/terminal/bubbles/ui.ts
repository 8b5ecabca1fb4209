import type { BubblesView } from "../../games/bubbles/types.ts";
import { numeral } from "../../narration/figures.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { CARD, CARD_INKS, SEA } from "./art.ts";
import { LessonScene } from "./lesson-scene.ts";
import { BubblesScreen } from "./screen.ts";

function plain({ board, score, multiplier, turn, nextBlocker, over }: BubblesView): string {
  const figures = [`Score ${numeral(score)}`, `Multiplier x${multiplier}`, `Moves ${turn}`];
  if (nextBlocker && !over) figures.push(`Next blocker ${nextBlocker}`);
  return [
    "  a b c d e f g h",
    ...board.map((row, index) => [index + 1, ...row].join(" ")),
    figures.join("   "),
  ].join("\n");
}

export const bubblesUi: GameUi<BubblesView> = {
  colour: "#6ff2ff",
  ground: SEA,
  art: CARD,
  inks: CARD_INKS,
  optionFields: [
    {
      name: "blockerFirst",
      label: "Blocker lands first",
      choices: [
        { label: "no", value: false },
        { label: "yes", value: true },
      ],
    },
  ],
  lessonScene: (arcade, stack, onDone) => new LessonScene(bubblesUi, arcade, stack, onDone),
  screen: (stage) => new BubblesScreen(stage),
  plain,
  moveHelp: 'Type an empty square, such as d4. "." is empty, "o" a bubble and "#" a blocker.',
};
