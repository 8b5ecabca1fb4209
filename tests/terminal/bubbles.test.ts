import { expect, test } from "vitest";
import { bubbles } from "../../src/index.ts";
import { KEYS, openTerminal, placeOf, type TestTerminal } from "../support/terminal.ts";

const EMPTY = "........";
const CROSS = ["...o....", "...o....", "...o....", "ooo.....", EMPTY, EMPTY, EMPTY, EMPTY];

async function play(flags: string[], settings?: Parameters<typeof openTerminal>[1]) {
  const terminal = openTerminal(["play", "bubbles", ...flags], settings);
  await terminal.sees("Enter place");
  return terminal;
}

const onBoard = (board: string[]) => [
  "--seed",
  "abc",
  "--option",
  `board=${JSON.stringify(board)}`,
];

function markOn(terminal: TestTerminal, square: string) {
  const [x, y] = placeOf(square);
  return terminal.lines()[y]?.slice(x, x + 3);
}

test("a cross is previewed, pops for 21 points, and the blocker's landing is marked", async () => {
  const terminal = await play(onBoard(CROSS));
  await terminal.sees("Play d4? Pops 7 bubbles for 21 points.");
  expect(["a4", "d1", "d4"].map((square) => markOn(terminal, square))).toEqual([
    ",*.",
    ",*.",
    ",*.",
  ]);

  terminal.type(KEYS.enter);
  await terminal.sees(/^ {3}21 {2}\+21/m);
  await terminal.sees(/^ {3}x3 /m);
  const { events } = bubbles.view(bubbles.play(bubbles.start("abc", { board: CROSS }), "d4"));
  const landing = events.find((event) => event.type === "blocker")?.square ?? "";
  await terminal.sees(`A blocker lands on ${landing}.`);
  await expect.poll(() => markOn(terminal, landing)).toBe("\\!/");
  await expect.poll(() => markOn(terminal, "d1")).toBe(" . ");
});

test("the mouse aims and places in a larger window; a taken square is refused", async () => {
  const terminal = await play(onBoard(CROSS), { columns: 100, rows: 30 });
  const inWindow = (square: string) => [placeOf(square)[0] + 10, placeOf(square)[1] + 3] as const;
  terminal.hover(...inWindow("h8"));
  await terminal.loses("Play d4?");
  terminal.click(2, 2);
  terminal.click(...inWindow("a4"));
  await terminal.sees(/a4 .*bubble/);
  expect(terminal.text()).toMatch(/MOVES.*\n +0 /);
  terminal.click(...inWindow("d4"));
  await terminal.sees("+21");
});

test("foresight shows the next blocker, and dead squares are crossed out", async () => {
  const board = [".#......", "##......", ...new Array<string>(6).fill(EMPTY)];
  const terminal = await play([...onBoard(board), "--mode", "foresight"]);
  const { nextBlocker = "" } = bubbles.view(bubbles.start("abc", { mode: "foresight", board }));
  expect(markOn(terminal, nextBlocker)).toBe(" ? ");
  expect(markOn(terminal, "a1")).toBe(" x ");
});

test("a whole game ends with the rules' own score, as practice, and can be played again", async () => {
  const terminal = await play(["--seed", "whole"]);
  let state = bubbles.start("whole");
  for (let [move] = bubbles.moves(state); move; [move] = bubbles.moves(state)) {
    terminal.click(...placeOf(move));
    state = bubbles.play(state, move);
  }
  await terminal.sees("practice: its seed was chosen.");
  expect(terminal.text()).toMatch(new RegExp(`Score +${bubbles.view(state).score}$`, "m"));
  expect(terminal.text()).toContain("No line can be");
  terminal.type(KEYS.enter);
  await terminal.sees(/MOVES.*\n +0 /);
});

test("a new game can be in another mode, with the blocker landing first", async () => {
  const terminal = await play([]);
  terminal.type("n");
  await terminal.sees("Blocker lands first  < no >");
  terminal.clickOn("Blocker lands first");
  await terminal.sees("< yes >");
  terminal.type(KEYS.down, KEYS.enter);
  await terminal.sees(/BUBBLES {2}foresight {2}Practice .*Blocker lands first/);
});
