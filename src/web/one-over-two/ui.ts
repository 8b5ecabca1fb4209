import { closePresenter } from "../../boards/one-over-two.ts";
import type { WallMarks } from "../../boards/wall.ts";
import type { OneOverTwoView } from "../../games/one-over-two/types.ts";
import { aimedWallScreen } from "../boards/aimed-wall.tsx";
import { turnBased } from "../boards/turn-based.tsx";
import type { GameUi } from "../shell/game-ui.ts";
import { onDemand } from "../shell/on-demand.tsx";
import "./screen.css";

export const ui: GameUi<OneOverTwoView> = {
  ...turnBased<OneOverTwoView, WallMarks>({
    ...aimedWallScreen,
    presenter: closePresenter,
    screenClass: `${aimedWallScreen.screenClass} tall-wall`,
  }),
  StepPicture: onDemand(async () => (await import("./pictures.tsx")).StepPicture),
};
