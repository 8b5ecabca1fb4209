import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Game, GameView } from "../../src/engine/game.ts";
import { drystone, tinselmoth } from "../../src/index.ts";
import { dataFolder, KEYS, openTerminal } from "../support/terminal.ts";
import { afterMoves, firstSquaresGame, place } from "../support/terminal-bubbles.ts";

const { moves, scores } = firstSquaresGame("watched");

async function finishGame(home = dataFolder()) {
  const terminal = openTerminal(["play", "bubbles", "--seed", "watched"], { home });
  await terminal.sees("Enter place");
  place(terminal, moves);
  await terminal.sees("W watch");
  return terminal;
}

/** Opens `gridcade replay` on a whole game, in which `choose` makes the moves. */
function watchGame<State>(
  game: Game<State, GameView, object>,
  choose: (legal: readonly string[], turn: number) => string,
) {
  const played: string[] = [];
  let state = game.start("watched");
  while (game.moves(state).length > 0) {
    const move = choose(game.moves(state), played.length);
    played.push(move);
    state = game.play(state, move);
  }
  const { mode, score } = game.view(state);
  const file = join(dataFolder(), "replay.json");
  const header = { format: "gridcade-replay", version: 1, game: game.id, rules: 1 };
  writeFileSync(
    file,
    JSON.stringify({ ...header, seed: "watched", options: { mode }, moves: played, score }),
  );
  return { terminal: openTerminal(["replay", file]), score };
}

test("a game that just ended can be watched, stepped, sought and taken over", async () => {
  const terminal = await finishGame();
  terminal.type("w");
  await terminal.sees(/Playing x1 .*Turn +[1-9]/);
  terminal.type(" ", "0", KEYS.right.repeat(3), KEYS.left);
  await terminal.sees(new RegExp(`Paused .*Turn +2 of ${moves.length}`));
  expect(terminal.text()).toMatch(afterMoves(2));

  terminal.clickOn("-]");
  await terminal.sees("The end");
  terminal.type("t");
  await terminal.sees("Go back a move");
  const half = Math.round(moves.length / 2);
  terminal.type("5");
  await terminal.sees(afterMoves(half));
  expect(terminal.text()).toMatch(new RegExp(`SCORE.*\\n +${scores[half]} `));

  terminal.type("t");
  await terminal.sees("You play on from here");
  place(terminal, moves.slice(half));
  await terminal.sees("taken over from a replay");
  expect(terminal.text()).toMatch(new RegExp(`Score +${scores.at(-1)}$`, "m"));
});

test("a Tinselmoth replay plays to its report, and Q leaves", async () => {
  const { terminal, score } = watchGame(tinselmoth, (legal) => legal.at(-1) ?? "");
  await terminal.sees("Replay");
  terminal.type(KEYS.up.repeat(9));
  await terminal.sees("The end x8");
  expect(terminal.text()).toContain("ESCAPE REPORT");
  expect(terminal.text()).toContain(`Score ${score}`);
  terminal.type("q");
  expect((await terminal.exited).exitCode).toBe(0);
});

test("a Drystone replay keeps its own time, takes no moves, and can be taken over", async () => {
  const { terminal, score } = watchGame(drystone, (_, turn) => (turn % 2 ? "hard" : "wait:30"));
  await terminal.sees(/TIME +0:01/);
  terminal.type("czm", KEYS.up.repeat(3));
  await terminal.sees("The end x8");
  expect(terminal.text()).toMatch(new RegExp(`Score +${score}$`, "m"));
  terminal.type("0", KEYS.right.repeat(4));
  await terminal.sees(/TIME +0:02.*Turn +4 of/s);
  terminal.type("t");
  await terminal.sees(/TIME +0:02.*PAUSED.*You play on from here/s);
  terminal.type("p");
  await terminal.sees(/TIME +0:03/);
});

test("the records lead to a replay, refuse a damaged one, and are cleared only after a yes", async () => {
  const home = dataFolder();
  const terminal = await finishGame(home);
  terminal.type("qs");
  await terminal.sees(new RegExp(`> +${scores.at(-1)} .* practice`));
  terminal.type(KEYS.enter);
  await terminal.sees("T take over");
  terminal.type("q");
  await terminal.sees("RECORDS");

  const [name = ""] = readdirSync(join(home, "replays"));
  writeFileSync(join(home, "replays", name), '{"format":');
  terminal.type(KEYS.enter);
  await terminal.sees(/cut short|damaged/);

  terminal.type("c");
  await terminal.sees("Clear all records and replays (1 game)?");
  terminal.type(KEYS.enter);
  await terminal.sees("C clear");
  expect(readdirSync(join(home, "results"))).toHaveLength(1);
  terminal.type("cy");
  await terminal.sees("No games played yet.");
  await expect.poll(() => readdirSync(join(home, "results"))).toEqual([]);
});
