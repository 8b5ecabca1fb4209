import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import {
  COMMAND,
  KEYS,
  needSignals,
  openTerminal,
  preloading,
  type TestTerminal,
} from "../support/terminal.ts";

const MENU = "Q quit";
const BUBBLES = "Enter place";

async function expectRestored({ emulator, output }: TestTerminal) {
  await expect.poll(() => emulator.buffer.active.type).toBe("normal");
  expect(emulator.modes).toMatchObject({
    mouseTrackingMode: "none",
    sendFocusMode: false,
    bracketedPasteMode: false,
    wraparoundMode: true,
  });
  expect(output().lastIndexOf("\x1b[?25h")).toBeGreaterThan(output().lastIndexOf("\x1b[?25l"));
}

test("the menu leads to a game, to its rules, and back to the same game", async () => {
  const terminal = openTerminal();
  await terminal.sees(MENU);
  terminal.type("1");
  await terminal.sees("Esc skip");
  terminal.clickOn("Esc skip");
  terminal.type(KEYS.enter, "?");
  await terminal.sees("Cross two lines");
  terminal.type(KEYS.escape);
  await terminal.sees(BUBBLES);
  terminal.clickOn("Q menu");
  await terminal.sees("Continue");
  terminal.clickOn("1  Bubbles");
  await terminal.sees(/MOVES.*\n +1 /);
});

test("a game that was given no difficulty asks for one", async () => {
  const terminal = openTerminal(["play", "tinselmoth"]);
  await terminal.sees("choose a difficulty");
  terminal.type("3");
  await terminal.sees("STOP THE TINSELMOTH  hard  Best 280");
});

test("a bad request is refused before the screen is taken", async () => {
  const terminal = openTerminal(["play", "drystone", "--mode", "rase"]);
  expect((await terminal.exited).exitCode).not.toBe(0);
  await terminal.sees("race");
  expect(terminal.output()).not.toContain("\x1b[?1049h");
});

test("a window that is too small says what it needs, takes no moves, and recovers", async () => {
  const terminal = openTerminal(["play", "bubbles"], { columns: 40, rows: 10 });
  await terminal.sees("at least 80 x 23");
  terminal.type(KEYS.enter);
  terminal.resize(50, 12);
  await terminal.sees("It is 50 x 12");
  terminal.resize(100, 30);
  await terminal.sees(BUBBLES);
  expect(terminal.lines()[3]).toMatch(/^ {11}BUBBLES/);
  expect(terminal.text()).toMatch(/MOVES.*\n +0 /);
});

test("a running game is paused by a small window, and by losing the focus", async () => {
  const terminal = openTerminal(["play", "drystone"]);
  await terminal.sees("DRYSTONE");
  terminal.resize(40, 10);
  await terminal.sees("at least");
  terminal.resize(80, 24);
  await terminal.sees(/paused/i);
  terminal.type("p");
  await terminal.loses(/paused/i);
  terminal.type(KEYS.focusLost);
  await terminal.sees(/paused/i);
});

