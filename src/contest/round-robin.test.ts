import { expect, test } from "vitest";
import { builtIn } from "./referee.ts";
import { Results } from "./results.ts";
import { playRoundRobin, seedsWithin } from "./round-robin.ts";
import { botMarksCsv, verdictOn } from "./standings.ts";
import { tableFor } from "./table.ts";

const faultOf = (kind) => ({ kind, explanation: "", log: [] });
const first = { choose: ({ moves }) => moves[0] };
const greedy = builtIn("tag", "greedy");
const crashing = { choose: async () => faultOf("crash") };
const absent = { choose: async () => faultOf("absent") };

async function play(bots, { tables = 1, ...settings } = {}) {
  const contest = {
    game: "tag",
    mode: "classic",
    seed: "one",
    games: 4,
    maxTurns: 1_000,
    isRoundRobin: true,
    bots: bots.map((_, n) => ({ name: `bot ${n}` })),
    ...settings,
  };
  const results = new Results(contest);
  const table = () => tableFor(contest, (n) => bots[n].invite?.() ?? bots[n]);
  await playRoundRobin(results, Array.from({ length: tables }, table));
  return results;
}

const summaryOf = ({ rows }) =>
  rows.map(({ scores, games, faults }) => [scores.mean, games, faults]);

test("a bot meets each seed from both seats, and counts its own turns", async () => {
  const openings = [];
  const spy = {
    choose({ turn, seat, view, moves }) {
      expect([view.toMove, view.trail.length]).toEqual([seat, 2 * turn + seat]);
      if (turn === 0) openings.push([seat, view.board.join("").replace("o", ".")]);
      return moves[0];
    },
  };
  const { rows } = await play([spy, greedy], { games: 2 });
  const [[, one], , [, two]] = openings;
  expect(openings).toEqual([
    [0, one],
    [1, one],
    [0, two],
    [1, two],
  ]);
  expect(one).not.toBe(two);
  expect(rows[0].scores.mean + rows[1].scores.mean).toBe(1);
});

test("two copies of a bot that draws nothing are level", async () => {
  const { pairs } = await play([first, first]);
  expect(verdictOn(pairs[0])).toBe("bot 0 and bot 1 are level. Head to head: 4 to 4.");
});

test("a fault loses that game, even in finish", async () => {
  const shy = { choose: async ({ seat, moves }) => (seat ? faultOf("crash") : moves[0]) };
  const sore = { ...greedy, finish: async () => faultOf("crash") };
  expect((await play([shy, shy])).rows.map(({ faults }) => faults)).toEqual([4, 4]);
  expect(summaryOf(await play([sore, first], { games: 2 }))).toEqual([
    [0, 4, 4],
    [1, 4, 0],
  ]);
});

test("bots that always fault forfeit every game, and are soon asked no more", async () => {
  let asked = 0;
  const counting = { choose: () => ++asked && crashing.choose() };
  const results = await play([counting, absent, absent, first], { games: 10 });
  expect(summaryOf(results)).toEqual([
    [0, 60, 60],
    [0, 60, 60],
    [0, 60, 60],
    [1, 60, 0],
  ]);
  expect(asked).toBe(6);
  expect(results.rows.map(({ isAbsent }) => isAbsent)).toEqual([false, true, true, false]);
});

test("a bot that cannot load wins nothing from another", async () => {
  expect((await play([absent, absent])).rows.map(({ isAbsent }) => isAbsent)).toEqual([true, true]);
});

test("nobody wins a game that reaches the limit of turns", async () => {
  const { rows } = await play([first, greedy], { maxTurns: 2 });
  expect(rows.map(({ scores, cut }) => [scores.mean, cut])).toEqual([
    [0, 8],
    [0, 8],
  ]);
});

test("any number of tables gives the same marks, and each holds four bots at most", async () => {
  let [present, most] = [0, 0];
  const tracked = (bot) => ({
    invite() {
      most = Math.max(most, ++present);
      return { ...bot, leave: () => void present-- };
    },
  });
  const bots = [first, crashing, greedy, builtIn("tag", "random"), absent, greedy, first, first];
  const marks = botMarksCsv(await play(bots.map(tracked), { tables: 1 }));
  expect(most).toBe(4);
  for (const tables of [2, 7]) expect(botMarksCsv(await play(bots, { tables }))).toBe(marks);
});

test("a clean sweep leaves room for doubt in its interval", async () => {
  const { rows } = await play([first, crashing], { games: 50 });
  expect(rows[0].scores.interval).toEqual([expect.closeTo(0.929, 3), 1]);
});

test("a larger class gets fewer seeds", () => {
  expect([2, 13, 30, 500].map((bots) => seedsWithin(9_000, bots))).toEqual([50, 50, 10, 1]);
});
