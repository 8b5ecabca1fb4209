import { ValueError } from "../../engine/errors.ts";
import type { Match } from "../../match/match.ts";
import { LONGEST_NAME } from "../../match/name.ts";
import type { Standing } from "../../match/standing.ts";
import { recordHeadline, standingSentence } from "../../narration/standing.ts";
import { type Canvas, glyphsOf, widthOf } from "./canvas.ts";
import { drawCaption } from "./caption.ts";
import type { KeyHint } from "./face.ts";
import { MENU, NEW, REVIEW, RULES, WATCH } from "./footer.ts";
import type { Key } from "./input.ts";
import { bestOf, type Lobby } from "./lobby.ts";
import { GOLD, STRONG, TEXT, WARNING } from "./style.ts";

/** In code units. It is far more than any name, so that one too long is refused, not cut short. */
const MOST_TYPED = 400;

const SIGNING: readonly KeyHint[] = [
  { key: "Type", does: "your name" },
  { key: "Enter", does: "save", code: "Enter" },
  { key: "Esc", does: "skip", code: "Escape" },
];

const AGAIN: KeyHint = { key: "Enter", does: "play again", code: "Enter" };
const DAILY: KeyHint = { key: "Enter", does: "streak and share", code: "Enter" };

/** The line under a finished game: how it stands, and the question for a record holder's name. */
export class Ending {
  readonly #lobby: Lobby;
  readonly #match: Match;
  readonly #standing: Standing;
  #isSigning: boolean;
  #typed: string;
  #refusal: string | null = null;

  constructor(lobby: Lobby, match: Match, standing: Standing) {
    this.#lobby = lobby;
    this.#match = match;
    this.#standing = standing;
    this.#isSigning = standing.asksForName;
    this.#typed = lobby.arcade.settings.name ?? "";
  }

  hints(): readonly KeyHint[] {
    if (this.#isSigning) return SIGNING;
    return [this.#match.daily ? DAILY : AGAIN, WATCH, REVIEW, NEW, RULES, MENU];
  }

  draw(canvas: Canvas, y: number): void {
    const sentence = this.#isSigning ? "" : this.#sentence();
    drawCaption(canvas, y, sentence, this.#standing.isRecord ? GOLD : TEXT);
    if (this.#isSigning) this.#drawQuestion(canvas, y);
  }

  /** Returns whether it used the key, as it does every key while a name is being typed. */
  press({ code, text }: Key): boolean {
    if (!this.#isSigning) return false;
    if (code === "Enter") this.#lobby.stack.waitFor(this.#sign());
    else if (code === "Escape") this.#isSigning = false;
    else if (code === "Backspace") this.#edit(glyphsOf(this.#typed).slice(0, -1).join(""));
    else this.#edit(this.#typed + text);
    return true;
  }

  paste(text: string): void {
    const line = text.replace(/[\r\n]+$/, "");
    if (this.#isSigning) this.#edit(this.#typed + line);
  }

  #edit(typed: string): void {
    this.#typed = typed.slice(0, MOST_TYPED);
    this.#refusal = null;
  }

  async #sign(): Promise<void> {
    try {
      await this.#lobby.arcade.sign(this.#match, this.#typed);
      this.#isSigning = false;
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      this.#refusal = error.message;
    }
  }

  #sentence(): string {
    const { entry, mode } = this.#match;
    const { arcade } = this.#lobby;
    const sentence = standingSentence(mode, this.#standing);
    if (!this.#standing.isRecord) return sentence;
    const isSigned = !this.#isSigning && arcade.records.highScore(entry.game.id, mode.id)?.name;
    const more = isSigned ? bestOf(arcade, entry, mode, true) : sentence;
    return `${recordHeadline(mode).toUpperCase()}! ${more}`;
  }

  /** A name that is wider than its field shows its end, where the typing is. */
  #drawQuestion(canvas: Canvas, y: number): void {
    const lead = this.#refusal ?? this.#sentence();
    const label = canvas.write(1, y, lead, this.#refusal ? WARNING : GOLD);
    const field = canvas.write(label, y, "   Your name: [ ");
    const glyphs = [...glyphsOf(this.#typed), "_"];
    while (widthOf(glyphs.join("")) > LONGEST_NAME + 1) glyphs.shift();
    canvas.write(field, y, glyphs.join(""), STRONG);
    canvas.write(field + LONGEST_NAME + 1, y, " ]");
  }
}
