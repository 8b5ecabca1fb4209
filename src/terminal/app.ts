import { ValueError } from "../engine/errors.ts";
import type { Options, Replay } from "../engine/replay.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Arcade } from "../match/arcade.ts";
import type { Match } from "../match/match.ts";
import { Playback } from "../match/playback.ts";
import type { Practice } from "../match/practice.ts";
import { Refusal } from "../match/ranked/answers.ts";
import type { Request } from "../match/request.ts";
import type { Placing, Result, Seating } from "../match/result.ts";
import { setupOf } from "../match/setup.ts";
import { boardSentence } from "../narration/ranking.ts";
import { dailySightWarning } from "../narration/replay.ts";
import { DailyScene } from "./daily/daily-scene.ts";
import { uiOf } from "./game-uis.ts";
import { LadderScene } from "./ladder/ladder-scene.ts";
import { LeaderboardScene } from "./leaderboard/leaderboard-scene.ts";
import { MenuScene } from "./menu/menu-scene.ts";
import { RecordsScene } from "./records/records-scene.ts";
import { ReplayScene } from "./replay/replay-scene.ts";
import { ReviewScene } from "./review/review-scene.ts";
import { choiceScene } from "./shell/choice-scene.ts";
import { loadCoach } from "./shell/coaching.ts";
import { BACK, type KeyHint } from "./shell/footer.ts";
import { GameScene } from "./shell/game-scene.ts";
import { helpScene } from "./shell/help-scene.ts";
import { type Lobby, rankedIfPossible } from "./shell/lobby.ts";
import { NewGameScene } from "./shell/new-game-scene.ts";
import { Notices } from "./shell/notices.ts";
import type { Scene } from "./shell/scene.ts";
import { Shell } from "./shell/shell.ts";

export interface AppOptions {
  /** What to show first, over the menu. */
  readonly request?: Request;
  readonly playback?: Playback;
  /** Told each match that is opened to be played. */
  onMatch?(match: Match): void;
}

/** Leads from scene to scene. The menu is always at the bottom of the stack. */
class App implements Lobby {
  readonly arcade: Arcade;
  readonly hold: Lobby["hold"];
  readonly stack: Shell;
  readonly uiOf = uiOf;
  readonly #onMatch: AppOptions["onMatch"];
  readonly #notices: Notices;
  readonly #menu: MenuScene;

