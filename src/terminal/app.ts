import { ValueError } from "../engine/errors.ts";
import type { Options, Replay } from "../engine/replay.ts";
import { entryOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Arcade } from "../match/arcade.ts";
import type { Match } from "../match/match.ts";
import { Playback } from "../match/playback.ts";
import type { Request } from "../match/request.ts";
import { firstState, setupOf } from "../match/setup.ts";
import { type Placing, Refusal } from "../ranked/answers.ts";
import type { Client } from "../ranked/client.ts";
import { isRankable, RankedPlay } from "../ranked/ranked-play.ts";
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
import { type Lobby, NOT_RANKED } from "./shell/lobby.ts";
import { NewGameScene } from "./shell/new-game-scene.ts";
import { Notices } from "./shell/notices.ts";
import { Shell } from "./shell/shell.ts";

/** How the command that starts the app keeps in touch with it. */
export interface Wiring {
  /** Told each match that is opened to be played. */
  onMatch?(match: Match): void;
  /** Make these before the arcade, and give it their `add` as its `notify`. */
  readonly notices?: Notices;
  /** With a server, every game that can be ranked is. */
  readonly client?: Client;
}

/** Leads from scene to scene. The menu is always at the bottom of the stack. */
class App implements Lobby {
  readonly arcade: Arcade;
  readonly ranked: RankedPlay | null;
  readonly stack: Shell;
  readonly uiOf = uiOf;
  readonly #onMatch: Wiring["onMatch"];
  readonly #notices: Notices;
  readonly #menu: MenuScene;

  constructor(arcade: Arcade, { onMatch, client, notices = new Notices() }: Wiring) {
    this.arcade = arcade;
    this.ranked = client ? new RankedPlay(client, arcade, notices.hold) : null;
    this.stack = new Shell(notices);
    this.#onMatch = onMatch;
    this.#notices = notices;
    this.#menu = new MenuScene(this);
    this.stack.push(this.#menu);
  }

  async run(): Promise<void> {
    await this.stack.run();
    for (const sentence of this.#notices.unseen) console.error(sentence);
  }

  /** Rejects with a ValueError. */
  async open(request: Request, greeting?: string): Promise<void> {
    const entry = entryOf(request.game);
    const lacksMode = request.options?.mode === undefined && request.daily === undefined;
    const games = this.#rankedFor(request) ?? this.arcade;
    const settled = entry.asksForMode && lacksMode ? await games.meantBy(request) : request;
    if (settled) return this.#begin(settled, greeting);
    // A trial start, so that a bad seed or option is refused before the question, not after it.
    firstState(setupOf(request.game, request.seed ?? "trial", request.options));
    this.#menu.choose(entry);
    this.stack.push(new NewGameScene(this, entry, request));
  }

  play(request: Request, greeting?: string): void {
    this.#attempt(this.open(request, greeting));
  }

  watch(replay: Replay | Promise<Replay>): void {
    const opening = Promise.resolve(replay).then((read) => Playback.open(read));
    this.#attempt(opening.then((playback) => this.stack.push(new ReplayScene(this, playback))));
  }

  review(replay: Replay | Promise<Replay>): void {
    const opening = Promise.resolve(replay).then((read) => Playback.open(read));
    this.#attempt(opening.then((playback) => this.stack.push(new ReviewScene(this, playback))));
  }

  watchBot({ game }: Entry, mode: Mode): void {
    const setup = setupOf(game.id, this.arcade.environment.randomText(), { mode: mode.id });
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
    const client = this.ranked?.client;
    if (client) this.stack.push(new LeaderboardScene(this, client, { entry, mode }, placing));
  }

  #rankedFor(request: Request): RankedPlay | null {
    return this.ranked && isRankable(request) ? this.ranked : null;
  }

  async #begin(request: Request, greeting?: string): Promise<void> {
    const ranked = this.#rankedFor(request);
    const match = await (ranked ?? this.arcade).open(request);
    const lastGame = request.isNew && !ranked ? await this.arcade.lastGame(match) : null;
    const warning = this.ranked && !ranked ? NOT_RANKED : undefined;
    this.#onMatch?.(match);
    this.#menu.choose(match.entry, match.mode);
    this.stack.replace(new GameScene(this, match, { lastGame, greeting: greeting ?? warning }));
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
  app.stack.push(new ReplayScene(app, playback, "quit"));
  await app.run();
}
