// `gridcade engine`, the child process of the Python package: a line of JSON in, a line out.
import { createInterface } from "node:readline";
import * as v from "valibot";
import { layoutOf, stepAll } from "../bots/gym/batch.ts";
import { answerLine, callRules, gameWithId, type Request, stateFrom } from "../games/service.ts";
import { type Grid, tetris } from "../grid/tetris.ts";

/** python/gridcade/_engine.py expects this first line. Raise the number when a call changes. */
const GREETING = "gridcade engine 1";

const Options = v.record(v.string(), v.unknown());
const Orders = v.array(v.nullable(v.union([v.number(), v.string()])));
const Step = v.tuple([Options, v.string(), Orders]);

/** The last step's states. The next step nearly always sends them back, and is spared parsing them. */
let last = { text: "[]", states: [] as readonly unknown[] };

function statesFrom(text: unknown): readonly unknown[] {
  return text === last.text ? last.states : v.parse(v.array(v.unknown()), stateFrom(text));
}

function step({ game, args }: Request): object {
  const [options, text, orders] = v.parse(Step, args);
  const { states, scores, numbers } = stepAll(gameWithId(game), options, statesFrom(text), orders);
  last = { text: JSON.stringify(states), states };
  return { states: last.text, scores, numbers: Buffer.from(numbers.buffer).toString("base64") };
}

/** The terminal's pictures are loaded only for a caller that renders. */
async function renderer(): Promise<(request: Request) => string[]> {
  const { entryOf } = await import("../games/entries.ts");
  const { uiOf } = await import("../terminal/game-uis.ts");
  return ({ game = "", args }) => {
    const entry = entryOf(game);
    return statesFrom(args[0]).map((state) => uiOf(entry).plain(entry.game.view(state)));
  };
}

export async function engine(): Promise<void> {
  const calls = new Map<string, (request: Request) => unknown>([
    ["tetris", ({ args }) => tetris(args[0] as Grid)],
    ["layout", ({ game, args }) => layoutOf(gameWithId(game), v.parse(Options, args[0]))],
    ["step", step],
  ]);
  const answer = (request: Request): unknown => (calls.get(request.call) ?? callRules)(request);
  process.stdout.write(`${GREETING}\n`);
  for await (const line of createInterface({ input: process.stdin })) {
    if (!calls.has("render") && line.includes('"render"')) calls.set("render", await renderer());
    process.stdout.write(`${answerLine(line, answer)}\n`);
  }
}
