import { ValueError } from "../../engine/errors.ts";
import type { Match } from "../../match/match.ts";
import { numeral } from "../../narration/figures.ts";
import type { Placing } from "../../ranked/answers.ts";
import type { RankedPlay } from "../../ranked/ranked-play.ts";

/** What the player can do next: nothing, give a name, ask to give one after all, or try again. */
type Step = "none" | "name" | "offer" | "retry";

export const rankSentence = ({ rank }: Placing): string =>
  `You are number ${numeral(rank)} of all time.`;

/** A finished ranked game on its way to the leaderboard. No key ever waits for the server. */
export class Entering {
  step: Step = "none";
  sentence = "";
  placing: Placing | undefined;
  readonly #ranked: RankedPlay;
  readonly #match: Match;
  readonly #onChange: () => void;
  #name: string | undefined;

  constructor(ranked: RankedPlay, match: Match, onChange: () => void) {
    this.#ranked = ranked;
    this.#match = match;
    this.#onChange = onChange;
    void this.#check();
  }

  async enter(name: string): Promise<void> {
    this.#name = name;
    this.#reach("none", "Sending your name...");
    try {
      this.placing = await this.#ranked.enter(this.#match, name);
      this.#reach("none", rankSentence(this.placing));
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      this.#reach("retry", `${error.message} Your game is not entered yet.`);
    }
  }

  skip(): void {
    void this.#ranked.decline(this.#match);
    this.#reach("offer", "Not on the leaderboard.");
  }

  /** Takes up the offer, or repeats what failed. */
  goOn(): void {
    if (this.step === "offer") this.#reach("name", "");
    else if (this.step !== "retry") return;
    else if (this.#name !== undefined) void this.enter(this.#name);
    else {
      this.#ranked.handInAgain(this.#match);
      void this.#check();
    }
  }

  async #check(): Promise<void> {
    this.#reach("none", "Handing the game in...");
    const obstacle = await this.#ranked.obstacle(this.#match);
    if (obstacle === null) this.#reach("name", "");
    else this.#reach(this.#ranked.isUnheard(this.#match) ? "retry" : "none", obstacle);
  }

  #reach(step: Step, sentence: string): void {
    this.step = step;
    this.sentence = sentence;
    this.#onChange();
  }
}
