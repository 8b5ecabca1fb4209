import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Position } from "./position.tsx";
import { Screen } from "./screen.tsx";
import "./styles/screen.css";
import "./styles/forced-colours.css";

export const ui: GameUi<TinselmothView> = {
  className: "tinselmoth night",
  Screen,
  StepPicture: onDemand(async () => (await import("./step-picture.tsx")).StepPicture),
  // Fetched apart, it would split the stage from the screen, which costs more than it weighs.
  Position,
  ModeMenu: onDemand(async () => (await import("./mode-menu.tsx")).ModeMenu),
};
