import type { Hint } from "../../bots/playbook.ts";
import { POWER_UP_NAMES, revealOf, whyNotSpend } from "../../games/tinselmoth/street.ts";
import type { PowerUp, RevealEvent, TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Change } from "../../match/match.ts";
import { tinselmothNarrator } from "../../narration/tinselmoth.ts";
import { tipsFor } from "../../narration/tinselmoth-tips.ts";
import type { Canvas } from "../shell/canvas.ts";
import type { KeyHint } from "../shell/footer.ts";
import type { Screen, Stage, Tip } from "../shell/game-ui.ts";
import { ARROWS, confirms, type Key } from "../shell/input.ts";
import { FAINT, STRONG, WARNING } from "../shell/style.ts";
import { type Card, drawCards, drawPrompt } from "./cards.ts";
import { drawHeader } from "./header.ts";
import { GO_ON_HINTS, guardHints, POWER_UPS, powerUpOf, REWARD_HINTS } from "./keys.ts";
import { drawOdds } from "./odds.ts";
import { drawOutcome } from "./outcome.ts";
import {
  confirmed,
  freshPlan,
  type Plan,
  planFor,
  plannedPlots,
  pointed,
  question,
  stepped,
  toggled,
} from "./plan.ts";
import { plotsOf, plotsRevealed } from "./plots.ts";
import { drawReport } from "./report.ts";
import { drawSky, drawSnow } from "./sky.ts";
import { areaOf, drawClue, drawStreet, type Hill, STREET_HEIGHT, streetWidth } from "./street.ts";

const FLIGHT_TIME = 400;
const DOUBLE_CLICK = 300;
const STREET_TOP = 6;
const STORY_ROW = STREET_TOP + STREET_HEIGHT;
const PROMPT_ROW = STORY_ROW + 1;

export class TinselmothScreen implements Screen<TinselmothView> {
  readonly #stage: Stage<TinselmothView>;
  #view: TinselmothView;
  #plan: Plan;
  /** Whether the player has gone on from a robbery to the round that follows it. */
  #hasGoneOn: boolean;
  #hint: Hint | null = null;
  #landsAt = 0;
  #awaitsAnswer = false;
  #lastClick = { house: 0, at: 0 };

  constructor(stage: Stage<TinselmothView>) {
    this.#stage = stage;
    this.#view = stage.match.view;
    this.#plan = freshPlan(this.#view);
    this.#hasGoneOn = !stage.match.isWatched;
  }

  show(view: TinselmothView, change: Change, now: number): void {
    this.#view = view;
    this.#awaitsAnswer = false;
    this.#plan = freshPlan(view, this.#plan.house);
    this.#hasGoneOn = change === "jump" && !this.#stage.match.isWatched;
    this.#landsAt = change === "move" && revealOf(view) ? now + FLIGHT_TIME : 0;
  }

  /** The cursor takes up a hint. After a robbery, it is for the round that follows. */
  advise(hint: Hint | null): void {
    this.#hint = hint;
    if (!hint) return;
    this.#goOn();
    this.#plan = planFor(this.#plan, this.#view, hint.move);
  }

  isMoving(now: number): boolean {
    return now < this.#landsAt;
  }

