import { describe, expect, test } from "vitest";
import { draws, pick } from "../../engine/draws.ts";
import { drystone } from "../../games/drystone/game.ts";
import type { DrystoneState } from "../../games/drystone/rules.ts";
import type { DrystoneOptions, DrystoneView } from "../../games/drystone/types.ts";
import { parseWall } from "../../games/drystone/wall.ts";
import type { Turn } from "../bot.ts";
import { expertGame, hintFor } from "../coach.ts";
import { review } from "../review.ts";
import { after, choiceMade, choices, outcomes } from "./choices.ts";
import { expert, rate } from "./expert.ts";
import { gapsOf, outlineOf } from "./outline.ts";
import { drystonePlaybook } from "./playbook.ts";
import { explain } from "./reasons.ts";

const { greedy } = drystonePlaybook.bots;

/** The lowest rows of a wall of 15, with these stones to come. */
function position(picture: string, queue: string, site: Partial<DrystoneState["site"]> = {}) {
  const rows = picture.trim().split(/\s+/);
  const wall = parseWall([...Array(15 - rows.length).fill("........."), ...rows]);
  const state = drystone.start("test", { mode: "calm", queue });
  return { ...state, site: { ...state.site, wall, ...site } };
}

function turnOf(state: DrystoneState): Turn<DrystoneView> {
  const view = drystone.view(state);
  return { game: "drystone", mode: view.mode, turn: 0, view, ...choices(state), salt: "" };
}

function played(bot: typeof expert, from: DrystoneState, stones: number) {
  let state = from;
  while (!state.site.ending && state.site.stones < from.site.stones + stones)
    state = after(state, bot(turnOf(state)));
  return state.site;
}

const start = (options: DrystoneOptions = {}) =>
  drystone.start("test", { mode: "calm", ...options });
const WELL = "xxxxxxxx. xxxxxxxx. xxxxxxxx.";
const LEDGE = "xx....... x........";

describe("the bots", () => {
  test("the expert scores over 30 points a stone, and greedy about half of that", () => {
    expect(played(expert, start(), 300).score / 300).toBeGreaterThan(30);
    expect(played(greedy, start(), 300).score / 300).toBeCloseTo(16, -0.7);
  });

  test.each([
    [4, 4],
    [15, 9],
    [40, 20],
  ])("the expert clears a ruin of %i rows by %i columns", (rows, columns) => {
    expect(played(expert, start({ mode: "repair", rows, columns }), 100).ending).toBe("goal");
  });

  test("the expert digs out a wall of stones dropped at random", () => {
    const draw = draws("test", "mess");
    const mess = played(({ moves }) => pick(moves, draw), start(), 11);
    expect(gapsOf(outlineOf(mess.wall)).cells).toBeGreaterThan(8);
    const site = played(expert, { ...start(), site: mess }, 80);
    expect(site.ending).toBeNull();
    expect(gapsOf(outlineOf(site.wall)).cells).toBe(0);
  });

  test("the expert spends mortar on a gap that no stone can reach", () => {
    const state = position("xxx...... x.xxxxxxx", "PLCW", { buckets: 1 });
    expect(expert(turnOf(state))).toBe("mortar");
  });
});

describe("choices", () => {
  test("mortar comes last, only where it would do something, and has no placement", () => {
    const { moves, placements } = choices(position(LEDGE, "P", { buckets: 1 }));
    expect(moves).toEqual([...placements.map((way) => way.moves.join(" ")), "mortar"]);
    expect(choices(position(LEDGE, "P")).moves).not.toContain("mortar");
    expect(choices(position(WELL, "P", { buckets: 1 })).moves).not.toContain("mortar");
  });

  test("an outcome has the move's own points and lines", () => {
    const state = position("...xxxxxx", "L", { score: 500, lines: 7 });
    expect(outcomes(state, ["left left left hard"])).toEqual([
      { board: Array(15).fill("........."), points: 21, lines: 1 },
    ]);
  });

  test.each([
    ["left right right wait:9 hard", "right hard"],
    ["left swap swap cw cw cw hard", "swap cw hard"],
    ["mortar wait:3600", "hard"],
    ["left wait:5", undefined],
  ])("the moves %s amount to %s", (moves, choice) => {
    expect(choiceMade(start({ mode: "seasons", queue: "PL" }), moves.split(" "))).toBe(choice);
  });
});

describe("the coach", () => {
  test("a hint is the expert's move, also for a stone in mid-fall", async () => {
    let state = start({ mode: "repair" });
    for (let stone = 0; stone < 8; stone++) {
      const turn = turnOf(after(state, `cw wait:${1 + 48 * stone}`));
      expect((await hintFor("drystone", turn.view)).move).toBe(expert(turn));
      state = after(state, expert(turnOf(state)));
    }
  });

  test("worths grow with the level, as points do", () => {
    const [first, third] = [1, 3].map((level) => rate(drystone.view(start({ level }))));
    expect(third).toEqual(first?.map(({ move, worth }) => ({ move, worth: 3 * worth })));
  });

  test.each([
    [
      WELL,
      "PL",
      "swap cw right right right right hard",
      "Swap, then set the Lintel upright against the right post",
      "Snug, and completes three rows",
    ],
    [
      WELL,
      "A",
      "hard",
      "Set the Arch on its feet in columns 4 to 6",
      "Suits the stones to come better than any snug place, as the coach sees it",
    ],
    [
      WELL,
      "PL",
      "left left left hard",
      "Set the Pebble flat against the left post",
      "Snug, and leaves three rows ready for the Lintel",
    ],
    [
      LEDGE,
      "P",
      `${"soft ".repeat(15)}left left hard`,
      "Tuck the Pebble flat in columns 2 and 3, under the ledge",
      "Snug, and leaves fewer gaps",
    ],
    [
      "xx....... x.xxxxxxx",
      "P",
      "mortar",
      "Use a bucket of mortar",
      "Fills a gap and completes a row",
    ],
  ])("on %s with %s, %s is put in words", (picture, queue, move, advice, reason) => {
    const view = drystone.view(position(picture, queue, { run: 14, buckets: 1 }));
    expect(explain(view, move)).toMatchObject({ advice, reason });
  });

  test("a review finds the one stone that was dropped carelessly", async () => {
    const setup = {
      game: "drystone",
      seed: "test",
      rules: 1,
      options: { mode: "calm", queue: "LLA" },
    };
    const { moves, ...replay } = await expertGame(setup);
    expect(await review({ ...replay, moves: moves.slice(0, 40) })).toMatchObject({
      accuracy: 100,
      mistakes: [],
    });
    const careless = ["left", "left", "left", "hard", "hard", "hard"];
    const { mistakes } = await review({ ...replay, moves: careless });
    expect(mistakes[0]).toMatchObject({
      turn: 2,
      played: { reason: "Leaves a gap under it and ends a run of 2" },
    });
  });
});
