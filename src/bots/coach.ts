// What the front ends ask of the bots. All of it takes and gives plain JSON, so it can run in a worker.
import type { GameView } from "../engine/game.ts";
import type { Replay, Setup } from "../engine/replay.ts";
import { bestOf } from "./bot.ts";
import { BotGame } from "./bot-game.ts";
import type { Hint } from "./playbook.ts";
import { playbookOf } from "./playbooks.ts";

/** Enough stones to see a style. The other games end sooner. */
const MOST_TURNS_SHOWN = 300;

/** The expert's move in a game that is not over. */
export async function hintFor(game: string, view: GameView): Promise<Hint> {
  const playbook = playbookOf(game);
  const ratings = await playbook.rate(view);
  return playbook.explain(view, bestOf(ratings, ({ worth }) => worth).move, ratings);
}

/** The greedy bot's move, for "Finish for me". */
export function greedyMove(game: string, view: GameView): string {
  const { entry, choices, bots } = playbookOf(game);
  const state = entry.game.suppose(view, "any");
  return bots.greedy({ game, mode: view.mode, turn: 0, view, ...choices(state), salt: "" });
}

/** All of the greedy bot's moves from where a game stands to its end. It sees one view at a time. */
export function greedyFinish({ game: id, seed, options, rules, moves }: Replay): string[] {
  const { game } = playbookOf(id).entry;
  let state = moves.reduce(game.play, game.start(seed, { ...options, rules }));
  const rest: string[] = [];
  for (let view = game.view(state); !view.over; view = game.view(state)) {
    const move = greedyMove(id, view);
    rest.push(move);
    state = game.play(state, move);
  }
  return rest;
}

/** A game by the expert, for "Watch the bot play". In a mode that bots cannot play, it plays their first. */
export async function expertGame(setup: Setup): Promise<Replay> {
  const { bots, modes } = playbookOf(setup.game);
  const mode = modes && !modes.includes(setup.options.mode ?? "") ? modes[0] : setup.options.mode;
  const game = new BotGame({ ...setup, options: { ...setup.options, mode } }, "");
  for (let turn = game.nextTurn(); turn && game.turns < MOST_TURNS_SHOWN; turn = game.nextTurn()) {
    game.play(await bots.expert(turn));
  }
  return game.replay;
}
