import type { BubblesView } from "../../games/bubbles/types.ts";
import { turnBased } from "../boards/turn-based.tsx";
import type { GameUi, OptionFieldsProps } from "../shell/game-ui.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { LESSON_HREF } from "./newcomer.ts";
import { bubblesScreen, StepPicture } from "./scenery.tsx";

export const ui: GameUi<BubblesView> = {
  ...turnBased(bubblesScreen),
  StepPicture,
  lessonHref: LESSON_HREF,
  OptionFields: onDemand<OptionFieldsProps>(
    async () => (await import("./option-fields.tsx")).OptionFields,
  ),
};
