import { expect, test } from "vitest";
import { botGame } from "../../../tests/support/bot-games.ts";
import { draws } from "../../engine/draws.ts";
import { STONES } from "../../games/drystone/stones.ts";
import { oneOverTwo as game } from "../../games/one-over-two/game.ts";
import { expertGame, hintFor } from "../coach.ts";
import { review } from "../review.ts";
import { oneOverTwoPlaybook } from "./playbook.ts";
import { getsThrough, ratingsOf } from "./search.ts";

const { random, greedy, expert } = oneOverTwoPlaybook.bots;
const careless = (turn) => (draws(turn.salt, `slip ${turn.turn}`)(4) ? expert : random)(turn);
const gamesOf = (bot, count, mostTurns = 60) =>
  Promise.all(
    Array.from({ length: count }, (_, n) =>
      botGame(game.id, "endless", bot, `test ${n}`, mostTurns),
    ),
  );

function statesOf({ seed, options, moves }) {
  const states = [game.start(seed, options)];
  for (const move of moves) states.push(game.play(states.at(-1), move));
  return states;
}

// The slow, obvious searches, through the real rules.
const getsPast = (state, stones) =>
  stones === 0 || game.moves(state).some((move) => getsPast(game.play(state, move), stones - 1));
const savingMoves = (state) =>
  game.moves(state).filter((move) => getsPast(game.play(state, move), 3));
function expertLasts(state, stones) {
  const view = game.view(state);
  return (
    stones === 0 || (!view.over && expertLasts(game.play(state, expert({ view })), stones - 1))
  );
}
const mostLaid = (state) =>
  Math.max(
    game.view(state).score,
    ...game.moves(state).map((move) => mostLaid(game.play(state, move))),
  );

test("the expert lays 60 stones, and outlasts greedy, which outlasts random", async () => {
  const scores = async (bot) => (await gamesOf(bot, 10, 63)).map(({ score }) => score);
  const total = async (bot) => (await scores(bot)).reduce((a, b) => a + b);
  expect(Math.min(...(await scores(expert)))).toBeGreaterThanOrEqual(60);
  expect(await total(greedy)).toBeLessThan(550);
  expect(await total(greedy)).toBeGreaterThan(2 * (await total(random)));
});

test("the search knows exactly which moves get past the stones in sight", async () => {
  for (const state of (await gamesOf(random, 15)).flatMap(statesOf)) {
    const through = ratingsOf(game.view(state)).filter(({ worth }) => getsThrough(worth));
    expect(through.map(({ move }) => move)).toEqual(savingMoves(state));
  }
});

test("the expert does not read the stones that are planned but out of sight", () => {
  const [one, other] = ["AAAA", "PLPL"].map((rest) =>
    game.view(game.start("a", { queue: `WCLS${rest}` })),
  );
  expect(ratingsOf(one)).toEqual(ratingsOf(other));
});

test("watching the expert ends, though its game goes on", async () => {
  const replay = await expertGame({
    game: game.id,
    rules: 1,
    seed: "a",
    options: { mode: "endless" },
  });
  expect(replay.moves).toHaveLength(300);
  expect(await review(replay)).toMatchObject({
    finding: expect.stringContaining("not over"),
    mistakes: [],
  });
});

const initialOf = (name) => Object.keys(STONES).find((initial) => STONES[initial].name === name);
const drops = (state) => game.moves(state).filter((move) => move !== "toss");
const placesFor = (state, name) =>
  drops(game.suppose({ ...game.view(state), stone: initialOf(name) }, "any")).length;

function claimsOf(state, move) {
  const next = game.play(state, move);
  const [before, after] = [game.view(state), game.view(next)];
  const leaves = (count, name) =>
    before.queue[0] === initialOf(name) && drops(next).length === count;
  return [
    [
      /^No way gets past all the stones in sight, but this one lays the most$/,
      () => !getsPast(state, 4) && mostLaid(next) === mostLaid(state),
    ],
    [/^It has no place$/, () => drops(state).length === 0],
    [/^That is its only place$/, () => drops(state).join() === move],
    [
      /^Only this move gets past all the stones in sight$/,
      () => savingMoves(state).join() === move,
    ],
    [/^The coach expects more from the wall without it$/, () => move === "toss"],
    [
      /^It makes a place for the (\w+), which had none$/,
      (name) =>
        before.queue.includes(initialOf(name)) &&
        placesFor(state, name) === 0 &&
        placesFor(next, name) > 0,
    ],
    [
      /^It leaves no places for the (\w+) that comes next, which can be tossed$/,
      (name) => leaves(0, name) && after.tosses > 0,
    ],
    [
      /^It leaves (\d+) places? for the (\w+) that comes next$/,
      (count, name) => leaves(+count, name),
    ],
    [
      /^It completes (\d) rows?, and leaves (\d+) places? for the (\w+) that comes next$/,
      (rows, count, name) => after.lines - before.lines === +rows && leaves(+count, name),
    ],
  ];
}

