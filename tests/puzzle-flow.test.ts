import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entryOf } from "../src/games/entries.ts";
import { exportAll } from "../src/match/export.ts";
import { importAll } from "../src/match/import.ts";
import { firstState } from "../src/match/setup.ts";
import { labelsOf } from "../src/narration/standing.ts";
import { device } from "./support/arcade.ts";

const drawn = (rows, bubbles) => ({
  game: "trails",
  options: { board: [...rows, ...Array(8 - rows.length).fill("........")], bubbles },
});
/** Its solutions are c1 d1 and d1 c1. */
const TWO_WAYS = drawn(["oo......"], 2);
const NO_WAY = drawn(["o......."], 2);
const DAILY = { game: "trails", daily: "2026-12-25" };
const step = (step) => ({ game: "trails", options: { step } });

function play(flow, ...moves) {
  for (const move of moves) flow.match.send(move);
  return flow;
}

async function solve(flow) {
  const { entry, replay } = flow.match;
  flow.tryAgain();
  play(flow, ...entry.puzzle.solutions(firstState(entry, replay), 1)[0]);
  return (await flow.ended()).result;
}

async function carried(arcade) {
  const other = device();
  const there = await other.start();
  await importAll(there, other.store, await exportAll(arcade));
  expect(other.notices).toEqual([]);
  return there;
}

describe("a puzzle", () => {
  test("that fails stores no result, and is still stuck after a reload", async () => {
    const phone = device();
    const flow = play(await (await phone.start()).open(TWO_WAYS), "a8", "b8");
    expect([flow.isStuck, flow.phase, await flow.ended()]).toEqual([true, "playing", null]);
    const arcade = await phone.start();
    expect(await arcade.unfinished()).toHaveLength(1);
    expect((await arcade.open(TWO_WAYS)).isStuck).toBe(true);
    expect(await arcade.records.results()).toEqual([]);
  });

  test("takes either solution, and counts going back as one try and no practice", async () => {
    const arcade = await device().start();
    const flow = play(await arcade.open(TWO_WAYS), "a8", "b8");
    flow.undo();
    flow.undo();
    flow.tryAgain();
    const { result } = await play(flow, "d1", "c1").ended();
    expect(result).toMatchObject({ practice: null, puzzle: { tries: 2, hints: 0, isDrawn: true } });
    expect(labelsOf(flow)).toEqual(["Drawn puzzle"]);
    expect((await play(await arcade.open(TWO_WAYS), "c1", "d1").ended()).result.score).toBe(1);
  });

  test("has a hint that judges first, and then shows a move", async () => {
    const flow = play(await (await device().start()).open(TWO_WAYS), "d1");
    expect(flow.puzzleHint()).toEqual({ sentence: expect.stringContaining("can still be solved") });
    expect([flow.puzzleHint().move, flow.puzzleHint().move, flow.hints]).toEqual(["c1", "c1", 2]);
    play(flow, "d2");
    expect(flow.puzzleHint()).toEqual({ sentence: expect.stringContaining("move 2 went wrong") });
    expect([flow.puzzleHint().move, flow.puzzleHint().move, flow.hints]).toEqual(["c1", "c1", 4]);
    expect(flow.match.replay.moves).toEqual(["d1"]);
  });

  test("that has no solution says so, at no cost", async () => {
    const flow = play(await (await device().start()).open(NO_WAY), "b1");
    expect([flow.puzzleHint().sentence, flow.hints]).toEqual([expect.stringMatching(/no sol/), 0]);
  });

  test("is dealt elsewhere when it starts, is listed and is exported, and here if that fails", async () => {
    const { dealer } = entryOf("trails").puzzle;
    const asked = [];
    const lent = dealer.deal("lent", "easy");
    const deal = async (...facts) => asked.push(facts) && lent;
    const phone = device();
    const arcade = await phone.start({ deal });
    const flow = await arcade.open({ game: "trails", seed: "dealt elsewhere" });
    expect(flow.match.view.board).toEqual(
      entryOf("trails").game.view(entryOf("trails").game.start("lent")).board,
    );
    flow.puzzleHint();
    await arcade.unfinished();
    await solve(flow);
    await exportAll(arcade);
    await arcade.open(step(1));
    expect(asked).toEqual(Array(3).fill(["trails", "dealt elsewhere", "easy"]));
    const cut = await phone.start({ deal: () => Promise.reject(new Error("No worker.")) });
    expect((await cut.open({ game: "trails" })).phase).toBe("playing");
  });

  test("with a bad seed is refused, and stores nothing", async () => {
    const phone = device();
    await expect((await phone.start()).open({ game: "trails", seed: "" })).rejects.toThrow(/seed/);
    expect(await phone.store.readAll("saves")).toEqual([]);
  });
});

