import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { drystone } from "../../src/index.ts";
import { KEYS, openTerminal, preloading } from "../support/terminal.ts";

const PLAY = ["play", "drystone", "--seed", "wall"];
const PEBBLES = [...PLAY, "--mode", "calm", "--option", "queue=PPPPPP"];
const COUNTDOWN = /\| {2}\d {2}\|/;

function gridFile(text: string) {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "wall.txt"), text);
  return join(folder, "wall.txt");
}

test("with the kitty protocol, our own repeat is used and the terminal's is ignored", async () => {
  const terminal = openTerminal(PEBBLES, { isKitty: true });
  await expect.poll(() => terminal.kittyFlags).toEqual([31]);
  terminal.type(KEYS.left);
  await terminal.sees("||....  ");
  terminal.type("\x1b[1;1:3D", "\x1b[32;;32u", "\x1b[32;1:2;32u".repeat(4), "\x1b[32;1:3u");
  terminal.type(KEYS.right);
  await terminal.sees("||()()          ....||");
  expect(terminal.text()).toContain("1 snug");
  terminal.type("\x1b[1;1:3C", "\t", KEYS.down, "\x1b[1;1:2B".repeat(2), "\x1b[1;1:3B");
  await terminal.sees("> Move left");
  terminal.type("\x1b[99;5u");
  await terminal.exited;
  expect(terminal.kittyFlags).toEqual([]);
});

test("a key whose release never arrives ends by itself, and can be pressed again", async () => {
  const terminal = openTerminal(PEBBLES, { isKitty: true });
  await expect.poll(() => terminal.kittyFlags).toEqual([31]);
  terminal.type(KEYS.left);
  await terminal.sees("||....  ");
  // The silence is the input.
  await delay(2500);
  terminal.type(" ");
  await terminal.sees("||()()  ....  ");
  terminal.type(KEYS.right, KEYS.right, "\x1b[1;1:3C", " ");
  await terminal.sees("||()()  ....()()  ");
});

test("without it, the stone moves once for each of the terminal's repeats, and no more", async () => {
  const terminal = openTerminal(PEBBLES);
  await terminal.sees("lands snug");
  terminal.type(KEYS.left.repeat(2));
  // The pause is the input: a repeat of our own would have reached the post by its end.
  await delay(400);
  terminal.type(" ");
  await terminal.sees("1 snug");
  expect(terminal.lines()[19]).toContain("||  ()()");
});

test("without it, a held Space drops one stone, and a press after another key the next", async () => {
  // A keyboard's first delay, and then its rate. A busy machine could not keep to real pauses.
  const times = [0, 400, 430, 460, 490, 520];
  const guard = new URL("../../dist/terminal/shell/hold-guard.js", import.meta.url);
  const env = preloading(`
    const { prototype } = (await import("${guard}")).HoldGuard;
    const { feed } = prototype;
    const times = [${times}];
    prototype.feed = function (input, now, actsOnce) {
      feed.call(this, input, (input.code === "Space" ? times.shift() : now) ?? now, actsOnce);
    };`);
  const terminal = openTerminal(PEBBLES, { env });
  await terminal.sees("lands snug");
  terminal.type(" ".repeat(times.length), KEYS.left.repeat(4), " ", "p");
  await terminal.sees("PAUSED");
  expect(terminal.text()).toContain("2 snug");
});

test("a key is rebound, shows in the footer, and is reset", async () => {
  const terminal = openTerminal(PEBBLES);
  await terminal.sees("Space drop");
  terminal.type("\t", KEYS.left, KEYS.down.repeat(6), KEYS.enter, "q");
  await terminal.sees("belong to the menus");
  expect(terminal.text()).toContain("165 ms");
  terminal.type("j", "\t", "p", " ", "j");
  await terminal.sees("J drop");
  await terminal.sees("1 snug");
  terminal.type("\t", KEYS.up, KEYS.enter);
  await terminal.sees(/167 ms.*Drop +Space/s);
});

test("the picker offers the level and the wall's size", async () => {
  const terminal = openTerminal(PEBBLES);
  await terminal.sees("lands snug");
  terminal.type("n", KEYS.left, "7", "8", KEYS.left.repeat(2), KEYS.enter);
  await terminal.sees("Winter, level 12");
  const wallRows = () => terminal.lines().filter((line) => /\|\|.{16}\|\|/.test(line));
  await expect.poll(wallRows).toHaveLength(16);
});

test("a race is finished with the keys", async () => {
  const { left, right, down, up } = KEYS;
  const keys = { left, right, soft: down, cw: up, ccw: "z", swap: "c", hard: " " };
  const cost = (state) => {
    const { board } = drystone.view(state);
    const filled = board.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
    return filled.reduce((sum, { mark, x, y }) => {
      if (mark !== ".") return sum + board.length - y;
      return sum + (board.slice(0, y).some((row) => row[x] !== ".") ? 30 : 0);
    }, 0);
  };
  let mirror = drystone.start("wall", { mode: "race" });
  const moves = [];
  while (!drystone.view(mirror).over) {
    const [best] = drystone
      .placements(mirror)
      .filter((placement) => !placement.moves.includes("soft"))
      .map(({ moves }) => ({ moves, next: moves.reduce(drystone.play, mirror) }))
      .map((choice) => ({ ...choice, cost: cost(choice.next) }))
      .sort((a, b) => a.cost - b.cost);
    // A turn and back parts two drops that would look held.
    moves.push(...(best.moves.length === 1 ? ["cw", "ccw"] : []), ...best.moves);
    mirror = best.next;
  }
  const terminal = openTerminal([...PLAY, "--mode", "race"]);
  await terminal.sees(COUNTDOWN);
  await terminal.loses(COUNTDOWN);
  terminal.type(...moves.map((move) => keys[move]));
  await terminal.sees("All 25 lines are laid!");
  expect(terminal.text()).toMatch(
    RegExp(`Score +${drystone.view(mirror).score.toLocaleString("en")}`),
  );
});

test("a gap in a grid file is mended with mortar", async () => {
  const file = gridFile("....\n....\nxxx\nx.xx\n");
  const terminal = openTerminal([...PLAY, "--mode", "repair", "--grid", file, "--pad"]);
  await terminal.sees("||XX<>XXXX||");
  await terminal.loses(COUNTDOWN);
  terminal.type("m");
  await terminal.sees("Mortar fills 1 gap. 1 row sinks.");
});

test.each([
  ["drystone", 1, "A wall has 4 to 40 rows, but the grid has 2."],
  ["bubbles", 2, "Bubbles cannot start from a grid."],
])("%s refuses a grid that it cannot play", async (game, status, reason) => {
  const terminal = openTerminal(["play", game, "--grid", gridFile("x...\nxx..\n")]);
  expect((await terminal.exited).exitCode).toBe(status);
  expect(terminal.text()).toContain(reason);
});
