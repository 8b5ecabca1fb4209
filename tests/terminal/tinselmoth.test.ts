import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { tinselmoth } from "../../src/index.ts";
import { COMMAND, KEYS, openTerminal, preloading } from "../support/terminal.ts";

const SEED = "lantern";

/** A chosen seed is only practice, so for a high score the drawn seed is made predictable. */
const PREDICTABLE = preloading(`crypto.randomUUID = () => "${SEED}"`);

/** A game in which every guard catches him, or none does, found by looking ahead. */
function foreseen(mode: "easy" | "medium" | "hard", outcome: "catch" | "rob") {
  let state = tinselmoth.start(SEED, { mode });
  const moves: string[] = [];
  while (!tinselmoth.view(state).over) {
    const causes = (move: string) =>
      tinselmoth.view(tinselmoth.play(state, move)).events.some(({ type }) => type === outcome);
    const move = tinselmoth.moves(state).find(causes) ?? "take:clue";
    moves.push(move);
    state = tinselmoth.play(state, move);
  }
  return { moves, end: tinselmoth.view(state) };
}

const play = (mode: string) => ["play", "tinselmoth", "--mode", mode];

test("five catches by key save Christmas, and the high score takes a name", async () => {
  const { moves, end } = foreseen("hard", "catch");
  const terminal = openTerminal(play("hard"), { env: PREDICTABLE });
  await terminal.sees("Round 1 of 5");
  for (const move of moves) {
    if (move === "take:clue") {
      await terminal.sees("Pick your reward");
      terminal.type("c");
      await terminal.sees("Guard house");
    } else {
      terminal.type(move, KEYS.enter);
      await terminal.sees(`Caught! House ${move} is safe.`);
      expect(terminal.text()).toContain(`*${move}*`);
    }
  }
  await terminal.sees("CHRISTMAS IS SAVED!");
  expect(terminal.text()).toMatch(/5 catches +500/);
  expect(terminal.text()).toContain("No house robbed");
  await terminal.sees("Your name");
  terminal.type("Robin", KEYS.enter);
  await terminal.sees(`Best ${end.score} by Robin`);
});

test("by mouse and without colour, each robbery waits for the player and is reported", async () => {
  const { moves, end } = foreseen("easy", "rob");
  const terminal = openTerminal([...play("easy"), "--seed", SEED], { env: { NO_COLOR: "1" } });
  for (const [index, move] of moves.entries()) {
    await terminal.sees("Guard house");
    terminal.clickOn(new RegExp(`[(!>]${move}[)!<]`).exec(terminal.text())?.[0] ?? move);
    await terminal.sees(`He robbed house ${end.escapes[index]?.house}.`);
    await terminal.sees(index < 4 ? "GOT AWAY!" : "CHRISTMAS IS NOT SAVED");
    expect(terminal.text()).toContain(`Round ${index + 1} of 5`);
    if (index < 4) terminal.clickOn("Next round");
  }
  for (const { round, house } of end.escapes) await terminal.sees(`Round ${round}: house ${house}`);
  expect(terminal.text()).toContain("0 catches, 3 needed.");
});

test("a Clue is marked on the street, and a Double Block guards two houses", async () => {
  // With this seed the die gives a Double Block, and he aims lower than 4.
  const terminal = openTerminal([...play("medium"), "--seed", "moth12"]);
  await terminal.sees("You win a Double Block.");
  terminal.type("9");
  await terminal.sees("There is no house 9.");
  terminal.type("c4", KEYS.enter);
  await terminal.sees(/<<< Clue at 4: LOWER/);
  expect(terminal.text().match(/not aimed/g)).toHaveLength(2);
  terminal.type("c");
  await terminal.sees("You have no Clue.");
  terminal.type("d1", KEYS.enter, KEYS.right);
  await terminal.sees("Guard 1 and 2?");
  terminal.type(KEYS.enter);
  await terminal.sees(/He (flew|switched)/);
  expect(terminal.text().match(/\{\(\*\)\}/g)).toHaveLength(2);
});

test("the line dialogue draws the houses after every move, and ends with the report", () => {
  const { moves } = foreseen("easy", "catch");
  const output = execFileSync(process.execPath, [COMMAND, ...play("easy"), "--seed", SEED], {
    input: moves.join("\n"),
    encoding: "utf8",
  });
  expect(output.match(/\( \[\+\] \)/g)).toHaveLength(moves.length + 1);
  expect(output).toMatch(/\*3\*[\s\S]*ESCAPE REPORT[\s\S]*2 spare rounds +200/);
  expect(output.match(/Christmas is saved!/g)).toHaveLength(1);
});
