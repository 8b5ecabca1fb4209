import { trailsPresenter } from "../../boards/trails.ts";
import type { TrailsView } from "../../games/trails/types.ts";
import { ideaOf } from "../../narration/trails-ideas.ts";
import { squaresBoard } from "../boards/squares.ts";
import { turnBasedUi } from "../boards/turn-screen.ts";
import type { GameUi } from "../shell/game-ui.ts";

export const trailsUi: GameUi<TrailsView> = turnBasedUi({
  presenter: trailsPresenter,
  board: squaresBoard,
  moveHelp: `${squaresBoard.defaults.moveHelp} Each move must touch the last.`,
  plainStatus({ left, trail, step }): string[] {
    if (trail.length > 0) return [`To place ${left}   Trail ${trail.join(" ")}`];
    const idea = ideaOf(step);
    return [`To place ${left}`, ...(idea ? [idea] : [])];
  },
});
