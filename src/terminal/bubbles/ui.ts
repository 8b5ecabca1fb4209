import { bubblesPresenter } from "../../boards/bubbles.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { FISH, squaresBoard } from "../boards/squares.ts";
import { turnBasedUi } from "../boards/turn-screen.ts";
import type { Canvas } from "../shell/canvas.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { FAINT } from "../shell/style.ts";
import { LessonScene } from "./lesson-scene.ts";

/** The fish beside the multiplier swells with it. */
function drawScenery(canvas: Canvas, { multiplier, blockerFirst, over }: BubblesView): void {
  const belly = "(".repeat(Math.min(multiplier - 1, 9));
  if (!over) canvas.write(7, 7, multiplier === 1 ? "><>" : `><${belly}'>`, FISH);
  if (blockerFirst) canvas.flushRight(0, "Blocker lands first", FAINT);
}

export const bubblesUi: GameUi<BubblesView> = turnBasedUi({
  presenter: bubblesPresenter,
  board: squaresBoard,
  drawScenery,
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
});
