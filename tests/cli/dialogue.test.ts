import { once } from "node:events";
import { describe, expect, test } from "vitest";
import type { Game } from "../../src/engine/game.ts";
import { entries } from "../../src/games/entries.ts";
import { gridcade, startGridcade } from "../support/command.ts";

/** A whole game as the library plays it. */
function gameOf(game: Game, seed: string, mode?: string) {
  let state = game.start(seed, { mode });
  const moves = [];
  const views = [game.view(state)];
  while (!views.at(-1).over) {
    const legal = game.moves(state);
    moves.push(legal.includes("hard") ? "hard" : legal[0]);
    state = game.play(state, moves.at(-1));
    views.push(game.view(state));
  }
  return { moves, views };
}

function viewsIn(stdout: string) {
  return (stdout.match(/.+/g) ?? []).map((line) => JSON.parse(line));
}

describe.for(entries)("$title", ({ game, seats }) => {
  const { moves, views } = gameOf(game, "a");
  const args = ["play", game.id, "--seed", "a"];

  test("--json prints the library's views, and ends with the game", async () => {
    const { child, ended } = startGridcade([...args, "--json"]);
    child.stdin.write(`${moves.join("\r\n").toUpperCase()}\n`);
    const { status, stdout, stderr } = await ended;
    expect(viewsIn(stdout)).toEqual(views);
    expect([status, stderr]).toEqual([0, ""]);
  });

  test("the dialogue plays to the end, asks nothing and has no escape codes", async () => {
    const { status, stdout, stderr } = await gridcade(args, moves.join(" "));
    expect(stdout).toContain(`${seats ? "Sunny" : "Final score"}: ${views.at(-1).score}.`);
    expect(stdout).not.toMatch(/Your move|Difficulty|[^\P{Cc}\n]/u);
    expect([status, stderr]).toEqual([0, ""]);
  });
});

test("an illegal move is explained, ends its line and changes nothing", async () => {
  const { status, stdout, stderr } = await gridcade(["play", "bubbles", "--json"], "z9 a1\n\nd4");
  expect(stderr).toMatch(/^"z9" is not a square.* Skipped 1 move after it.\n$/);
  expect(viewsIn(stdout).map(({ turn }) => turn)).toEqual([0, 1]);
  expect(status).toBe(0);
});

test("huge and binary lines are refused briefly, and the game goes on", async () => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => 255 - byte));
  const input = Buffer.concat([Buffer.alloc(20_000_000, "x"), bytes, Buffer.from("\n")]);
  const noise = Buffer.concat([input, bytes, Buffer.from("\n\x1b[2J\nd4\n")]);
  const { stdout, stderr } = await gridcade(["play", "bubbles", "--json"], noise);
  expect(stderr).toMatch(/^A line has at most 1,000,000 characters.\n/);
  expect(stderr).not.toMatch(/[^\P{Cc}\n]/u);
  expect(stderr.length).toBeLessThan(2000);
  expect(viewsIn(stdout).map(({ turn }) => turn)).toEqual([0, 1]);
});

test("a closed pipe ends it quietly", async () => {
  const { child, ended } = startGridcade(["play", "bubbles", "--json"]);
  await once(child.stdout, "data");
  await once(child.stdout.destroy(), "close");
  child.stdin.write("d4\n");
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("help tells the rules and the words, and quit leaves though the input stays open", async () => {
  const { child, ended } = startGridcade(["play", "bubbles"]);
  child.stdin.write("HELP\nd4 quit e5\n");
  const { status, stdout, stderr } = await ended;
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/Four or more in a row.*"undo".*"quit".*Moves 1\s*$/s);
});
