// What every game promises. A new game in the catalogue is held to it without another line here.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { draws, pick } from "../engine/draws.ts";
import { IllegalMoveError, ValueError } from "../engine/errors.ts";
import { entries, entryOf } from "./entries.ts";

const seeds = fc.string({ minLength: 1 });
const tables = entries.flatMap(({ game, modes }) => modes.map(({ id }) => [game.id, id, game]));

function playOut(game, seed, mode) {
  const draw = draws(seed, "player");
  const states = [game.start(seed, { mode })];
  while (!game.view(states.at(-1)).over) {
    states.push(game.play(states.at(-1), pick(game.moves(states.at(-1)), draw)));
  }
  return states;
}

function scribbleOn(data) {
  for (const key of Object.keys(data)) {
    if (typeof data[key] === "object" && data[key] !== null) scribbleOn(data[key]);
    data[key] = "scribble";
  }
}

describe.each(tables)("%s %s", (_, mode, game) => {
  const forGames = (check) =>
    fc.assert(
      fc.property(seeds, (seed) => void check(playOut(game, seed, mode), seed)),
      { numRuns: 8 },
    );

  test("the same seed and moves give the same game", () => {
    forGames((states, seed) =>
      expect(playOut(game, seed, mode).map(game.view)).toEqual(states.map(game.view)),
    );
  });

  test("a view is plain JSON, and keeps the seed to itself", () => {
    for (const view of playOut(game, "a-secret-seed", mode).map(game.view)) {
      expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
      expect(JSON.stringify(view)).not.toContain("secret");
      expect(view).toMatchObject({ mode, rules: 1 });
    }
  });

  test("nothing changes a state: no move, and no scribbling on its view or moves", () => {
    for (const state of playOut(game, "pure", mode)) {
      const before = JSON.stringify(state);
      for (const move of game.moves(state)) game.play(state, move);
      scribbleOn(game.view(state));
      scribbleOn(game.moves(state));
      expect(JSON.stringify(state)).toBe(before);
    }
  });

  test("a supposed state has the same view and moves", () => {
    forGames((states) => {
      for (const state of states) {
        const supposed = game.suppose(game.view(state), "another");
        expect(game.view(supposed)).toEqual(game.view(state));
        expect(game.moves(supposed)).toEqual(game.moves(state));
      }
    });
  });

  test("the last event ends the game, and then every move is refused", () => {
    forGames((states) => {
      const end = states.at(-1);
      expect(game.view(end).events.at(-1).type).toBe("over");
      expect(game.moves(end)).toEqual([]);
      expect(() => game.play(end, game.moves(states[0])[0])).toThrow("The game is over");
    });
  });

  test("anything but a move is an IllegalMoveError", () => {
    const state = game.start("a", { mode });
    for (const move of ["", " ", "constructor", "1 ", null, undefined, 1, {}, ["1"]]) {
      expect(() => game.play(state, move)).toThrow(IllegalMoveError);
    }
  });
});

test.each(entries)("$title starts in its first mode, and refuses bad input", ({ game, modes }) => {
  expect(game.view(game.start("a")).mode).toBe(modes[0].id);
  expect(() => game.start(undefined)).toThrow(ValueError);
  expect(() => game.start("a", { colour: "red" })).toThrow(ValueError);
  expect(() => game.start("a", { rules: 2 })).toThrow(ValueError);
});

test.each(entries)("$title tells a view from a state", ({ game }) => {
  const state = game.start("a");
  const view = game.view(state);
  for (const use of [game.moves, game.view, (wrong) => game.play(wrong, game.moves(state)[0])]) {
    expect(() => use(view)).toThrow("suppose(view, seed)");
  }
  for (const wrong of [state, {}, null])
    expect(() => game.suppose(wrong, "a")).toThrow("not a view");
});

test("a mistyped game gets a suggestion", () => {
  expect(() => entryOf("bubbels")).toThrow('Did you mean "bubbles"?');
});
