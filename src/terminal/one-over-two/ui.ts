import { wholeWallPresenter } from "../../boards/one-over-two.ts";
import type { OneOverTwoView } from "../../games/one-over-two/types.ts";
import { numeral } from "../../narration/figures.ts";
import { aimedWallBoard } from "../boards/aimed-wall.ts";
import { turnBasedUi } from "../boards/turn-screen.ts";
import type { GameUi } from "../shell/game-ui.ts";

export const oneOverTwoUi: GameUi<OneOverTwoView> = turnBasedUi({
  presenter: wholeWallPresenter,
  board: aimedWallBoard,
  moveHelp: `${aimedWallBoard.defaults.moveHelp} "toss" throws the stone away.`,
  plainStatus(view): string[] {
    const { score, lines, tosses } = view;
    const { headline } = wholeWallPresenter.present(view, []);
    const figures = `Score ${numeral(score)}   Rows sunk ${numeral(lines)}   Tosses ${tosses}`;
    return headline ? [figures, headline] : [figures];
  },
});
