import { BotGame } from "../../src/bots/bot-game.ts";
import { bots } from "../../src/bots/index.ts";
import type { Database } from "../../src/server/database.ts";
import { age, type Server } from "./http-api.ts";

interface Style {
  /** The moves before the first stone is steered. */
  opening?: string[];
  framesAStone?: number;
  /** After so many stones, the rest are dropped where they appear, which soon ends the game. */
  goodStones?: number;
  options?: object;
}

/** A whole game of Drystone, always from the same seed. */
export async function wall(mode: string, style: Style = {}) {
  const { opening = [], framesAStone = 4, goodStones = 0, options } = style;
  const setup = { game: "drystone", rules: 1, seed: "a", options: { mode, ...options } };
  const game = new BotGame(setup, "salt");
  for (const move of opening) game.play(move);
  for (let stones = 0; !game.view.over; stones++) {
    game.play(stones < goodStones ? await bots.drystone.greedy(game.nextTurn()) : "hard");
    if (!game.view.over) game.play(`wait:${framesAStone}`);
  }
  const { score, lines, frame: frames } = game.view;
  return { replay: game.replay, figures: { score, lines, frames }, seconds: frames / 60 };
}

/** The address of a ranked game that was given the seed of `wall` so many seconds ago. */
export async function seeded(server: Server, database: Database, mode: string, seconds: number) {
  const { id } = await server.begin("drystone", mode);
  await database.updateTable("games").set({ seed: "a" }).where("id", "=", id).execute();
  await age(database, id, seconds);
  return `games/${id}`;
}
