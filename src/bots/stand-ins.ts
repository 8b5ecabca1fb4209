// Bots that stand in for people of different skill. The marks for stars are set from their games.
import { draws } from "../engine/draws.ts";
import { type Replay, replayOf, type Setup } from "../engine/replay.ts";
import type { Mode } from "../games/entry.ts";
import type { Bot } from "./bot.ts";
import { playbookOf } from "./playbooks.ts";
import { verdictOf } from "./verdict.ts";

/** In frames: the look at each new stone, and the time for each key. The stone falls meanwhile. */
interface Pace {
  readonly look: number;
  readonly key: number;
}

const SLOW: Pace = { look: 120, key: 20 };
const STEADY: Pace = { look: 60, key: 15 };
const QUICK: Pace = { look: 30, key: 10 };

/** Ends the game of a bot that never loses. */
const MOST_TURNS = 1_000;

interface StandIn {
  readonly name: string;
  readonly bot: Bot;
  readonly pace?: Pace;
}

/** From the weakest to the strongest. */
export function standInsFor(game: string, mode: Mode): StandIn[] {
  const { random, greedy, expert } = playbookOf(game).bots;
  // A practised person sees the best move most of the time, and otherwise the obvious one.
  const practised: Bot = (turn) =>
    draws(turn.salt, `slip ${turn.turn}`)(4) === 0 ? greedy(turn) : expert(turn);
  if (mode.isRealTime) {
    return [
      { name: "greedy, slow", bot: greedy, pace: SLOW },
      { name: "practised, steady", bot: practised, pace: STEADY },
      { name: "practised, quick", bot: practised, pace: QUICK },
      { name: "expert, quick", bot: expert, pace: QUICK },
    ];
  }
  return Object.entries({ random, greedy, practised, expert }).map(([name, bot]) => ({
    name,
    bot,
  }));
}

async function gameOf(setup: Setup, { bot, pace }: StandIn): Promise<Replay> {
  const { entry, choices } = playbookOf(setup.game);
  const { game, clock } = entry;
  const moves: string[] = [];
  let state = game.start(setup.seed, setup.options);

  /** Returns whether the turn goes on: a stone can be set before all its keys are pressed. */
  function play(move: string): boolean {
    const before = state;
    state = game.play(before, move);
    moves.push(move);
    return !(entry.endsTurn?.(before, state) ?? true);
  }
  const waits = (part: keyof Pace): boolean => !pace || !clock || play(clock.wait(pace[part]));

  for (let turn = 0; turn < MOST_TURNS && !game.view(state).over; turn++) {
    if (!waits("look")) continue;
    const view = game.view(state);
    const about = { game: setup.game, mode: view.mode, turn, salt: `salt of ${setup.seed}` };
    const answer = await bot({ ...about, view, ...choices(state) });
    // A soft drop is one key, held down.
    answer.split(" ").every((move, n, keys) => {
      const isHeld = move === "soft" && keys[n - 1] === move;
      return (isHeld || waits("key")) && play(move);
    });
  }
  return replayOf(setup, moves, game.view(state).score);
}

/** What each of a stand-in's games would be judged by. */
export async function figuresOf(
  game: string,
  mode: Mode,
  standIn: StandIn,
  games: number,
): Promise<(number | null)[]> {
  const rules = playbookOf(game).entry.game.version;
  const figures = [];
  for (let n = 0; n < games; n++) {
    const setup = { game, rules, seed: `marks ${n}`, options: { mode: mode.id } };
    figures.push((await verdictOf(await gameOf(setup, standIn))).figure);
  }
  return figures;
}
