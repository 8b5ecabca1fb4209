import { infoOf } from "../../games/catalogue.ts";
import { entryOf } from "../../games/entries.ts";
import type { Ending } from "../../match/ending.ts";
import type { Match } from "../../match/match.ts";
import { LONGEST_NAME } from "../../match/name.ts";
import { isForBoard, isRecord, modeOfResult } from "../../match/result.ts";
import { boardSentence, challengeSentence, recordSentence } from "../../narration/ranking.ts";
import { featHeadline } from "../../narration/stars.ts";
import { type Canvas, glyphsOf, widthOf } from "./canvas.ts";
import {
  HELP,
  type KeyHint,
  LADDER,
  LEADERBOARD,
  minor,
  NAME,
  NEW,
  REVIEW,
  WATCH,
} from "./footer.ts";
import type { Key } from "./input.ts";
import { bestOf, type Lobby } from "./lobby.ts";
import { GOLD, STRONG, TEXT, WARNING } from "./style.ts";
import { drawCaption } from "./text.ts";
import { starsPicture, type ToldVerdict, verdictOn } from "./verdict.ts";

/** In code units. It is far more than any name, so that one too long is refused, not cut short. */
const MOST_TYPED = 400;

const NAMING: readonly KeyHint[] = [
  { key: "Type", does: "your name" },
  { key: "Enter", does: "save", code: "Enter" },
  { key: "Esc", does: "skip", code: "Escape" },
];

const AGAIN: KeyHint = { key: "Enter", does: "play again", code: "Enter" };
const REMATCH: KeyHint = { key: "Enter", does: "rematch", code: "Enter" };
const PLAYERS: KeyHint = { key: "N", does: "players", code: "KeyN" };
const NEXT: KeyHint = { key: "Enter", does: "next", code: "Enter" };
const DAILY: KeyHint = { key: "Enter", does: "streak and share", code: "Enter" };

/** The line under a finished game: how it stands, and the box for the player's name. */
export class EndingLine {
  readonly #lobby: Lobby;
  readonly #ending: Ending;
  #verdict: ToldVerdict = { sentence: "", feat: null };

  constructor(lobby: Lobby, ending: Ending, match: Match) {
    this.#lobby = lobby;
    this.#ending = ending;
    lobby.stack.waitFor(
      verdictOn(match, ending.result).then((verdict) => {
        this.#verdict = verdict;
      }),
    );
  }

  hints(leave: KeyHint): readonly KeyHint[] {
    const { phase, offersName, result } = this.#ending;
    if (phase === "naming") return NAMING;
    const name = result.name === null ? NAME : minor({ ...NAME, does: "change name" });
    const lookBack = infoOf(result.game).hasCoach ? [WATCH, REVIEW] : [WATCH];
    const hasBoard = result.ranked && this.#lobby.arcade.environment.server;
    return [
      result.daily ? DAILY : result.puzzle ? NEXT : result.seating ? REMATCH : AGAIN,
      ...(offersName && (result.ranked || isRecord(result)) ? [name] : []),
      ...(hasBoard ? [LEADERBOARD, ...lookBack.map(minor)] : lookBack),
      result.puzzle ? LADDER : result.seating ? PLAYERS : NEW,
      HELP,
      leave,
    ];
  }

  draw(canvas: Canvas, y: number): void {
    const { result, draft } = this.#ending;
    const { feat } = this.#verdict;
    const headline = feat ? `${featHeadline(modeOfResult(result), feat).toUpperCase()}! ` : "";
    let top = y;
    if (draft === null) {
      const sentence = headline + (boardSentence(this.#ending) || this.#comparison());
      top = drawCaption(canvas, y, sentence, feat || result.ranked?.placing ? GOLD : TEXT).y;
    } else {
      const lead = isForBoard(result) ? "Join the leaderboard." : recordSentence(result);
      this.#drawBox(canvas, y, headline + lead, draft);
    }
    this.#drawVerdict(canvas, top - 1);
  }

  /** Returns whether it used the key, as it does every key while a name is being typed. */
  press({ code, text }: Key): boolean {
    const ending = this.#ending;
    const { draft, result } = ending;
    if (draft === null) {
      if (code === NAME.code) ending.askForName();
      else if (code === LEADERBOARD.code)
        this.#lobby.showLeaderboard(
          entryOf(result.game),
          modeOfResult(result),
          result.ranked?.placing,
        );
      else return false;
    } else if (code === "Enter") this.#lobby.stack.waitFor(ending.giveName());
    else if (code === "Escape") void ending.skipName();
    else if (code === "Backspace") ending.type(glyphsOf(draft).slice(0, -1).join(""));
    else this.paste(text);
    return true;
  }

  paste(text: string): void {
    const { draft } = this.#ending;
    if (draft !== null)
      this.#ending.type((draft + text.replace(/[\r\n]+$/, "")).slice(0, MOST_TYPED));
  }

  #drawVerdict(canvas: Canvas, y: number): void {
    const { stars, sentence, brief = sentence } = this.#verdict;
    if (!sentence) return;
    const picture = stars === undefined ? "" : `${starsPicture(stars)} `;
    // In a line that is too long, the next mark gives way.
    const line = [picture + sentence, picture + brief].find((text) => text.length <= canvas.width);
    drawCaption(canvas, y, line ?? brief, stars ? GOLD : TEXT);
  }

  #comparison(): string {
    const { result } = this.#ending;
    if (isRecord(result) && result.name !== null)
      return bestOf(this.#lobby.arcade, infoOf(result.game), modeOfResult(result), true);
    return `${challengeSentence(result)} ${recordSentence(result)}`.trim();
  }

  /** A name that is wider than its box shows its end, where the typing is. */
  #drawBox(canvas: Canvas, y: number, lead: string, draft: string): void {
    const { nameRefusal } = this.#ending;
    canvas.fill({ x: 0, y, width: canvas.width, height: 1 });
    const label = canvas.write(1, y, nameRefusal ?? lead, nameRefusal ? WARNING : GOLD);
    const box = canvas.write(label, y, "   Your name: [ ");
    const glyphs = [...glyphsOf(draft), "_"];
    while (widthOf(glyphs.join("")) > LONGEST_NAME + 1) glyphs.shift();
    canvas.write(box, y, glyphs.join(""), STRONG);
    canvas.write(box + LONGEST_NAME + 1, y, " ]");
  }
}
