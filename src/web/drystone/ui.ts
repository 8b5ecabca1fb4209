import { spoilsHint } from "../../boards/drystone.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Screen } from "./screen.tsx";

export const ui: GameUi<DrystoneView> = {
  className: "drystone",
  Screen,
  StepPicture: onDemand(async () => (await import("./pictures.tsx")).StepPicture),
  Position: onDemand(async () => (await import("./pictures.tsx")).Position),
  OptionFields: onDemand(async () => (await import("./fields/option-fields.tsx")).OptionFields),
  SettingsFields: onDemand(
    async () => (await import("./fields/settings-fields.tsx")).SettingsFields,
  ),
  // A swap brings another stone, which suits only a hint that asked for it.
  spoilsHint,
};
