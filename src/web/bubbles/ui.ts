import type { BubblesView } from "../../games/bubbles/types.ts";
import { turnBased } from "../boards/turn-based.tsx";
import type { GameUi } from "../shell/game-ui.ts";
import { LESSON_HREF } from "./newcomer.ts";
import { bubblesScreen, OptionFields, StepPicture } from "./scenery.tsx";

export const ui: GameUi<BubblesView> = {
  ...turnBased(bubblesScreen),
  StepPicture,
  lessonHref: LESSON_HREF,
  OptionFields,
};
