import type { BubblesView } from "../../games/bubbles/types.ts";
import type { Face } from "../shell/face.ts";
import { LESSON_HREF } from "./newcomer.ts";
import { OptionFields } from "./option-fields.tsx";
import { Position } from "./position.tsx";
import { Screen } from "./screen.tsx";
import { StepPicture } from "./step-picture.tsx";

export const face: Face<BubblesView> = {
  className: "bubbles",
  Screen,
  StepPicture,
  lessonHref: LESSON_HREF,
  Position,
  OptionFields,
};