test("every hint is true of its wall, and keeps a way through if there is one", async () => {
  const met = new Set();
  const games = [...(await gamesOf(careless, 10)), ...(await gamesOf(random, 10))];
  for (const state of games.flatMap((replay) => statesOf(replay).slice(0, -1))) {
    const { move, reason, cells } = await hintFor(game.id, game.view(state));
    const claims = claimsOf(state, move);
    const at = claims.findIndex(([words]) => words.test(reason));
    const [words, holds] = claims[at] ?? expect.unreachable(reason);
    expect(holds(...words.exec(reason).slice(1)), reason).toBe(true);
    expect(cells).toEqual(game.view(game.play(state, move)).events[0].cells ?? []);
    expect(getsPast(game.play(state, move), 3)).toBe(getsPast(state, 4));
    met.add(at);
  }
  expect(met.size).toBe(9);
});

test("the review finds the last chance that a slow, obvious search finds", async () => {
  const met = new Set();
  for (const replay of [...(await gamesOf(random, 25)), ...(await gamesOf(greedy, 15, 1000))]) {
    const states = statesOf(replay);
    const fatal = replay.moves.flatMap((_, turn) =>
      getsPast(states[turn], 4) && !getsPast(states[turn + 1], 3) ? [turn] : [],
    );
    const { lostAt, mistakes, finding, accuracy } = await review(replay);
    expect(accuracy).toBeNull();
    met.add(fatal.length);
    if (fatal.length === 0) {
      const doomed = states.findIndex((state) => !getsPast(state, 4));
      const saved = states
        .slice(0, doomed)
        .findLastIndex((state, turn) => expertLasts(state, doomed + 4 - turn));
      const { name } = STONES[game.view(states[doomed]).queue[2]];
      expect(mistakes).toMatchObject([{ turn: saved, movesBefore: saved }]);
      expect(finding).toContain(`stone ${saved + 1}, the coach could still`);
      expect(mistakes[0].better.move).toBe(expert({ view: game.view(states[saved]) }));
      expect(mistakes[0].better.move).not.toBe(replay.moves[saved]);
      expect(mistakes[0].better.reason).toContain(`gets past the ${name}`);
      continue;
    }
    expect([[lostAt], mistakes.map(({ movesBefore }) => movesBefore)]).toEqual([fatal, fatal]);
    const [{ played, better }] = mistakes;
    const { stone, queue } = game.view(states[lostAt]);
    const stumbling = queue.find((_, at) => !getsPast(states[lostAt + 1], at + 1));
    expect(finding).toBe(
      `The ${STONES[stone].name}, stone ${lostAt + 1}, was your last chance to save the wall.`,
    );
    expect(played.move).toBe(replay.moves[lostAt]);
    expect(played.reason).toBe(`Then no way gets past the ${STONES[stumbling].name}`);
    expect(savingMoves(states[lostAt])).toContain(better.move);
  }
  expect(met).toEqual(new Set([0, 1]));
});

test("a stone that is turned further than it needs is reviewed alike", async () => {
  for (const replay of await gamesOf(random, 20)) {
    const states = statesOf(replay);
    const moves = replay.moves.map((move, turn) =>
      "PLS".includes(game.view(states[turn]).stone)
        ? move.replace(":0", ":2").replace(":1", ":3")
        : move,
    );
    expect((await review({ ...replay, moves })).finding).toBe((await review(replay)).finding);
  }
});

test("a wall that not even the expert could save blames no move", async () => {
  const options = { queue: "A".repeat(40) };
  const replay = await expertGame({ game: game.id, rules: 1, seed: "a", options });
  expect(await review(replay)).toMatchObject({
    finding: "When the Arch came into sight, it was too late to save the wall.",
    lostAt: null,
    mistakes: [],
  });
});
