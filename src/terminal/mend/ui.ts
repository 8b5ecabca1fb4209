import { mendPresenter } from "../../boards/mend.ts";
import type { MendView } from "../../games/mend/types.ts";
import { IDEAS } from "../../narration/mend.ts";
import { aimedWallBoard } from "../boards/aimed-wall.ts";
import { turnBasedUi } from "../boards/turn-screen.ts";
import type { GameUi } from "../shell/game-ui.ts";

export const mendUi: GameUi<MendView> = turnBasedUi({
  presenter: mendPresenter,
  board: aimedWallBoard,
  plainStatus({ step = 0, laid }): string[] {
    const idea = IDEAS[step];
    return idea && laid.length === 0 ? [idea] : [];
  },
});
