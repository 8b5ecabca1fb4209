// The engine's half of the Gymnasium environments: many games take one step in one call.
import { noSuch, ValueError } from "../../engine/errors.ts";
import type { Game, GameOptions } from "../../engine/game.ts";
import { bubblesEncoding } from "./bubbles.ts";
import { drystoneEncoding } from "./drystone.ts";
import type { Encoding, Layout } from "./encoding.ts";
import { oneOverTwoEncoding } from "./one-over-two.ts";
import { tinselmothEncoding } from "./tinselmoth.ts";

const ENCODINGS = new Map<string, Encoding>([
  ["bubbles", bubblesEncoding],
  ["tinselmoth", tinselmothEncoding],
  ["drystone", drystoneEncoding],
  ["one-over-two", oneOverTwoEncoding],
]);

/** An action's number, a seed to start anew from, or null to stay as it is. */
export type Order = number | string | null;

export interface Stepped {
  readonly states: readonly unknown[];
  readonly scores: readonly number[];
  /** For each game in turn: its observation, its action mask, and 1 if it is over. */
  readonly numbers: Uint8ClampedArray;
}

function encodingOf({ id }: Game): Encoding {
  const encoding = ENCODINGS.get(id);
  if (!encoding) throw new ValueError(noSuch("environment", id, [...ENCODINGS.keys()]));
  return encoding;
}

export function layoutOf(game: Game, options: GameOptions): Layout {
  return encodingOf(game).layout(game.view(game.start("any", options)));
}

/** Gives each game its order. An illegal action changes nothing. */
export function stepAll(
  game: Game,
  options: GameOptions,
  before: readonly unknown[],
  orders: readonly Order[],
): Stepped {
  const { layout, observe, choices } = encodingOf(game);
  const started = orders.map((order, n) =>
    typeof order === "string" ? game.start(order, options) : before[n],
  );
  const { high, actions } = layout(game.view(started[0]));
  const places = new Map(actions.map((name, index) => [name, high.length + index]));
  const width = high.length + actions.length + 1;

  function movesOf(state: unknown, action: string): readonly string[] {
    if (choices) return choices(state).get(action) ?? [];
    return game.moves(state).includes(action) ? [action] : [];
  }

  const states = started.map((state, n) => {
    const order = orders[n];
    const moves = typeof order === "number" ? movesOf(state, actions[order] ?? "") : [];
    return moves.reduce((now, move) => game.play(now, move), state);
  });
  const numbers = new Uint8ClampedArray(states.length * width);
  const scores = states.map((state, n) => {
    const view = game.view(state);
    const row = n * width;
    observe(view, numbers.subarray(row, row + high.length));
    for (const name of choices?.(state).keys() ?? game.moves(state)) {
      const place = places.get(name);
      if (place !== undefined) numbers[row + place] = 1;
    }
    numbers[row + width - 1] = Number(view.over);
    return view.score;
  });
  return { states, scores, numbers };
}
