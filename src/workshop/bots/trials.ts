// What is done with a pupil's bot: one game to watch, a hundred to measure, or a class's to rank.
import { playbookOf } from "../../bots/playbooks.ts";
import { type Contest, type Fault, type GameResult, UNPLAYED } from "../../contest/contest.ts";
import { type Contestant, playSeated } from "../../contest/referee.ts";
import { playSeries, type Series } from "../../contest/series.ts";
import { botNameOf } from "../../contest/standings.ts";
import { checkSeed } from "../../engine/draws.ts";
import { listed, ValueError } from "../../engine/errors.ts";
import type { GameView } from "../../engine/game.ts";
import { modeOf } from "../../games/catalogue.ts";
import type { Mode } from "../../games/entry.ts";
import type { HandIn } from "../hand-ins.ts";
import { inParallel } from "../marking.ts";
import type { Language } from "../sandbox.ts";
import { type BotHost, SandboxedBot } from "./sandboxed-bot.ts";

export const GAMES = 100;
const MOST_TURNS = 1_000;

export function botModes(game: string): Mode[] {
  const { entry, modes } = playbookOf(game);
  return entry.modes.filter(({ id }) => modes?.includes(id) ?? true);
}

/** The games that `gridcade arena` plays by default. @throws ValueError for a bad game, mode or seed. */
export function contestOf(game: string, seed: string, asked?: string): Contest {
  const ids = botModes(game).map(({ id }) => id);
  const mode = modeOf(playbookOf(game).entry, asked ?? ids[0]).id;
  if (!ids.includes(mode))
    throw new ValueError(`Bots cannot play ${mode}. Choose ${listed(ids, "or")}.`);
  checkSeed(seed);
  const isRoundRobin = playbookOf(game).seatsOf !== undefined;
  // Each seed of a round robin is played from both seats.
  const limits = { games: isRoundRobin ? GAMES / 2 : GAMES, isRoundRobin, maxTurns: MOST_TURNS };
  return { game, mode, seed, bots: [], ...limits, withOutcomes: false, withReplays: true };
}

/** A position, and what the bot did when it saw it. */
export interface Frame {
  readonly view: GameView;
  readonly printed: string;
  readonly answer?: string;
  /** Whether the answer is the built-in rival's. */
  readonly isRivals?: boolean;
  readonly fault?: Fault | null;
}

/**
 * Plays one of the hundred games. `onFrame` is told each position, once it has been answered.
 * Against a rival, the bot takes each seed first from seat 0 and then from seat 1.
 */
export async function watchGame(
  contest: Contest,
  index: number,
  bot: SandboxedBot,
  onFrame: (frame: Frame) => void,
  rival?: Contestant,
): Promise<void> {
  const bots = rival ? [rival] : [];
  const seat = rival ? index % 2 : 0;
  bots.splice(seat, 0, bot);
  let seen: GameView | undefined;
  const games = await playSeated(contest, Math.floor(index / bots.length), bots, {
    onTurn({ view, turns }, answer): void {
      const isRivals = (turns - 1) % bots.length !== seat;
      if (seen) onFrame({ view: seen, answer, isRivals, printed: bot.printed });
      // What it printed belongs to that turn alone, and not to its rival's too.
      bot.printed = "";
      seen = view;
    },
  });
  if (seen) onFrame({ view: seen, fault: games[seat]?.fault, printed: bot.printed });
}

function unplayed(explanation: string): GameResult[] {
  return [{ ...UNPLAYED, fault: { kind: "absent", explanation, log: [] } }];
}

/** By a hand-in's name. Undefined for a file that is no bot. */
export function languageOf(name: string): Language | undefined {
  const [, ending] = /\.(py|m?js)( \(\d+\))?$/i.exec(name) ?? [];
  if (!ending) return undefined;
  return /py/i.test(ending) ? "python" : "javascript";
}

/** Plays a class's bots on the same seeds, each in a sandbox of its own. */
export class Tournament {
  readonly #host: BotHost;
  readonly #contest: Contest;
  readonly #bots = new Set<SandboxedBot>();
  #isStopped = false;

  constructor(host: BotHost, contest: Contest) {
    this.#host = host;
    this.#contest = { ...contest, withReplays: false };
  }

  /** `onRow` is told the bots that have played so far. Rejects with a SandboxError if it is stopped. */
  async run(
    handIns: readonly HandIn[],
    jobs: number,
    onRow: (rows: Series[]) => void,
  ): Promise<void> {
    const rows: Series[] = [];
    await inParallel(handIns, jobs, async (handIn, index) => {
      rows[index] = { name: botNameOf(handIn.name), games: await this.#play(handIn) };
      onRow(rows.flat());
    }).finally(() => this.stop());
  }

  stop(): void {
    this.#isStopped = true;
    for (const bot of this.#bots) bot.stop();
  }

  async #play({ name, source }: HandIn): Promise<GameResult[]> {
    const language = languageOf(name);
    if (!language) return unplayed("This file is no bot: its name must end in .py or .js.");
    const text = await source().catch((error: Error) => error);
    if (text instanceof Error) return unplayed(text.message);
    const bot = new SandboxedBot(this.#host, language, text);
    this.#bots.add(bot);
    if (this.#isStopped) bot.stop();
    return playSeries(this.#contest, bot).finally(() => {
      bot.stop();
      this.#bots.delete(bot);
    });
  }
}