describe("the ladder", () => {
  test("keeps a step's best solve through a worse one, cleared records and an export", async () => {
    const arcade = await device().start();
    const flow = await arcade.open(step(1));
    await solve(flow);
    expect([labelsOf(flow), flow.next]).toEqual([["Step 1 of 60"], step(2)]);
    const second = await arcade.open(step(1));
    second.puzzleHint();
    await solve(second);
    await solve(await arcade.open(step(3)));
    await arcade.records.clear();
    const best = { tries: 1, hints: 0 };
    const solved = new Map([1, 3].map((step) => [step, best]));
    expect(await (await carried(arcade)).ladder("trails")).toEqual({ solved, next: 2 });
  });

  test("is built again from the results, and gains nothing from a replay taken over", async () => {
    const phone = device();
    const arcade = await phone.start();
    await solve(await arcade.open(step(1)));
    const begun = await arcade.open(step(40));
    const { replay } = play(begun, begun.match.moves[0]).match;
    await solve(await arcade.open(await arcade.takeOver(replay)));
    await phone.store.write([{ shelf: "notes", key: "ladders", text: "{" }]);
    expect([...(await arcade.ladder("trails")).solved.keys()]).toEqual([1]);
  });

  test("leads from its last step to a hard deal", async () => {
    const { next } = await (await device().start()).open(step(60));
    expect(next).toEqual({ game: "trails", options: { mode: "hard" }, isNew: true });
  });
});

describe("a daily puzzle", () => {
  test("counts once, with help and a reload, and gives the streak", async () => {
    const phone = device();
    const first = await (await phone.start()).open(DAILY);
    first.puzzleHint();
    const arcade = await phone.start();
    const flow = await arcade.open(DAILY);
    play(flow, flow.match.moves[0]);
    expect(flow.costOfHelp).toBeNull();
    const result = await solve(flow);
    expect(result).toMatchObject({ practice: null, puzzle: { tries: 2, hints: 1 } });
    expect((await solve(await arcade.open(DAILY))).practice).toBe("second-try");
    expect(arcade.records.dailies("trails")[DAILY.daily].id).toBe(result.id);
    expect((await carried(arcade)).records.streak("trails")).toBe(1);
  });

  test("is not solved by a drawn copy, and does not count after a seeded one", async () => {
    const arcade = await device().start();
    const { board, left } = (await arcade.open(DAILY)).match.view;
    await solve(await arcade.open(drawn(board, left)));
    await arcade.open({ game: "trails", seed: "daily-2026-12-25", options: { mode: "medium" } });
    expect((await solve(await arcade.open(DAILY))).practice).toBe("second-try");
    expect(arcade.records.streak("trails")).toBe(0);
  });
});

test("a calm game that is stopped is recorded, comes back as its result and is exported", async () => {
  const phone = device();
  const arcade = await phone.start();
  expect(play(await arcade.open({ game: "drystone" }), "hard").canStop).toBe(false);
  const flow = await arcade.open({ game: "drystone", options: { mode: "calm" } });
  expect(flow.canStop).toBe(false);
  const { bookmark } = play(flow, "hard", "left");
  flow.stop();
  const { result } = await flow.ended();
  expect([flow.phase, flow.match.view.over, result.isStopped]).toEqual(["done", false, true]);
  const back = await (await phone.start()).open({ game: "drystone", bookmark });
  expect([back.phase, await back.match.send("hard")]).toEqual(["done", "The game is over."]);
  const there = await carried(arcade);
  expect((await there.records.replay(result.id)).moves).toEqual(["hard", "left"]);
  expect(await there.unfinished()).toMatchObject([{ request: { options: { mode: "seasons" } } }]);
});

test("no reload, second tab or import changes a puzzle's moves, tries or hints", async () => {
  const acts = fc.oneof(
    fc.nat(60),
    fc.constantFrom("undo", "tryAgain", "puzzleHint", "reload", "tab", "carry"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(step(20), DAILY),
      fc.array(acts, { size: "+1", maxLength: 25 }),
      async (request, all) => {
        const phone = device();
        let arcade = await phone.start();
        let flow = await arcade.open(request);
        let home = phone;
        const model = { tries: 1, hasMoved: false };
        const standing = () => [flow.match.replay.moves, flow.tries, flow.hints, flow.isStuck];
        for (const act of all) {
          const before = standing();
          if (typeof act === "number") play(flow, flow.match.moves[act % flow.match.moves.length]);
          else if (act in flow) flow[act]();
          else {
            const text = act === "carry" && (await exportAll(arcade));
            if (text) home = device();
            arcade = await home.start();
            if (text) await importAll(arcade, home.store, text);
            flow = await arcade.open({
              ...request,
              ...(act === "reload" && { bookmark: flow.bookmark }),
            });
            expect(standing()).toEqual(before);
          }
          const gained = flow.match.replay.moves.length - before[0].length;
          if (gained < 0 && model.hasMoved) model.tries++;
          if (gained !== 0) model.hasMoved = gained > 0;
          expect([flow.tries, flow.practice]).toEqual([model.tries, null]);
          if (flow.match.view.won) break;
        }
        const result = flow.match.view.won ? (await flow.ended()).result : await solve(flow);
        expect(result.puzzle).toMatchObject({ tries: flow.tries, hints: flow.hints });
        expect(await arcade.records.results()).toMatchObject([{ practice: null }]);
        expect(await arcade.unfinished()).toEqual([]);
      },
    ),
    { numRuns: 100 },
  );
});
