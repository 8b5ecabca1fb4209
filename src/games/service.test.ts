import { expect, test } from "vitest";
import { draws, pick } from "../engine/draws.ts";
import { entries } from "./entries.ts";
import { answerLine } from "./service.ts";

const ask = (game, call, ...args) => JSON.parse(answerLine(JSON.stringify({ game, call, args })));

test("every game of the catalogue is served", () => {
  expect(ask(undefined, "games").result.toSorted()).toEqual(entries.map(({ id }) => id).sort());
});

test.each(entries.flatMap(({ game, modes }) => modes.map(({ id }) => [game.id, id, game])))(
  "%s %s plays the same when its state travels as text",
  (id, mode, game) => {
    const draw = draws("player", mode);
    let state = game.start("a", { mode });
    let text = ask(id, "start", "a", { mode }).result;
    while (game.moves(state).length > 0) {
      const move = pick(game.moves(state), draw);
      state = game.play(state, move);
      text = ask(id, "play", text, move).result;
      expect(ask(id, "view", text).result).toEqual(game.view(state));
      expect(ask(id, "moves", text).result).toEqual(game.moves(state));
    }
    const supposed = ask(id, "suppose", game.view(state), "b").result;
    expect(ask(id, "view", supposed).result).toEqual(game.view(state));
  },
);

test("a game's extras are served, and only its own", () => {
  const state = ask("drystone", "start", "a", { queue: "P" }).result;
  expect(ask("drystone", "placements", state).result[0].moves.at(-1)).toBe("hard");
  expect(ask("bubbles", "placements").error.message).toBe("The game bubbles has no placements.");
  expect(ask("bubbles", "constructor").error.name).toBe("ValueError");
});

test("errors travel by name and message", () => {
  expect(ask("bubbles", "play", ask("bubbles", "start", "a").result, "z9").error).toEqual({
    name: "IllegalMoveError",
    message: '"z9" is not a square. Name one from a1 to h8.',
  });
  expect(ask("bubbels", "start", "a").error.message).toContain('Did you mean "bubbles"?');
  expect(JSON.parse(answerLine("{")).error.name).toBe("ValueError");
});
