import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, type TestContext } from "vitest";
import { skipForLackOf } from "./needs.ts";
import { SEEDED_NODE, seededEnvironment } from "./seeds.ts";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  backspace: "\x7f",
  controlC: "\x03",
  controlZ: "\x1a",
  focusLost: "\x1b[O",
};

export function needSignals(context: TestContext) {
  if (process.platform === "win32") {
    skipForLackOf(context, "This test needs POSIX signals: run it on Linux, macOS or WSL.");
  }
}

/** The environment in which this code runs before the command. */
export const preloading = (code: string) => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}`,
});

/** A data folder for several terminals to share, until the test ends. Make it before them. */
export function dataFolder() {
  const home = mkdtempSync(join(tmpdir(), "gridcade-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

/** Where a Bubbles square's mark starts, in a window of 80 × 24. */
export function placeOf(square: string): [x: number, y: number] {
  return [25 + "abcdefgh".indexOf(square.charAt(0)) * 4, 1 + Number(square.charAt(1)) * 2];
}

interface Settings {
  /** The data folder, if not a new one. */
  home?: string;
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  /** Another program to give the arguments to, such as a shell. */
  program?: string;
  /** Answers for the kitty keyboard protocol, as a terminal that has it would. */
  isKitty?: boolean;
}

/** Runs `gridcade` in a real pseudo-terminal, until the test ends. */
export function openTerminal(args: string[] = [], settings: Settings = {}) {
  const { columns = 80, rows = 24, env, program, isKitty, home = dataFolder() } = settings;
  const { NO_COLOR, FORCE_COLOR, CI, TMUX, ...inherited } = process.env;
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const words = program ? args : [...SEEDED_NODE, COMMAND, ...args];
  const child = spawn(program ?? process.execPath, words, {
    name: env?.TERM ?? "xterm-256color",
    cols: columns,
    rows,
    env: {
      ...inherited,
      ...seededEnvironment(),
      COLORTERM: "truecolor",
      GRIDCADE_HOME: home,
      ...env,
    },
  });

  const kittyFlags: number[] = [];
  const onKitty = (prefix: string, react: (flags: number) => unknown) =>
    emulator.parser.registerCsiHandler({ prefix, final: "u" }, ([flags]) => {
      react(Number(flags));
      return true;
    });
  if (isKitty) {
    onKitty("?", () => child.write(`\x1b[?${kittyFlags.at(-1) ?? 0}u`));
    onKitty(">", (flags) => kittyFlags.push(flags));
    onKitty("<", () => kittyFlags.pop());
  }

  let output = "";
  let shown = 0;
  let isRunning = true;
  child.onData((data) => {
    output += data;
    // A frame is held back until it is whole, or a test could read a screen that is half drawn.
    const begun = output.lastIndexOf(BEGIN_FRAME);
    const whole = begun > output.lastIndexOf(END_FRAME) ? Math.max(begun, shown) : output.length;
    emulator.write(output.slice(shown, whole));
    shown = whole;
  });
  const exited = new Promise<{ exitCode: number; signal?: number }>((resolve) => {
    child.onExit((exit) => {
      isRunning = false;
      emulator.write(output.slice(shown), () => resolve(exit));
    });
  });
  const kill = async () => {
    if (isRunning) child.kill(process.platform === "win32" ? undefined : "SIGKILL");
    await exited;
  };
  onTestFinished(kill);

  const line = (y: number) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + y);
  const lines = () =>
    Array.from({ length: emulator.rows }, (_, y) => line(y)?.translateToString().trimEnd() ?? "");
  const text = () => lines().join("\n");
  const click = (x: number, y: number) =>
    child.write(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);

  return {
    pid: child.pid,
    exited,
    /** Ends it without warning, and waits until all that it wrote is on the screen. */
    kill,
    emulator,
    /** The stack of flags that the program has pushed. */
    kittyFlags,
    lines,
    text,
    click,
    cell: (x: number, y: number) => line(y)?.getCell(x),
    /** All that the program has written, escape codes included. */
    output: () => output,
    type: (...keys: string[]) => child.write(keys.join("")),
    hover: (x: number, y: number) => child.write(`\x1b[<35;${x + 1};${y + 1}M`),
    clickOn(label: string) {
      expect(text()).toContain(label);
      const y = lines().findIndex((each) => each.includes(label));
      click(lines()[y]?.indexOf(label) ?? 0, y);
    },
    resize(newColumns: number, newRows: number) {
      emulator.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    /** Waits until the screen shows this. */
    sees: (wanted: string | RegExp) => expect.poll(text).toMatch(wanted),
    /** Waits until the screen no longer shows this. */
    loses: (unwanted: string | RegExp) => expect.poll(text).not.toMatch(unwanted),
  };
}

export type TestTerminal = ReturnType<typeof openTerminal>;
