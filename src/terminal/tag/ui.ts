import type { SquaresMarks } from "../../boards/marks.ts";
import { distance } from "../../boards/squares.ts";
import { tagPresenter } from "../../boards/tag.ts";
import { GOAL } from "../../games/tag/options.ts";
import type { TagView } from "../../games/tag/types.ts";
import type { Seating } from "../../match/result.ts";
import { tallyAfter } from "../../match/seating.ts";
import { playersOf } from "../../narration/players.ts";
import { lastWord } from "../../narration/rivals.ts";
import type { Board } from "../boards/board.ts";
import { PANELS, squaresBoard, topOf } from "../boards/squares.ts";
import { turnBasedUi } from "../boards/turn-screen.ts";
import type { Canvas } from "../shell/canvas.ts";
import type { GameUi, Stage } from "../shell/game-ui.ts";
import { FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";
import { wrap } from "../shell/text.ts";
import { ChooserScene, warningScene } from "./chooser-scene.ts";
import { FISH_ART } from "./fish.ts";

type Table = Pick<Stage<TagView>, "match" | "settings">;

const LANE = { x: 1, width: 18, height: 4 };

function presenterAt(table?: Table): ReturnType<typeof tagPresenter> {
  const warns = table && !table.match.isWatched && table.settings().warnsOfCross !== false;
  return tagPresenter(table?.match.seating, warns);
}

/** A lane for each player. That of the one to move is lit, and has an arrow. */
function drawRace(canvas: Canvas, { scores, toMove, winner }: TagView, seating?: Seating): void {
  const { x, width, height } = LANE;
  const tally = seating && tallyAfter(seating, winner);
  playersOf(seating).forEach(({ fish, name, seat }, place) => {
    const y = topOf(canvas) + place * height;
    const { text, style } = FISH_ART[fish];
    const isLit = seat === (toMove ?? winner);
    const title = `${isLit ? "> " : "  "}${name}`.padEnd(width - 6);
    const points = `${scores[seat]}/${GOAL} `.padStart(6);
    canvas.write(x, y, title + points, { ...style, isReverse: isLit });
    const swum = Math.round(Math.min(1, scores[seat] / GOAL) * (width - 1 - text.length));
    canvas.write(x, y + 1, `${"~".repeat(swum).padEnd(width - 1, ".")}|`, FAINT);
    canvas.write(x + swum, y + 1, text, style);
    if (tally?.some((wins) => wins > 0)) canvas.write(x + 2, y + 2, `${tally[place]} won`, FAINT);
  });
}

/** The squares board, with the race in place of a score. */
function boardAt({ match }: Table): Board<SquaresMarks> {
  return {
    ...squaresBoard,
    /** The open square nearest to the last move, or to the middle. */
    placeCursor: ({ targets }, previous = "d4") => {
      const from = match.view.last ?? previous;
      return targets.toSorted((a, b) => distance(a, from) - distance(b, from))[0] ?? from;
    },
    draw(canvas, frame): void {
      const { view, seating } = match;
      squaresBoard.draw(canvas, { ...frame, hasNoScore: true });
      drawRace(canvas, view, seating);
      if (!frame.result) return;
      const { right: x, width } = PANELS;
      const y = topOf(canvas);
      const word = seating && lastWord(seating, view.winner);
      canvas.fill({ x, y, width: canvas.width - x, height: 17 });
      canvas.write(x, y, "GAME OVER", GOLD);
      canvas.write(x, y + 2, `${frame.result.verdict}!`, STRONG);
      if (word) canvas.art(x, y + 4, wrap(`"${word}"`, width), TEXT);
    },
  };
}

export const tagUi: GameUi<TagView> = {
  ...squaresBoard.defaults,
  art: [
    "  ~~~~><(o)......|",
    "  ~~~~~~~>=|:>...|",
    "",
    "  ,-. ,-. ,-.  :",
    "  `-' `-' `-'  :",
    "              ) (",
    "             (   )  ",
  ],
  moveHelp: `${squaresBoard.defaults.moveHelp} Each move must touch the last.`,
  newGameScene: (lobby, entry, request) => new ChooserScene(lobby, entry, request),
  settingsScene: warningScene,
  screen: (stage, now) =>
    turnBasedUi<TagView, SquaresMarks>({
      // The warning can be turned off in the middle of a game.
      presenter: { present: (view, selection) => presenterAt(stage).present(view, selection) },
      board: boardAt(stage),
    }).screen(stage, now),
  plain(view, table): string {
    const { marks, spoken } = presenterAt(table).present({ ...view, events: [] }, []);
    const status = [spoken?.news, spoken?.prompt].filter(Boolean).join(" ");
    return squaresBoard.plain(marks, [status]).join("\n");
  },
};
