import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { localMatch, playOn } from "../../tests/support/arcade.ts";
import { parseReplay, replayOf, writeReplay } from "../engine/replay.ts";
import { drystoneEntry } from "../games/drystone/entry.ts";
import { entries } from "../games/entries.ts";
import { Playback } from "./playback.ts";
import { packReplay, unpackReplay } from "./replay-code.ts";
import { setupOf } from "./setup.ts";
import { verify } from "./verify.ts";

const played = (game, options) => playOn(localMatch(game, "abc", options));
const { replay } = played("bubbles");

test.each(entries)(
  "$title is the same game when watched twice, or after seeking",
  async ({ game }) => {
    const match = played(game.id);
    const playback = await Playback.open(match.replay);
    const views = [playback.view];
    while (playback.turn < playback.turns) {
      playback.step(1);
      views.push(playback.view);
    }
    expect(views.at(-1)).toEqual(match.view);
    fc.assert(
      fc.property(fc.nat(playback.turns), (turn) => {
        playback.seek(turn);
        expect(playback.view).toEqual(views[turn]);
      }),
    );
    playback.seek(playback.turns);
    playback.play();
    while (playback.isPlaying) playback.advance(100);
    expect(playback.view).toEqual(match.view);
  },
);

test("Drystone plays back frame by frame, and can be taken over in mid-fall", async () => {
  const playback = await Playback.open(
    replayOf(setupOf(drystoneEntry, "a", { queue: "P" }), ["left", "wait:600", "hard"], 1),
  );
  playback.speed = 2;
  playback.play();
  for (let n = 0; n < 10; n++) playback.advance(101);
  expect(playback.soFar.moves).toEqual(["left", "wait:121"]);
  expect(await verify(playback.soFar)).toEqual(playback.view);
});

test("a long replay is verified in breaths", async () => {
  const breathe = vi.fn();
  await verify(
    replayOf(setupOf(drystoneEntry, "a", { mode: "calm" }), Array(100_000).fill("wait:3600"), 0),
    { breathe },
  );
  expect(breathe).toHaveBeenCalledTimes(50);
});

test("a game ends when its replay is full, and that replay is within the limits", () => {
  const past = [
    Array(999_998)
      .fill("")
      .map((_, n) => (n % 2 ? "cw" : "ccw")),
  ];
  const match = localMatch("drystone", "a", { mode: "calm" }, { past });
  match.send("left");
  expect(match.view.over).toBe(false);
  match.send("left");
  expect(match.view.over).toBe(true);
  expect(parseReplay(writeReplay(match.replay)).moves).toHaveLength(1_000_000);
});

describe("a replay is refused with its cause", () => {
  const text = writeReplay(replay);
  const changed = (fields) => JSON.stringify({ ...replay, ...fields });
  test.each([
    ["is empty", " "],
    ["not JSON", "hello"],
    ["cut short", text.slice(0, -20)],
    ["not a gridcade replay", "{}"],
    ["newer version", changed({ version: 2 })],
    ["newer version", changed({ rules: 2 })],
    ['"moves" is not valid', changed({ moves: [4] })],
    ['"seed" is missing', changed({ seed: undefined })],
    ["no game", changed({ game: "chess" })],
    ["1,000,000 moves", changed({ moves: Array(1_000_001).fill("a") })],
    ['Move 2 of the replay, "z9", is illegal', changed({ moves: ["a1", "z9"] })],
    [`score of 999, but its moves score ${replay.score}`, changed({ score: 999 })],
  ])("%s", async (cause, file) => {
    await expect(async () => verify(parseReplay(file))).rejects.toThrow(cause);
  });
});

describe("a link", () => {
  const code = packReplay(replay);

  test("holds the whole replay, in characters that an address keeps", () => {
    expect(unpackReplay(code)).toEqual(replay);
    expect(encodeURIComponent(code)).toBe(code);
  });

  test("ends in a letter, which chat programs keep, and opens without it", () => {
    const codes = Array.from({ length: 100 }, (_, n) => packReplay({ ...replay, seed: `${n}` }));
    expect(codes.filter((each) => !/[a-z]$/.test(each))).toEqual([]);
    expect(unpackReplay(code.slice(0, -2))).toEqual(replay);
  });

  test("is refused if it is cut short or changed anywhere", () => {
    for (let at = 1; at < code.length - ".z".length; at++) {
      expect(() => unpackReplay(code.slice(0, at))).toThrow("damaged or cut short");
      const other = code[at] === "A" ? "B" : "A";
      expect(() => unpackReplay(code.slice(0, at) + other + code.slice(at + 1))).toThrow("damaged");
    }
  });

  test("is refused if it is from a newer version, or too large once unpacked", () => {
    expect(() => unpackReplay(`2${code.slice(1)}`)).toThrow("newer version");
    expect(() => unpackReplay(packReplay({ ...replay, seed: "a".repeat(9e6) }))).toThrow("8 MiB");
  });
});
