// Pupils' bots in a game for two: one against a built-in bot, or a class against each other.
import type { Contest } from "../../contest/contest.ts";
import type { Contestant } from "../../contest/referee.ts";
import { Results } from "../../contest/results.ts";
import { gamesInAll, playRoundRobin, seedsWithin } from "../../contest/round-robin.ts";
import { botNameOf } from "../../contest/standings.ts";
import { type Guest, tableFor } from "../../contest/table.ts";
import { ValueError } from "../../engine/errors.ts";
import { itemAt } from "../../engine/item-at.ts";
import type { HandIn } from "../hand-ins.ts";
import { SandboxError } from "../sandbox.ts";
import { type BotHost, SandboxedBot } from "./sandboxed-bot.ts";
import { languageOf } from "./trials.ts";

/** A few minutes' worth. Thirty bots get ten seeds, which are the fewest that allow a verdict. */
const MOST_GAMES = 9_000;

/** A round robin of two. `onProgress` is told the share that is done. */
export async function playDuel(
  settings: Contest,
  players: readonly { readonly name: string; readonly bot: Contestant }[],
  onProgress?: (done: number) => void,
): Promise<Results> {
  const contest = { ...settings, bots: players.map(({ name }) => ({ name })) };
  const results = new Results(contest);
  const table = tableFor(contest, (n) => itemAt(players, n).bot);
  await playRoundRobin(results, [table], (games) => onProgress?.(games / gamesInAll(contest)));
  return results;
}

/** Has a class's bots play each other. A bot has a sandbox only while it is at a table. */
export class ClassRoundRobin {
  readonly #host: BotHost;
  readonly #settings: Contest;
  readonly #bots = new Set<SandboxedBot>();
  #isStopped = false;

  constructor(host: BotHost, settings: Contest) {
    this.#host = host;
    this.#settings = settings;
  }

  /** Files that are no bots are left out, as in the arena. Rejects with a SandboxError if stopped. */
  async run(
    handIns: readonly HandIn[],
    tables: number,
    onProgress?: (done: number, all: number) => void,
  ): Promise<Results> {
    const entrants = handIns.filter(({ name }) => languageOf(name));
    if (entrants.length < 2)
      throw new ValueError("The bots play each other, so choose at least two .py or .js files.");
    const contest = {
      ...this.#settings,
      bots: entrants.map(({ name }) => ({ name: botNameOf(name) })),
      games: seedsWithin(MOST_GAMES, entrants.length),
      withReplays: false,
    };
    const invitations: (() => Guest)[] = [];
    for (const { name, source } of entrants) {
      const text = await source().catch((error: Error) => error);
      invitations.push(() => this.#guestOf(name, text));
    }
    const results = new Results(contest);
    await playRoundRobin(
      results,
      Array.from({ length: tables }, () => tableFor(contest, (n) => itemAt(invitations, n)())),
      (done) => onProgress?.(done, gamesInAll(contest)),
    ).finally(() => this.stop());
    return results;
  }

  stop(): void {
    this.#isStopped = true;
    for (const bot of this.#bots) bot.stop();
  }

  #guestOf(name: string, text: string | Error): Guest {
    if (this.#isStopped) throw new SandboxError("stopped");
    if (text instanceof Error)
      return { choose: async () => ({ kind: "absent", explanation: text.message, log: [] }) };
    const bot = new SandboxedBot(this.#host, languageOf(name) ?? "python", text);
    this.#bots.add(bot);
    return {
      choose: (turn) => bot.choose(turn),
      finish: (turn) => bot.finish(turn),
      leave: () => {
        bot.stop();
        this.#bots.delete(bot);
      },
    };
  }
}
