import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Face } from "../shell/face.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Screen } from "./screen.tsx";

export const face: Face<DrystoneView> = {
  className: "drystone",
  Screen,
  StepPicture: onDemand(async () => (await import("./step-picture.tsx")).StepPicture),
  Position: onDemand(async () => (await import("./position.tsx")).Position),
  OptionFields: onDemand(async () => (await import("./fields/option-fields.tsx")).OptionFields),
  SettingsFields: onDemand(
    async () => (await import("./fields/settings-fields.tsx")).SettingsFields,
  ),
  // A swap brings another stone, which suits only a hint that asked for it.
  spoilsHint: (before, after, hint) =>
    before.canSwap !== after.canSwap && !hint?.move.includes("swap"),
};
