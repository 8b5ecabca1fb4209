import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Face } from "../shell/face.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { OptionFields } from "./fields/option-fields.tsx";
import { SettingsFields } from "./fields/settings-fields.tsx";
import { Screen } from "./screen.tsx";
import { StepPicture } from "./step-picture.tsx";

export const face: Face<DrystoneView> = {
  className: "drystone",
  Screen,
  StepPicture,
  Position: onDemand(async () => (await import("./position.tsx")).Position),
  OptionFields,
  SettingsFields,
  // A swap brings another stone, which suits only a hint that asked for it.
  spoilsHint: (before, after, hint) =>
    before.canSwap !== after.canSwap && !hint?.move.includes("swap"),
};