  constructor(arcade: Arcade, notices: Notices, { onMatch }: AppOptions) {
    this.arcade = arcade;
    this.hold = notices.hold;
    this.stack = new Shell(notices);
    this.#onMatch = onMatch;
    this.#notices = notices;
    this.#menu = new MenuScene(this);
    this.stack.push(this.#menu);
  }

  /** Rejects with a ValueError. */
  open(request: Request, greeting?: string): Promise<void> {
    return this.#unlessSpoiling(request, async () => {
      const flow = await this.arcade.request(rankedIfPossible(this.arcade, request));
      if (flow.phase === "choosing") {
        this.#menu.choose(flow.entry);
        return this.#askBefore(flow.entry, request);
      }
      this.#onMatch?.(flow.match);
      this.#menu.choose(flow.match.entry, flow.match.mode);
      this.stack.replace(new GameScene(this, flow, { greeting }));
    });
  }

  /** Shows a scene of a replay. Seeing the deal of a daily challenge spends its try. */
  show({ replay }: Playback, makeScene: () => Scene): Promise<void> {
    return this.#unlessSpoiling(replay, async () => {
      await this.arcade.noteSeen(replay);
      this.stack.push(makeScene());
    });
  }

  play(request: Request, greeting?: string): void {
    this.#attempt(this.open(request, greeting));
  }

  watch(replay: Replay | Promise<Replay>, practice?: Practice | null, seating?: Seating): void {
    this.#attempt(
      this.#showReplay(replay, (playback) => {
        playback.seating = seating;
        return new ReplayScene(this, playback, { practice });
      }),
    );
  }

  review(replay: Replay | Promise<Replay>, practice?: Practice | null, seating?: Seating): void {
    this.#attempt(
      this.#showReplay(replay, (playback) => {
        const { hasCoach, title } = playback.entry;
        if (!hasCoach) throw new ValueError(`${title} has no review.`);
        playback.seating = seating;
        return new ReviewScene(this, playback, practice);
      }),
    );
  }

  addName({ game, id }: Result): void {
    const opening = this.arcade.open({ game, bookmark: id }).then((flow) => {
      flow.ending?.askForName();
      this.stack.push(new GameScene(this, flow, { leave: BACK }));
    });
    this.#attempt(opening);
  }

  watchBot(entry: Entry, mode: Mode): void {
    if (!entry.hasCoach) {
      this.#notices.add(`${entry.title} has no bot.`);
      return;
    }
    const setup = setupOf(entry, this.arcade.environment.randomText(), { mode: mode.id });
    this.watch(loadCoach().then(({ expertGame }) => expertGame(setup)));
  }

  /** Options that the page does not show are left behind, as nobody could turn them off. */
  offerNewGame(entry: Entry, current: Options): void {
    if (entry.isPuzzle) {
      this.showLadder(entry);
      return;
    }
    const shown = ["mode", ...(uiOf(entry).optionFields ?? []).map(({ name }) => name)];
    const options = Object.fromEntries(
      Object.entries(current).filter(([name]) => shown.includes(name)),
    );
    this.#askBefore(entry, { game: entry.id, options, isNew: true });
  }

  showHelp(entry: Entry, keys: readonly KeyHint[], mode?: Mode): void {
    this.stack.push(helpScene(this, entry, keys, mode));
  }

  showDaily(entry: Entry, date = this.arcade.environment.today()): void {
    this.stack.replace(new DailyScene(this, entry, date));
  }

  showLadder(entry: Entry): void {
    this.stack.replace(new LadderScene(this, entry));
  }

  showRecords(entry: Entry, mode: Mode): void {
    this.stack.push(new RecordsScene(this, entry, mode));
  }

  showLeaderboard(entry: Entry, mode: Mode, placing?: Placing): void {
    const client = this.arcade.environment.server;
    if (client) this.stack.push(new LeaderboardScene(this, client, { entry, mode }, placing));
  }

  #askBefore(entry: Entry, request: Request): void {
    const own = uiOf(entry).newGameScene?.(this, entry, request);
    this.stack.push(own ?? new NewGameScene(this, entry, request));
  }

  async #showReplay(
    replay: Replay | Promise<Replay>,
    makeScene: (playback: Playback) => Scene,
  ): Promise<void> {
    const playback = await Playback.open(await replay);
    await this.show(playback, () => makeScene(playback));
  }

  /** Asks first, if the work would show the deal of a daily challenge that the player has yet to try. */
  async #unlessSpoiling(deal: Request, work: () => Promise<void>): Promise<void> {
    await this.arcade.tries.refresh();
    const date = this.arcade.dailySpoiledBy(deal);
    if (!date) return work();
    const choices = [
      { label: "Keep my try" },
      { label: "Show it anyway", take: () => this.#attempt(work()) },
    ];
    const question = { heading: "Daily challenge", text: dailySightWarning(date), choices };
    this.stack.push(choiceScene(this, entryOf(deal.game), question));
  }

  /** Input waits for the work. If it is refused, the scene stays and a notice says why. */
  #attempt(work: Promise<void>): void {
    this.stack.waitFor(
      work.catch((error: unknown) => {
        if (!(error instanceof ValueError || error instanceof Refusal)) throw error;
        this.#notices.add(error.message);
      }),
    );
  }
}

/** Runs the app until the player leaves. A bad request rejects before the screen is taken. */
export async function runTerminal(
  openArcade: (notify: (sentence: string) => void) => Promise<Arcade>,
  options: AppOptions,
): Promise<void> {
  const { request, playback } = options;
  // Standard error is out of sight, so the arcade's notices go to a banner.
  const notices = new Notices();
  const arcade = await openArcade(notices.add);
  const app = new App(arcade, notices, options);
  if (request) await app.open(request);
  if (playback) await app.show(playback, () => new ReplayScene(app, playback, { wayOut: "quit" }));
  await app.stack.run();
  const [waiting] = await arcade.close();
  for (const sentence of notices.unseen) console.error(sentence);
  if (waiting) console.error(boardSentence(waiting));
}
