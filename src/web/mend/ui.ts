import { mendPresenter } from "../../boards/mend.ts";
import type { WallMarks } from "../../boards/wall.ts";
import type { MendView } from "../../games/mend/types.ts";
import { aimedWallScreen } from "../boards/aimed-wall.tsx";
import { turnBased } from "../boards/turn-based.tsx";
import type { GameUi } from "../shell/game-ui.ts";
import { onDemand } from "../shell/on-demand.tsx";

export const ui: GameUi<MendView> = {
  ...turnBased<MendView, WallMarks>({ ...aimedWallScreen, presenter: mendPresenter }),
  StepPicture: onDemand(async () => (await import("./pictures.tsx")).StepPicture),
  loadEditor: async () => (await import("./editor.tsx")).editor,
};
