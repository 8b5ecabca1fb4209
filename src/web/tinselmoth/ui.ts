import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { turnBased } from "../boards/turn-based.tsx";
import type { GameUi } from "../shell/game-ui.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { tinselmothScreen } from "./scenery.tsx";

export const ui: GameUi<TinselmothView> = {
  ...turnBased(tinselmothScreen),
  StepPicture: onDemand(async () => (await import("./step-picture.tsx")).StepPicture),
  ModeMenu: onDemand(async () => (await import("./mode-menu.tsx")).ModeMenu),
};
