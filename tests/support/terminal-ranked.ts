import { expect } from "vitest";
import { KEYS, placeOf, type TestTerminal } from "./terminal.ts";

const SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));

/** Fills the first empty square of Bubbles, whose luck is a secret, until a name is asked for. */
export async function playUntilAsked(terminal: TestTerminal) {
  const step = () => {
    const lines = terminal.lines();
    const empty = SQUARES.map(placeOf).find(([x, y]) =>
      /^( [.x+] |,\*\.)$/.test(lines[y].slice(x, x + 3)),
    );
    if (empty) terminal.click(...empty);
    return terminal.text();
  };
  await expect.poll(step, { interval: 20, timeout: 90_000 }).toContain("Your name");
}

/** Opens the chosen entry of a leaderboard, and goes to the end of its replay. */
export async function watchToEnd(terminal: TestTerminal) {
  terminal.type(KEYS.enter);
  await terminal.sees("Replay");
  terminal.type("\x1b[F");
}