test("NO_COLOR takes away the colours and nothing else", async () => {
  const [coloured, plain] = [openTerminal(), openTerminal([], { env: { NO_COLOR: "1" } })];
  await Promise.all([coloured.sees(MENU), plain.sees(MENU)]);
  expect(plain.text()).toBe(coloured.text());
  expect(coloured.output()).toContain(";38;2;");
  expect(new Set(plain.output().match(/\[[\d;]+m/g))).toEqual(new Set(["[0m", "[0;1m"]));
});

test.for([
  ["alacritty", ";38;2;"],
  ["foot", ";38;2;"],
  ["wezterm", ";38;2;"],
  ["xterm-kitty", ";38;2;"],
  ["xterm-256color", ";38;5;"],
])("without COLORTERM, %s has all its colours", async ([TERM, code]) => {
  const terminal = openTerminal([], { env: { TERM, COLORTERM: "", TERM_PROGRAM: "" } });
  await terminal.sees(MENU);
  expect(terminal.output()).toContain(code);
});

// Each step is the keys to type, and what the next screen shows.
test.for([
  ["", ["", MENU], ["d", "Daily challenge"], ["q", MENU], ["s", "Esc back"]],
  ["play bubbles --seed a", ["", BUBBLES], ["h", "play here"], ["?", "How to play"]],
  ["play tinselmoth --mode hard --seed s5", ["", "Bag:"], ["1\r", "ROBBED"], ["n", "Esc back"]],
  ["play drystone --mode calm --seed a", ["", "NEXT"], ["p", "PAUSED"], ["\t", "Reset all"]],
])("in the 23 rows that tmux leaves, `gridcade %s` loses no word", async ([line, ...steps]) => {
  const args = line.split(" ").filter(Boolean);
  const terminals = [24, 23].map((rows) => openTerminal(args, { rows }));
  const [usual, short] = terminals.map((terminal) => () => terminal.text().match(/[a-z]{2,}/gi));
  for (const [keys, shown] of steps) {
    for (const terminal of terminals) terminal.type(keys);
    await Promise.all(terminals.map((terminal) => terminal.sees(shown)));
    await expect.poll(() => usual().filter((word) => !short().includes(word))).toEqual([]);
  }
});

describe("the terminal is restored", () => {
  test.for([
    ["Q", "qq"],
    ["Ctrl-C", KEYS.controlC],
    ["Ctrl-D", "\x04"],
  ] as const)("after %s", async ([, keys]) => {
    const terminal = openTerminal(["play", "bubbles"]);
    await terminal.sees(BUBBLES);
    terminal.type(keys);
    expect((await terminal.exited).exitCode).toBe(0);
    await expectRestored(terminal);
  });

  test.for([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ] as const)("after %s", async ([signal, status], context) => {
    needSignals(context);
    const terminal = openTerminal();
    await terminal.sees(MENU);
    process.kill(terminal.pid, signal);
    expect((await terminal.exited).exitCode).toBe(status);
    await expectRestored(terminal);
  });

  test.for([
    ["the end of input", "process.stdin.push(null)", 0, /^\s*$/],
    ["a crash, whose cause stays in sight", "throw new Error('out of glitter')", 1, /glitter/],
  ] as const)("after %s", async ([, mishap, status, shown]) => {
    const env = preloading(`process.stdout.on("resize", () => { ${mishap} })`);
    const terminal = openTerminal([], { env });
    await terminal.sees(MENU);
    terminal.resize(90, 30);
    expect((await terminal.exited).exitCode).toBe(status);
    await expectRestored(terminal);
    await terminal.sees(shown);
  });

  test("by Ctrl-Z, echo included, and taken again on fg", async (context) => {
    needSignals(context);
    const env = { PS1: "ready> ", ENV: "", NODE: process.execPath, COMMAND };
    const terminal = openTerminal(["-i"], { program: "/bin/sh", env, isKitty: true });
    await terminal.sees("ready>");
    terminal.type('"$NODE" "$COMMAND" play bubbles\r');
    await terminal.sees(BUBBLES);
    await expect.poll(() => terminal.kittyFlags).toEqual([31]);
    terminal.type(KEYS.controlZ);
    await terminal.sees(/stopped|suspended/i);
    expect(terminal.kittyFlags).toEqual([]);
    await expectRestored(terminal);
    terminal.type("stty -a\r");
    await terminal.sees(/\secho\s/);
    terminal.type("fg\r");
    await terminal.sees(BUBBLES);
    await expect.poll(() => terminal.kittyFlags).toEqual([31]);
    terminal.type(KEYS.enter);
    await terminal.sees(/MOVES.*\n +1 /);
  });
});

test.for(["play bubbles", "replay REPLAY", "review REPLAY", "stats"])(
  "%s ends quietly at a terminal when its reader has gone, as head does",
  async (line, context) => {
    needSignals(context);
    const replay = fileURLToPath(
      new URL("../fixtures/replays/tinselmoth-hard.json", import.meta.url),
    );
    const args = line.split(" ").map((word) => (word === "REPLAY" ? replay : word));
    const script = '{ "$@"; echo "status $?" >&2; } | true';
    const command = ["-c", script, "sh", process.execPath, COMMAND, ...args];
    const terminal = openTerminal(command, { program: "/bin/sh" });
    await terminal.exited;
    expect(terminal.text().trim()).toBe("status 0");
  },
);

test("a record holder's name is refused with a reason, or shown as typed", async () => {
  // Every Bubbles game beats this high score, so the name is asked for whatever the luck.
  const entry = new URL("../../dist/games/bubbles/entry.js", import.meta.url);
  const env = preloading(`(await import("${entry}")).bubblesEntry.modes[0].presetScore = -1`);
  const terminal = openTerminal(["play", "bubbles"], { env });
  await terminal.sees(BUBBLES);
  const sweep = async () => {
    for (let square = 0; square < 64; square++) {
      terminal.click(25 + (square % 8) * 4, 3 + Math.floor(square / 8) * 2);
    }
    return terminal.text();
  };
  await expect.poll(sweep).toContain("Your name:");
  const paste = (text: string) => terminal.type(`\x1b[200~${text}\x1b[201~`);
  const erase = () => terminal.type(KEYS.backspace.repeat(30));

  terminal.type(KEYS.enter);
  await terminal.sees("Type a name first.");
  paste("\x1b[2Jq");
  terminal.type(KEYS.enter);
  await terminal.sees(/cannot hold control characters.*\[ \?\[2Jq_/);
  erase();
  // Shift and A, then B under Caps Lock, in the kitty keyboard protocol.
  terminal.type("\x1b[57441;2u\x1b[97:65;2;65u\x1b[97:65;2:3u\x1b[98;65;66u");
  await terminal.sees("[ AB_");
  erase();
  terminal.type("x".repeat(21), KEYS.enter);
  await terminal.sees("at most 20 characters");
  erase();
  terminal.type("=Qn? 字🦋👩‍👩‍👧", KEYS.backspace, KEYS.enter);
  await terminal.sees(/NEW HIGH SCORE! Best \d+ by =Qn\? 字🦋$/m);

  terminal.type("q");
  await terminal.sees(MENU);
  const row = terminal.lines().findIndex((line) => line.includes("by =Qn"));
  const edge = terminal.lines()[row + 1]?.lastIndexOf("#") ?? 0;
  expect(terminal.cell(edge, row)?.getChars()).toBe("#");
});
