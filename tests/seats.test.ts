import { expect, test } from "vitest";
import { rivalMove } from "../src/bots/tag/rivals.ts";
import { exportAll } from "../src/match/export.ts";
import { importAll } from "../src/match/import.ts";
import { seatStatisticsOf } from "../src/match/seating.ts";
import { narratorOf } from "../src/narration/narrators.ts";
import { device, playOn } from "./support/arcade.ts";
import { NEAR_A_CROSS } from "./support/tag-games.ts";

const think = async (rival, view, salt) => rivalMove(rival, view, salt);
const tagWith = (options) => ({ game: "tag", options });

async function playOut(flow, own = "hard") {
  const { match } = flow;
  while (!match.view.over) {
    if (match.isRivalsTurn) await match.moveRival(think);
    else await match.send(rivalMove(own, match.view, "own"));
  }
  return (await flow.ended()).result;
}

test("a request without a rival asks for one, and a program's game is between friends", async () => {
  const arcade = await device().start();
  expect((await arcade.request({ game: "tag" })).phase).toBe("choosing");
  expect((await arcade.open({ game: "tag" })).match.seating.rival).toBe("friend");
});

test("a rival's seat takes no move from a person, and the rival never moves twice", async () => {
  const flow = await (await device().start()).open(tagWith({ rival: "easy", seat: 1 }));
  const { match } = flow;
  expect(await match.send(match.moves[0])).toBe("It is not your turn yet.");
  expect(flow.whyNoHint).not.toBeNull();
  await Promise.all([match.moveRival(think), match.moveRival(think)]);
  await match.moveRival(think);
  expect(match.view.trail).toHaveLength(1);
  expect(match.replay.options).toEqual({ mode: "classic" });
  expect([flow.whyNoUndo, flow.practice]).toEqual(["There is no move to take back.", null]);
});

test("undo takes back both moves, or one while the rival thinks, and makes the game practice", async () => {
  const flow = await (await device().start()).open(tagWith({ rival: "medium" }));
  const { match } = flow;
  await playOn(flow, 1).match.moveRival(think);
  flow.undo();
  expect([match.view.trail, flow.practice]).toEqual([[], "undo"]);
  const thinking = playOn(flow, 1).match.moveRival(think);
  flow.undo();
  await thinking;
  expect(match.view.trail).toEqual([]);
});

test("a game left in mid-thought goes on alike in two tabs and on another device", async () => {
  const player = device();
  const arcade = await player.start();
  const first = playOn(await arcade.open(tagWith({ rival: "hard", tally: [2, 3] })), 1);
  // A screen that is gone makes no move.
  first.match.keepRivalMoving(think, expect.unreachable)();
  const other = device();
  const elsewhere = await other.start();
  await importAll(elsewhere, other.store, await exportAll(arcade));
  expect(first.match.view.trail).toHaveLength(1);
  const trails = [];
  for (const each of [await player.start(), await player.start(), elsewhere]) {
    const [{ request }] = await each.unfinished();
    const { match } = await each.open(request);
    expect(match.seating).toEqual({ rival: "hard", seat: 0, tally: [2, 3] });
    await match.moveRival(think);
    trails.push(match.view.trail);
  }
  expect(trails[0]).toHaveLength(2);
  expect(trails).toEqual([trails[0], trails[0], trails[0]]);
});

test("a rematch swaps the seats, and the head start and the tally follow the players", async () => {
  const player = device();
  let flow = await (await player.start()).open(
    tagWith({ rival: "friend", scores: [5, 0], board: NEAR_A_CROSS }),
  );
  const games = [];
  for (let game = 0; game < 3; game++) {
    const { entry, seating, view } = flow.match;
    for (const move of ["f6", "e5", "d4"]) await flow.match.send(move);
    await flow.ended();
    games.push([view.scores, seating.tally, narratorOf(entry, seating).verdict(flow.match.view)]);
    const reloaded = await player.start();
    const finished = await reloaded.open({ game: "tag", bookmark: flow.bookmark });
    flow = await reloaded.open(finished.next);
  }
  expect(games).toEqual([
    [[5, 0], [0, 0], "Sunny wins"],
    [[0, 5], [1, 0], "Dart wins"],
    [[5, 0], [1, 1], "Sunny wins"],
  ]);
});

test("a game that is taken over goes on against the same rival", async () => {
  const arcade = await device().start();
  const { match } = playOn(await arcade.open(tagWith({ rival: "hard" })), 1);
  const taken = await arcade.open(await arcade.takeOver(match.replay, match.seating));
  expect([taken.match.isRivalsTurn, taken.practice]).toEqual([true, "takeover"]);
});

test("only fair games are won or lost in the records, from either seat", async () => {
  const arcade = await device().start();
  const open = (options) => arcade.open({ ...tagWith(options), isNew: true });
  await playOut(await open({ rival: "easy" }));
  await playOut(await open({ rival: "easy", seat: 1 }));
  await playOut(await open({ rival: "hard", seat: 1 }), "easy");
  await playOut(await open({ rival: "easy", scores: [10, 0] }));
  const undone = playOn(await open({ rival: "easy" }), 1);
  undone.undo();
  await playOut(undone);
  await playOut(await open({ rival: "friend" }));
  const { rivals, withFriend } = seatStatisticsOf(await arcade.records.results(), "tag");
  expect(rivals).toEqual([
    { rival: "easy", won: 2, lost: 0, practice: 2 },
    { rival: "medium", won: 0, lost: 0, practice: 0 },
    { rival: "hard", won: 0, lost: 1, practice: 0 },
    { rival: "expert", won: 0, lost: 0, practice: 0 },
  ]);
  expect([withFriend, arcade.records.highScore("tag")]).toEqual([1, null]);
});
