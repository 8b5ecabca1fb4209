// Each test reads its figures out of How to play, and follows the text through real games.
import { expect, test } from "vitest";
import { botGame } from "../../tests/support/bot-games.ts";
import { playbookOf } from "../bots/playbooks.ts";
import { scoringOf } from "./scoring.ts";

const figures = (id, pattern) => pattern.exec(scoringOf({ id }).join(" ")).slice(1).map(Number);

/** A game by the expert with a slip now and then: what happened in it, and its last view. */
async function watched(id, mode, seed, turns = 200) {
  const { bots, entry } = playbookOf(id);
  const player = (turn) => (turn.turn % 23 === 22 ? bots.random : bots.expert)(turn);
  const { moves } = await botGame(id, mode, player, seed, turns);
  let state = entry.game.start(seed, { mode });
  const seen = moves.map((move) => {
    state = entry.game.play(state, move);
    return entry.game.view(state).events;
  });
  const eventsOf = (type) => seen.map((events) => events.find((event) => event.type === type));
  return { eventsOf, last: entry.game.view(state) };
}

test("a Bubbles score can be worked out from How to play", async () => {
  const [each, start, least, reset] = figures(
    "bubbles",
    /worth (\d+) point, times the multiplier.*starts at (\d+)\. Pop (\d+) or more lines at once, and their number is added.*back to (\d+)/,
  );
  const { eventsOf, last } = await watched("bubbles", "classic", "a");
  let [score, multiplier] = [0, start];
  for (const { runs = [] } of eventsOf("pop").map((pop) => pop ?? {})) {
    multiplier = runs.length >= least ? multiplier + runs.length : reset;
    score += new Set(runs.flat()).size * each * multiplier;
  }
  expect(last.crosses).toBeGreaterThan(1);
  expect(score).toBe(last.score);
});

test.each([..."abcdef"])("the Tinselmoth's score in game %s can be, too", async (seed) => {
  const [aCatch, aPresent, aRound, aPowerUp] = figures(
    "tinselmoth",
    /catch gives (\d+).*you guard gives (\d+).*round left gives (\d+).*your bag gives (\d+)/,
  );
  const { eventsOf, last } = await watched("tinselmoth", "easy", seed);
  const rounds = eventsOf("reveal").filter(Boolean);
  let score = aRound * (5 - rounds.length) + aPowerUp * (last.bag.clue + last.bag.double);
  for (const { target, guarded, presents } of rounds) {
    if (guarded.includes(target)) score += aCatch;
    score += aPresent * presents.filter((house) => guarded.includes(house)).length;
  }
  expect(score).toBe(last.score);
});

test("and so can Drystone's, up to the top level", async () => {
  const [most, one, two, three, rowsALevel, top] = figures(
    "drystone",
    /up to (\d+) each.*Add (\d+), (\d+) or (\d+) if.*every (\d+) rows, up to (\d+)/,
  );
  const { eventsOf, last } = await watched("drystone", "seasons", "a", 260);
  const clears = eventsOf("clear");
  let [score, run, rows] = [0, 0, 0];
  for (const [index, stone] of eventsOf("set").entries()) {
    const completed = clears[index]?.rows.length ?? 0;
    const level = Math.min(top, 1 + Math.floor(rows / rowsALevel));
    if (stone) run = stone.snug ? run + 1 : 0;
    if (stone) score += (Math.min(run, most) + [0, one, two, three][completed]) * level;
    rows += completed;
  }
  expect(last.level).toBe(top);
  expect(eventsOf("mortar").some(Boolean)).toBe(true);
  expect(score).toBe(last.score);
});
