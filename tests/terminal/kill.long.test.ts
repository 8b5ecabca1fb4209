import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { homeArcade } from "../../src/cli/environment.ts";
import { FileStore } from "../../src/cli/file-store.ts";
import { parseReplay } from "../../src/engine/replay.ts";
import { logOf, parseSave } from "../../src/match/save.ts";
import { dataFolder, needSignals, openTerminal, type TestTerminal } from "../support/terminal.ts";
import { afterMoves, firstSquaresGame, place } from "../support/terminal-bubbles.ts";

const KILLS = 200;
/** Starting Node is most of the cost, so two players take turns with the processor. */
const PLAYERS = 2;

/** Some moves are seen to be played. Then more are sent, 3 ms apart, until the kill. */
const MOST_SEEN = 30;
const MOST_UNDER_WAY = 10;
const MOVE_GAP = 3;

/** Most kills fall among the moves. The rest fall late in the start, when the save is being copied. */
const MOMENT = fc.record({
  isAtStart: fc.constantFrom(true, false, false, false),
  seen: fc.noBias(fc.integer({ min: 0, max: MOST_SEEN })),
  percent: fc.noBias(fc.integer({ min: 0, max: 100 })),
});

/** Beside the board in play, and among the facts of the result. */
function movesShown(terminal: TestTerminal) {
  return Number(/(?:MOVES.*\n|Moves) +(\d+)\b/.exec(terminal.text())?.[1] ?? -1);
}

/** Polling would add its interval to every round. */
function shows(terminal: TestTerminal, count: number) {
  if (movesShown(terminal) >= count) return Promise.resolve();
  const drawn = new Promise<void>((resolve) => {
    terminal.emulator.onWriteParsed(() => movesShown(terminal) >= count && resolve());
  });
  return Promise.race([drawn, terminal.exited]);
}

/** The moves of the latest save with this seed, or of its replay. It changes no file. */
async function movesHeld(home: string, seed: string) {
  const store = new FileStore(home);
  const [save] = (await store.readAll("saves"))
    .map(({ text, key }) => parseSave(text, key))
    .filter(({ header }) => header.seed === seed)
    .sort((a, b) => b.playedAt - a.playedAt);
  if (save) return logOf(save).flat();
  const replays = (await store.readAll("replays")).map(({ text }) => parseReplay(text));
  return replays.find((replay) => replay.seed === seed)?.moves ?? [];
}

async function playAndKill(player: number) {
  const home = dataFolder();
  let [finished, held, startTime] = [0, 0, 0];
  for (const moment of fc.sample(MOMENT, { seed: player, numRuns: KILLS / PLAYERS })) {
    const seed = `kill-${player}-${finished}`;
    const { moves } = firstSquaresGame(seed);
    const openedAt = performance.now();
    const terminal = openTerminal(["play", "bubbles", "--seed", seed], { home });
    if (moment.isAtStart) {
      await sleep(startTime * (0.7 + (0.3 * moment.percent) / 100));
    } else {
      await shows(terminal, 0);
      startTime = performance.now() - openedAt;
      expect(terminal.text()).toMatch(afterMoves(held));
      const seen = Math.min(moves.length, held + moment.seen);
      place(terminal, moves.slice(held, seen));
      await shows(terminal, seen);
      const underWay = Math.round((moment.percent / 100) * MOST_UNDER_WAY);
      for (const move of moves.slice(seen, seen + underWay)) {
        place(terminal, [move]);
        await sleep(MOVE_GAP);
      }
    }
    await terminal.kill();

    const kept = await movesHeld(home, seed);
    expect(kept).toEqual(moves.slice(0, kept.length));
    expect(kept.length).toBeGreaterThanOrEqual(Math.max(held, movesShown(terminal)));
    terminal.emulator.dispose();
    held = kept.length;
    if (held === moves.length) [finished, held] = [finished + 1, 0];
  }

  // A game that was killed as it ended goes to the records when its save is next opened.
  const arcade = await homeArcade({ store: new FileStore(home) });
  for (let game = 0; game < finished; game++) {
    await arcade.open({ game: "bubbles", seed: `kill-${player}-${game}` });
  }
  expect(finished).toBeGreaterThan(0);
  expect(await arcade.records.results()).toHaveLength(finished);
  expect(existsSync(join(home, "set-aside"))).toBe(false);
}

test("200 kills lose no move that was shown", async (context) => {
  needSignals(context);
  await Promise.all(Array.from({ length: PLAYERS }, (_, player) => playAndKill(player)));
});