  hints(): readonly KeyHint[] {
    if (this.#view.phase === "reward") return REWARD_HINTS;
    return this.#outcome ? GO_ON_HINTS : guardHints(this.#view, this.#plan.inHand);
  }

  tips(): readonly Tip[] {
    return this.#outcome ? [] : tipsFor(this.#view);
  }

  press(key: Key): boolean {
    if (this.#view.phase === "reward") return this.#pressForReward(key);
    if (!this.#outcome) return this.#pressForGuard(key);
    if (confirms(key)) this.#goOn();
    return confirms(key);
  }

  draw(canvas: Canvas, now: number): void {
    const view = this.#view;
    const houses = view.houses.length;
    const left = Math.floor((canvas.width - streetWidth(houses)) / 2);
    const hill = { left, top: STREET_TOP, houses };
    const outcome = this.#outcome;
    const flown = 1 - (this.#landsAt - now) / FLIGHT_TIME;
    drawHeader(canvas, view, outcome !== undefined);
    if (view.over) drawReport(canvas, view);
    else if (outcome) drawOutcome(canvas, hill, outcome, flown);
    if (outcome) this.#drawAftermath(canvas, hill, outcome);
    else if (view.over) drawStreet(canvas, hill, plotsOf(view));
    else this.#drawChoice(canvas, hill);
    drawSnow(canvas);
    const { refusal } = this.#plan;
    if (refusal) canvas.write(0, STORY_ROW, ` ${refusal}`.padEnd(canvas.width), WARNING);
  }

  /** The round to show the end of, if any. */
  get #outcome(): RevealEvent | undefined {
    const { over, phase } = this.#view;
    return over || phase === "reward" || !this.#hasGoneOn ? revealOf(this.#view) : undefined;
  }

  #drawChoice(canvas: Canvas, hill: Hill): void {
    const view = this.#view;
    const plan = this.#stage.match.isWatched ? null : this.#plan;
    drawSky(canvas, view);
    drawStreet(canvas, hill, plannedPlots(view, plan));
    if (this.#hint) drawOdds(canvas, hill, this.#hint);
    if (view.clue) drawClue(canvas, hill, view.clue);
    for (const { number, safe } of view.houses) {
      canvas.target(areaOf(hill, number), {
        hover: () => safe || this.#point(number),
        click: () => this.#click(number, performance.now()),
      });
    }
    if (plan) canvas.write(1, PROMPT_ROW, question(plan), STRONG);
    const bag = POWER_UPS.map((item) => ({
      label: `${POWER_UP_NAMES[item]} x${view.bag[item]}`,
      isChosen: plan?.inHand === item,
      isSpent: whyNotSpend(view, item) !== null,
      click: () => this.#toggle(item),
    }));
    drawCards(canvas, { x: canvas.write(41, PROMPT_ROW, "Bag: ", FAINT), y: PROMPT_ROW }, bag);
  }

  #drawAftermath(canvas: Canvas, hill: Hill, reveal: RevealEvent): void {
    const view = this.#view;
    const ending = view.events.find(({ type }) => type === "catch" || type === "rob");
    const said = ending ? tinselmothNarrator.sentence(ending, view) : "";
    const cards = view.over || this.#stage.match.isWatched ? [] : this.#waysOn();
    drawStreet(canvas, hill, plotsRevealed(view, reveal));
    canvas.centre(STORY_ROW, tinselmothNarrator.sentence(reveal, view));
    drawPrompt(canvas, PROMPT_ROW, cards.length > 1 ? `${said} Pick your reward:` : said, cards);
  }

  #waysOn(): Card[] {
    if (this.#view.phase === "guard") {
      return [{ label: "Go on", isChosen: true, click: () => this.#goOn() }];
    }
    return POWER_UPS.map((item) => ({
      label: POWER_UP_NAMES[item],
      isChosen: this.#plan.reward === item,
      hover: () => this.#pointAtReward(item),
      click: () => this.#send(`take:${item}`),
    }));
  }

  #pressForReward(key: Key): boolean {
    const item = confirms(key) ? this.#plan.reward : powerUpOf(key);
    if (item) this.#send(`take:${item}`);
    else if (ARROWS[key.code])
      this.#pointAtReward(this.#plan.reward === "clue" ? "double" : "clue");
    else return false;
    return true;
  }

  #pressForGuard(key: Key): boolean {
    const arrow = ARROWS[key.code];
    const item = key.code === "Escape" ? this.#plan.inHand : powerUpOf(key);
    // Up is uphill, as Right is.
    if (arrow) this.#plan = stepped(this.#plan, this.#view, arrow.x - arrow.y > 0 ? 1 : -1);
    else if (/^Digit\d$/.test(key.code)) this.#point(Number(key.code.slice(-1)));
    else if (item) this.#toggle(item);
    else if (confirms(key)) this.#confirm();
    else return false;
    return true;
  }

  /** A double click must not spend a Clue on a house and then guard it as well. */
  #click(house: number, at: number): void {
    const isRepeat = house === this.#lastClick.house && at - this.#lastClick.at < DOUBLE_CLICK;
    this.#lastClick = { house, at };
    if (!isRepeat && this.#point(house)) this.#confirm();
  }

  /** Returns whether the cursor could go to this house. */
  #point(house: number): boolean {
    this.#plan = pointed(this.#plan, this.#view, house);
    return this.#plan.refusal === null;
  }

  #pointAtReward(reward: PowerUp): void {
    this.#plan = { ...this.#plan, reward, refusal: null };
  }

  #toggle(item: PowerUp): void {
    this.#plan = toggled(this.#plan, this.#view, item);
  }

  #goOn(): void {
    this.#hasGoneOn = true;
    this.#landsAt = 0;
  }

  #confirm(): void {
    const next = confirmed(this.#plan);
    if (typeof next === "string") this.#send(next);
    else this.#plan = next;
  }

  /** One move a view: a second, sent before the answer, would land in a round not yet seen. */
  #send(move: string): void {
    if (this.#awaitsAnswer) return;
    this.#awaitsAnswer = true;
    void this.#stage.match.send(move).then((refusal) => {
      if (refusal === null) return;
      this.#awaitsAnswer = false;
      this.#plan = { ...this.#plan, refusal };
      this.#stage.redraw();
    });
  }
}
