// Temporal-difference learning: the bot plays itself, and each board's worth is pulled toward the
// points that came next plus the worth of the board after that.

import { type Draw, draws, pick } from "../../engine/draws.ts";
import { contentOf, emptySquares, put } from "../../games/bubbles/board.ts";
import { bubbles } from "../../games/bubbles/game.ts";
import { isOver, type Popped, placeBubble } from "../../games/bubbles/rules.ts";
import { nameOf, SQUARES } from "../../games/bubbles/squares.ts";
import { bestOf } from "../bot.ts";
import { LAST_ROW, slopeAt, sums, TABLE_SIZE, WIDTH, worthOf } from "./network.ts";
import { type Features, featuresOf, SQUARE_PATTERNS } from "./patterns.ts";

/** How far a target rests on what really followed, and not on the next board's worth. */
const LAMBDA = 0.7;
const LEARNING_RATE = 0.003;
const REPLAY_BUFFER_SIZE = 40_000;
const BATCH_SIZE = 64;
const STEPS_A_GAME = 5;

interface Example {
  readonly features: Features;
  readonly target: number;
}

const fraction = (draw: Draw): number => draw(256) / 256;

/** What the blocker after a move is worth on average. Taking its luck out makes examples far less noisy. */
function meanAfterBlocker(
  { board, multiplier }: Popped,
  worthNow: number,
  table: Float64Array,
): number {
  let sum = 0;
  for (const square of SQUARES) {
    const bounces = contentOf(board, square) === "blocker";
    sum += bounces
      ? worthNow
      : worthOf(featuresOf(put(board, square, "blocker"), multiplier), table);
  }
  return sum / SQUARES.length;
}

function playGame(
  seed: string,
  table: Float64Array,
  draw: Draw,
): { score: number; examples: Example[] } {
  const steps: { features: Features; points: number; worth: number; luck: number }[] = [];
  let state = bubbles.start(seed);
  while (!isOver(state)) {
    const { board, multiplier } = state;
    const choices = emptySquares(board).map((square) => {
      const popped = placeBubble(board, square, multiplier);
      const features = featuresOf(popped.board, popped.multiplier);
      const points = popped.pop?.points ?? 0;
      return { square, popped, features, points, worth: worthOf(features, table) };
    });
    // Up to a point of noise, so that it also tries moves that look a little worse.
    const { square, popped, features, points, worth } = bestOf(
      choices,
      (each) => each.points + each.worth + fraction(draw),
    );
    state = bubbles.play(state, nameOf(square));
    const luck =
      worthOf(featuresOf(state.board, state.multiplier), table) -
      meanAfterBlocker(popped, worth, table);
    steps.push({ features, points, worth, luck });
  }
  let toCome = 0;
  const examples = steps.reverse().map(({ features, points, worth, luck }) => {
    const target = toCome - luck;
    toCome = points + LAMBDA * target + (1 - LAMBDA) * worth;
    return { features, target };
  });
  return { score: state.score, examples };
}

function gradientOf(examples: readonly Example[], table: Float64Array): Float64Array {
  const gradient = new Float64Array(TABLE_SIZE);
  const add = (index: number, amount: number): void => {
    gradient[index] = (gradient[index] ?? 0) + amount;
  };
  for (const { features, target } of examples) {
    const error = worthOf(features, table) - target;
    for (let column = 0; column < WIDTH; column++) {
      const sum = sums[column] ?? 0;
      const share = error * slopeAt(sum) * (table[LAST_ROW + column] ?? 0);
      add(LAST_ROW + column, error * slopeAt(sum) * sum);
      for (const pattern of features.patterns) add(pattern * WIDTH + column, share);
    }
  }
  return gradient;
}

/** Adam: each weight moves by its recent gradient, divided by that gradient's usual size. */
function optimiser(table: Float64Array): (gradient: Float64Array, rate: number) => void {
  const means = new Float64Array(TABLE_SIZE);
  const squares = new Float64Array(TABLE_SIZE);
  let biasCorrection = 0;
  return (gradient, rate) => {
    biasCorrection = 0.999 * biasCorrection + 0.001;
    const stride = rate * Math.sqrt(biasCorrection);
    for (let index = 0; index < TABLE_SIZE; index++) {
      const slope = gradient[index] ?? 0;
      // The tiny term keeps unused weights out of the subnormal numbers, which are very slow.
      const mean = 0.9 * (means[index] ?? 0) + 0.1 * slope + 1e-20;
      const square = 0.999 * (squares[index] ?? 0) + 0.001 * slope * slope;
      means[index] = mean;
      squares[index] = square;
      table[index] = (table[index] ?? 0) - (stride * mean) / (Math.sqrt(square) + 0.1);
    }
  };
}

/** The table after some games of self-play. The same number of games always gives the same table. */
export function train(games: number, onGame?: (score: number) => void): Float64Array {
  const draw = draws("training", "choices");
  // A board has dozens of square patterns and one of each other kind, so those start smaller.
  const table = Float64Array.from(
    { length: TABLE_SIZE },
    (_, index) => (fraction(draw) - 0.5) * (index < SQUARE_PATTERNS * WIDTH ? 0.05 : 0.3),
  );
  const step = optimiser(table);
  const kept: Example[] = [];
  let learned = 0;
  for (let game = 0; game < games; game++) {
    const { score, examples } = playGame(`training ${game}`, table, draw);
    for (const example of examples) kept[learned++ % REPLAY_BUFFER_SIZE] = example;
    const rate = LEARNING_RATE * Math.min(1, 1.3 * (1 - game / games) + 0.02);
    for (let n = 0; n < STEPS_A_GAME; n++) {
      const batch = Array.from({ length: BATCH_SIZE }, () => pick(kept, draw));
      step(gradientOf(batch, table), rate);
    }
    onGame?.(score);
  }
  return table;
}
