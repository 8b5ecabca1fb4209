// What the bot in the editor is doing: one game to be watched, or a hundred to be measured.
import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { BUILT_IN, type BuiltInName, type Contest } from "../../../contest/contest.ts";
import type { Contestant } from "../../../contest/referee.ts";
import type { Results } from "../../../contest/results.ts";
import { playSeries, resultsOf, type Series } from "../../../contest/series.ts";
import { playDuel } from "../../../workshop/bots/duels.ts";
import { SandboxedBot } from "../../../workshop/bots/sandboxed-bot.ts";
import { type Frame, watchGame } from "../../../workshop/bots/trials.ts";
import type { Language } from "../../../workshop/sandbox.ts";
import { ask } from "../../coach/ask.ts";
import { asHandedIn } from "../collect-files.ts";
import { python } from "../python.tsx";
import { openSandbox } from "../sandbox-host.ts";

export interface Watched {
  /** The game's place among the hundred, from 0. */
  readonly index: number;
  /** In a game for two. */
  readonly rival?: BuiltInName;
  readonly source: string;
  readonly frames: Signal<readonly Frame[]>;
}

interface Measured {
  readonly source: string;
  /** The pupil's bot, and then each built-in one that has played so far. */
  readonly results: Results;
  /** In a game for two: its games against each built-in bot so far. `results` is the first. */
  readonly duels?: readonly Results[];
}

/** They outlive the page, so that Back from a replay finds them. */
const lastMeasured = new Map<string, Measured>();
const rivalsPlayed = new Map<string, Series>();

export interface Running {
  readonly task: "watch" | "measure";
  /** The share of the pupil's hundred games that are done. */
  readonly done: Signal<number>;
}

interface BotRuns {
  readonly running?: Running;
  readonly watched?: Watched;
  readonly measured?: Measured;
  readonly error?: string;
  watch(source: string, index: number, rival?: BuiltInName): void;
  measure(source: string): void;
  stop(): void;
}

/** It thinks in the coach's worker, so that the page never waits for it. */
function rivalOf(name: BuiltInName, signal: AbortSignal): Contestant {
  return { choose: (turn) => ask("builtInMove", [name, turn], { signal }) };
}

export function useBot(contest: Contest, language: Language): BotRuns {
  const key = JSON.stringify([contest, language]);
  const [running, setRunning] = useState<Running>();
  const [watched, setWatched] = useState<Watched>();
  const [error, setError] = useState<string>();
  const measured = useMemo(() => signal(lastMeasured.get(key)), [key]);
  const current = useRef<AbortController>(null);

  function stop(): void {
    current.current?.abort();
    setRunning(undefined);
  }
  useEffect(() => stop, [key]);
  useEffect(() => {
    // Fetched now, in case the network goes. A failure shows when the bot is run.
    if (language === "javascript") openSandbox().catch(() => undefined);
  }, []);

  async function run(
    task: Running["task"],
    source: string,
    work: (bot: SandboxedBot, done: Signal<number>, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    stop();
    const own = new AbortController();
    const done = signal(0);
    current.current = own;
    setError(undefined);
    setRunning({ task, done });
    try {
      const text = await asHandedIn(source);
      const bot = new SandboxedBot(
        await (language === "python" ? python : openSandbox()),
        language,
        text,
      );
      own.signal.addEventListener("abort", () => bot.stop());
      if (!own.signal.aborted) await work(bot, done, own.signal);
    } catch (failure) {
      if (!own.signal.aborted && failure instanceof Error) setError(failure.message);
    }
    if (!own.signal.aborted) stop();
  }

  function watch(source: string, index: number, rival?: BuiltInName): void {
    const frames = signal<readonly Frame[]>([]);
    setWatched({ index, rival, source, frames });
    const add = (frame: Frame): void => {
      frames.value = [...frames.value, frame];
    };
    void run("watch", source, (bot, _, signal) =>
      watchGame(contest, index, bot, add, rival && rivalOf(rival, signal)),
    );
  }

  function keep(latest: Measured): void {
    measured.value = latest;
    lastMeasured.set(key, latest);
  }

  function duel(source: string): void {
    void run("measure", source, async (bot, done, signal) => {
      const duels: Results[] = [];
      for (const name of BUILT_IN) {
        const players = [
          { name: "Your bot", bot },
          { name, bot: rivalOf(name, signal) },
        ];
        const results = await playDuel(contest, players, (share) => {
          done.value = (duels.length + share) / BUILT_IN.length;
        });
        duels.push(results);
        keep({ source, results: duels[0] ?? results, duels: [...duels] });
        if (results.rows[0]?.isWithdrawn) break;
      }
    });
  }

  function measure(source: string): void {
    void run("measure", source, async (bot, done, signal) => {
      const games = await playSeries(contest, bot, (share) => {
        done.value = share;
      });
      bot.stop();
      done.value = 1;
      const series: Series[] = [{ name: "Your bot", games }];
      const show = (): void => keep({ source, results: resultsOf(contest, series) });
      show();
      for (const name of games.length === contest.games ? BUILT_IN : []) {
        const rival = rivalsPlayed.get(key + name) ?? {
          name,
          games: await ask("builtInSeries", [contest, name], { signal }),
        };
        rivalsPlayed.set(key + name, rival);
        series.push(rival);
        show();
      }
    });
  }

  return {
    running,
    watched,
    measured: measured.value,
    error,
    watch,
    measure: contest.isRoundRobin ? duel : measure,
    stop,
  };
}
