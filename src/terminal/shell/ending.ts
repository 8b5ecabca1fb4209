import { ValueError } from "../../engine/errors.ts";
import type { Match } from "../../match/match.ts";
import { checkName } from "../../match/name.ts";
import type { Standing } from "../../match/standing.ts";
import { recordHeadline, standingSentence } from "../../narration/standing.ts";
import type { Canvas } from "./canvas.ts";
import { Entering } from "./entering.ts";
import { HELP, type KeyHint, LEADERBOARD, MENU, minor, NEW, REVIEW, WATCH } from "./footer.ts";
import type { Key } from "./input.ts";
import { bestOf, type Lobby } from "./lobby.ts";
import { NameField } from "./name-field.ts";
import { GOLD, TEXT } from "./style.ts";
import { drawCaption } from "./text.ts";

const SIGNING: readonly KeyHint[] = [
  { key: "Type", does: "your name" },
  { key: "Enter", does: "save", code: "Enter" },
  { key: "Esc", does: "skip", code: "Escape" },
];

const AGAIN: KeyHint = { key: "Enter", does: "play again", code: "Enter" };
const DAILY: KeyHint = { key: "Enter", does: "streak and share", code: "Enter" };
const JOIN: KeyHint = { key: "J", does: "join after all", code: "KeyJ" };
const RETRY: KeyHint = { ...JOIN, does: "try again" };

/** The line under a finished game: how it stands, and the one question for the player's name. */
export class Ending {
  readonly #lobby: Lobby;
  readonly #match: Match;
  readonly #standing: Standing;
  readonly #field: NameField;
  readonly #entering: Entering | null;
  #isSigningRecord: boolean;

  constructor(lobby: Lobby, match: Match, standing: Standing) {
    const { arcade, ranked, stack } = lobby;
    this.#lobby = lobby;
    this.#match = match;
    this.#standing = standing;
    this.#field = new NameField(arcade.settings.name);
    this.#entering =
      ranked && match.isRanked ? new Entering(ranked, match, () => stack.redraw()) : null;
    // The name for the leaderboard goes on the record too.
    this.#isSigningRecord = standing.asksForName && !this.#entering;
  }

  hints(): readonly KeyHint[] {
    if (this.#isSigning) return SIGNING;
    const step = this.#entering?.step;
    if (step === "offer" || step === "retry")
      return [step === "offer" ? JOIN : RETRY, AGAIN, LEADERBOARD, minor(WATCH), NEW, HELP, MENU];
    const board = this.#entering ? [LEADERBOARD] : [];
    return [this.#match.daily ? DAILY : AGAIN, ...board, WATCH, REVIEW, NEW, HELP, MENU];
  }

  draw(canvas: Canvas, y: number): void {
    const { isRecord } = this.#standing;
    const headline = isRecord ? `${recordHeadline(this.#match.mode).toUpperCase()}! ` : "";
    const news = this.#entering?.sentence;
    if (!this.#isSigning) {
      const sentence = headline + (news ?? this.#recordSentence());
      drawCaption(canvas, y, sentence, isRecord || this.#entering?.placing ? GOLD : TEXT);
    } else {
      const lead = this.#entering ? "Join the leaderboard." : this.#recordSentence();
      this.#field.draw(canvas, y, headline + lead);
    }
  }

  /** Returns whether it used the key, as it does every key while a name is being typed. */
  press(key: Key): boolean {
    if (!this.#isSigning) return this.#pressForLeaderboard(key);
    if (key.code === "Enter") this.#lobby.stack.waitFor(this.#sign());
    else if (key.code !== "Escape") this.#field.press(key);
    else if (this.#entering) this.#entering.skip();
    else this.#isSigningRecord = false;
    return true;
  }

  paste(text: string): void {
    if (this.#isSigning) this.#field.paste(text);
  }

  get #isSigning(): boolean {
    return this.#isSigningRecord || this.#entering?.step === "name";
  }

  #pressForLeaderboard({ code }: Key): boolean {
    const { entry, mode } = this.#match;
    if (code === LEADERBOARD.code)
      this.#lobby.showLeaderboard(entry, mode, this.#entering?.placing);
    else if (code === JOIN.code) this.#entering?.goOn();
    else return false;
    return true;
  }

  async #sign(): Promise<void> {
    try {
      const name = checkName(this.#field.typed);
      if (this.#entering) void this.#entering.enter(name);
      else await this.#lobby.arcade.sign(this.#match, name);
      this.#isSigningRecord = false;
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      this.#field.refusal = error.message;
    }
  }

  #recordSentence(): string {
    const { entry, mode } = this.#match;
    const { arcade } = this.#lobby;
    const isSigned = !this.#isSigning && arcade.records.highScore(entry.id, mode.id)?.name;
    return this.#standing.isRecord && isSigned
      ? bestOf(arcade, entry, mode, true)
      : standingSentence(mode, this.#standing);
  }
}
