import type { BubblesView } from "../../games/bubbles/types.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { LESSON_HREF } from "./newcomer.ts";
import { OptionFields } from "./option-fields.tsx";
import { Position } from "./position.tsx";
import { Screen } from "./screen.tsx";
import { StepPicture } from "./step-picture.tsx";

export const ui: GameUi<BubblesView> = {
  className: "bubbles",
  Screen,
  StepPicture,
  lessonHref: LESSON_HREF,
  Position,
  OptionFields,
};
