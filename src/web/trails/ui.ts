import { trailsPresenter } from "../../boards/trails.ts";
import type { TrailsView } from "../../games/trails/types.ts";
import { ON_SQUARES } from "../boards/squares/board.tsx";
import { turnBased } from "../boards/turn-based.tsx";
import type { GameUi } from "../shell/game-ui.ts";
import { BubblesLeft, StepPicture } from "./scenery.tsx";

export const ui: GameUi<TrailsView> = {
  ...turnBased({ ...ON_SQUARES, presenter: trailsPresenter, Figures: BubblesLeft }),
  StepPicture,
  loadEditor: async () => (await import("./editor.tsx")).editor,
};
