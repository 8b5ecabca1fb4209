import { expertGame } from "../../src/bots/coach.ts";
import { entryOf } from "../../src/games/entries.ts";

export const expertOn = (game: string, seed: string, mode: string) =>
  expertGame({ game, rules: 1, seed, options: { mode } });

/** Two steps and an easy deal of Trails, each at the first try, and a stopped game of Calm. */
export async function solveAndStop(arcade) {
  const { game, puzzle } = entryOf("trails");
  for (const options of [{ step: 1 }, { step: 2 }, { mode: "easy" }]) {
    const flow = await arcade.open({ game: "trails", options });
    const { seed, options: all } = flow.match.replay;
    for (const move of puzzle.solutions(game.start(seed, all))[0]) await flow.match.send(move);
    await flow.ended();
  }
  const calm = await arcade.open({ game: "drystone", options: { mode: "calm" } });
  await calm.match.send("hard");
  calm.stop();
  await calm.ended();
  return arcade;
}
