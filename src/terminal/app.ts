import { ValueError } from "../engine/errors.ts";
import type { Options, Replay } from "../engine/replay.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Arcade } from "../match/arcade.ts";
import type { Match } from "../match/match.ts";
import { Playback } from "../match/playback.ts";
import { Refusal } from "../match/ranked/answers.ts";
import type { Request } from "../match/request.ts";
import type { Placing } from "../match/result.ts";
import { setupOf } from "../match/setup.ts";
import { DailyScene } from "./daily/daily-scene.ts";
import { uiOf } from "./game-uis.ts";
import { LeaderboardScene } from "./leaderboard/leaderboard-scene.ts";
import { MenuScene } from "./menu/menu-scene.ts";
import { RecordsScene } from "./records/records-scene.ts";
import { ReplayScene } from "./replay/replay-scene.ts";
import { ReviewScene } from "./review/review-scene.ts";
import { loadCoach } from "./shell/coaching.ts";
import type { KeyHint } from "./shell/footer.ts";
import { GameScene } from "./shell/game-scene.ts";
import { helpScene } from "./shell/help-scene.ts";
import { type Lobby, NOT_RANKED, rankedIfPossible } from "./shell/lobby.ts";
import { NewGameScene } from "./shell/new-game-scene.ts";
import { Notices } from "./shell/notices.ts";
import { Shell } from "./shell/shell.ts";

/** How the command that starts the app keeps in touch with it. */
export interface Wiring {
  /** Told each match that is opened to be played. */
  onMatch?(match: Match): void;
  /** Make these before the arcade, and give it their `add` as its `notify`. */
  readonly notices?: Notices;
}

/** Leads from scene to scene. The menu is always at the bottom of the stack. */
class App implements Lobby {
  readonly arcade: Arcade;
  readonly hold: Lobby["hold"];
  readonly stack: Shell;
  readonly uiOf = uiOf;
  readonly #onMatch: Wiring["onMatch"];
  readonly #notices: Notices;
  readonly #menu: MenuScene;

  constructor(arcade: Arcade, { onMatch, notices = new Notices() }: Wiring) {
    this.arcade = arcade;
    this.hold = notices.hold;
    this.stack = new Shell(notices);
    this.#onMatch = onMatch;
    this.#notices = notices;
    this.#menu = new MenuScene(this);
    this.stack.push(this.#menu);
  }

  async run(): Promise<void> {
    await this.stack.run();
    // A name that was left in its box gets one try at the server. After that, the next start goes on.
    await Promise.all(
      (await this.arcade.settle()).map((ending) => ending.trouble || ending.sent(1)),
    );
    this.arcade.close();
    for (const sentence of this.#notices.unseen) console.error(sentence);
  }

  /** Rejects with a ValueError. */
  async open(request: Request, greeting?: string): Promise<void> {
    const flow = await this.arcade.request(rankedIfPossible(this.arcade, request));
    if (flow.phase === "choosing") {
      this.#menu.choose(flow.entry);
      return this.stack.push(new NewGameScene(this, flow.entry, request));
    }
    const warning = this.arcade.environment.server && !flow.isRanked ? NOT_RANKED : undefined;
    this.#onMatch?.(flow.match);
    this.#menu.choose(flow.match.entry, flow.match.mode);
    this.stack.replace(new GameScene(this, flow, greeting ?? warning));
  }

  play(request: Request, greeting?: string): void {
    this.#attempt(this.open(request, greeting));
  }

  watch(replay: Replay | Promise<Replay>): void {
    const opening = this.#playback(replay);
    this.#attempt(opening.then((playback) => this.stack.push(new ReplayScene(this, playback))));
  }

  review(replay: Replay | Promise<Replay>): void {
    const opening = this.#playback(replay);
    this.#attempt(opening.then((playback) => this.stack.push(new ReviewScene(this, playback))));
  }

  watchBot(entry: Entry, mode: Mode): void {
    const setup = setupOf(entry, this.arcade.environment.randomText(), { mode: mode.id });
    this.watch(loadCoach().then(({ expertGame }) => expertGame(setup)));
  }

  /** Options that the page does not show are left behind, as nobody could turn them off. */
  offerNewGame(entry: Entry, current: Options): void {
    const shown = ["mode", ...(uiOf(entry).optionFields ?? []).map(({ name }) => name)];
    const options = Object.fromEntries(
      Object.entries(current).filter(([name]) => shown.includes(name)),
    );
    this.stack.push(new NewGameScene(this, entry, { game: entry.id, options, isNew: true }));
  }

  showHelp(entry: Entry, keys: readonly KeyHint[]): void {
    this.stack.push(helpScene(this, entry, keys));
  }

  showDaily(entry: Entry, date = this.arcade.environment.today()): void {
    this.stack.replace(new DailyScene(this, entry, date));
  }

  showRecords(entry: Entry, mode: Mode): void {
    const reading = this.arcade.records.results();
    this.#attempt(reading.then((all) => this.stack.push(new RecordsScene(this, all, entry, mode))));
  }

  showLeaderboard(entry: Entry, mode: Mode, placing?: Placing): void {
    const client = this.arcade.environment.server;
    if (client) this.stack.push(new LeaderboardScene(this, client, { entry, mode }, placing));
  }

  /** Seeing the deal of a daily challenge spends its try. */
  async #playback(replay: Replay | Promise<Replay>): Promise<Playback> {
    const playback = await Playback.open(await replay);
    await this.arcade.noteSeen(playback.replay);
    return playback;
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

/**
 * Runs the full-screen app until the player leaves: the game asked for, or else the menu.
 * A bad request rejects with its ValueError before the screen is taken.
 */
export async function runTerminal(
  arcade: Arcade,
  request?: Request,
  wiring: Wiring = {},
): Promise<void> {
  const app = new App(arcade, wiring);
  if (request) await app.open(request);
  await app.run();
}

/** Shows a replay until the player leaves it, or takes it over and plays on. */
export async function runReplay(
  arcade: Arcade,
  playback: Playback,
  wiring: Wiring = {},
): Promise<void> {
  const app = new App(arcade, wiring);
  await arcade.noteSeen(playback.replay);
  app.stack.push(new ReplayScene(app, playback, "quit"));
  await app.run();
}
