// The checklist of "Adding a game" in docs/architecture.md: each failure names a missing part.
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BotGame } from "../src/bots/bot-game.ts";
import { bots } from "../src/bots/index.ts";
import { entries } from "../src/games/entries.ts";
import * as library from "../src/index.ts";
import { narratorOf } from "../src/narration/narrators.ts";
import { uiOf } from "../src/terminal/game-uis.ts";

describe.each(entries)("$title", (entry) => {
  const { game } = entry;

  test("the library exports it under its id", () => {
    const name = game.id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    expect(library).toMatchObject({ [name]: game });
  });

  test("it has a narrator", () => {
    expect(narratorOf(entry).steps).toHaveLength(3);
  });

  if (entry.hasCoach)
    test("it has a playbook, and its bots are exported", async () => {
      const setup = { game: game.id, rules: game.version, seed: "a", options: {} };
      const turn = new BotGame(setup, "salt").nextTurn();
      expect(turn.moves).toContain(await bots[game.id].greedy(turn));
    });

  test("it has a ui in the terminal", () => {
    expect(uiOf(entry).plain(game.view(game.start("a")))).not.toBe("");
  });

  test("it has a ui in the browser", () => {
    expect(existsSync(new URL(`../src/web/${game.id}/ui.ts`, import.meta.url))).toBe(true);
  });
});
