import { BotGame } from "../../src/bots/bot-game.ts";

/** The replay of a bot's game. */
export async function botGame(game, mode, bot, seed, mostTurns = 1000) {
  const played = new BotGame({ game, rules: 1, seed, options: { mode } }, `salt of ${seed}`);
  for (let turn = played.nextTurn(); turn && turn.turn < mostTurns; turn = played.nextTurn())
    played.play(await bot(turn));
  return played.replay;
}

export async function meanScore(game, mode, bot, games) {
  let sum = 0;
  for (let n = 0; n < games; n++) sum += (await botGame(game, mode, bot, `test ${n}`)).score;
  return sum / games;
}
