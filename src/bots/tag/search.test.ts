import { expect, test } from "vitest";
import { tag } from "../../games/tag/game.ts";
import { RIVALS } from "../../games/tag/rivals.ts";
import { hintFor } from "../coach.ts";
import { review } from "../review.ts";
import { rivalMove } from "./rivals.ts";
import { isLost, isWon, rateToDepth } from "./search.ts";

const boardOf = (...rows) => Array.from({ length: 8 }, (_, y) => (rows[y] ?? "").padEnd(8, "."));
const CROSS = boardOf("...o", "...o", "...o", "ooo.");
const viewAfter = (options, ...moves) => tag.view(moves.reduce(tag.play, tag.start("a", options)));
const replayOf = (seed, options, moves) => ({
  game: "tag",
  rules: 1,
  seed,
  options,
  moves,
  score: 0,
});

/** Every view of a game between two rivals, the last included. */
function gameOf(seed, rivals) {
  const views = [tag.view(tag.start(seed))];
  for (let view = views[0]; !view.over; view = views.at(-1)) {
    const move = rivalMove(rivals[view.toMove], view, seed);
    views.push(tag.view(tag.play(tag.suppose(view, "any"), move)));
  }
  return views;
}

/** Minimax through the real rules, without pruning. */
function obviousWorth(state, move, depth, ply = 0) {
  const next = tag.play(state, move);
  const [own, other] = [next.scores[state.toMove], next.scores[next.toMove]];
  if (own >= 20) return 1_000 - ply;
  if (depth === 1) return own - other;
  return (
    0 - Math.max(...tag.moves(next).map((reply) => obviousWorth(next, reply, depth - 1, ply + 1)))
  );
}

test("the search agrees with minimax through the real rules", () => {
  for (const seed of ["a", "b", "c", "d"]) {
    for (const view of gameOf(seed, ["easy", "easy"]).slice(1, -1)) {
      const state = tag.suppose(view, "any");
      const depth = 1 + (view.trail.length % 5);
      expect(rateToDepth(view, depth).map(({ move, worth }) => [move, worth + 0])).toEqual(
        tag.moves(state).map((move) => [move, obviousWorth(state, move, depth)]),
      );
    }
  }
});

test.each([1, 2, 3])("rival %i wins most games against the one below", (rung) => {
  const won = [0, 1, 2, 3, 4, 5].filter((n) => {
    const rivals = [RIVALS[rung], RIVALS[rung - 1]];
    return gameOf(`ladder ${n}`, n % 2 ? rivals.reverse() : rivals).at(-1).winner === n % 2;
  });
  expect(won.length).toBeGreaterThanOrEqual(4);
});

test.each(RIVALS)("%s moves by the view and the salt alone", (rival) => {
  const view = viewAfter({}, tag.moves(tag.start("a"))[20]);
  expect(rivalMove(rival, structuredClone(view), "salt")).toBe(rivalMove(rival, view, "salt"));
});

test("a hint takes a cross, and says so", async () => {
  expect(await hintFor("tag", viewAfter({ board: CROSS }, "e5"))).toMatchObject({
    move: "d4",
    reason: "It scores 21 points, and wins",
  });
});

test("a hint that promises a win keeps the promise", async () => {
  let promises = 0;
  for (const view of gameOf("promise", ["hard", "medium"]).slice(-9, -1)) {
    const { move, reason } = await hintFor("tag", view);
    const [promise, turns = 1] = /forces a win (?:on the next|within (\d+))/.exec(reason) ?? [];
    if (!promise || turns > 2) continue;
    promises++;
    expect(isWon(obviousWorth(tag.suppose(view, "any"), move, 2 * turns + 1))).toBe(true);
  }
  expect(promises).toBeGreaterThan(0);
});

test.each([
  [["f5", "e5", "d4"], "Player 2 lost the game with e5, on move 2"],
  [["g5", "f5", "e5", "d4"], "Player 1 lost the game with e5, on move 3"],
])("the review of %j blames the move that gave the cross away", async (moves, sentence) => {
  const { finding, mistakes } = await review(replayOf("a", { board: CROSS }, moves));
  expect(finding).toContain(sentence);
  expect(mistakes).toMatchObject([
    { movesBefore: moves.length - 2, played: { reason: "It left a cross on d4, enough to win" } },
  ]);
});

test("the review goes back past the turns on which every square was lost", async () => {
  const views = gameOf("review", ["hard", "expert"]);
  const { mistakes } = await review(replayOf("review", {}, views.at(-1).trail));
  const [{ movesBefore, better }] = mistakes;
  expect(movesBefore).toBeLessThan(views.length - 3);
  expect(views[movesBefore].toMove).toBe(1 - views.at(-1).winner);
  expect(isLost(obviousWorth(tag.suppose(views[movesBefore], "any"), better.move, 6))).toBe(false);
});

test("a game that the loser never moved in blames no move", async () => {
  const { finding, mistakes } = await review(replayOf("a", { board: CROSS }, ["d4"]));
  expect([finding, mistakes]).toEqual([expect.stringContaining("no move is to blame"), []]);
});
