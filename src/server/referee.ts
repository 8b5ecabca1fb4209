// Judges a replay that was played on the player's device. It runs in a worker, since a long one
// would hold up everyone else.
import { setImmediate } from "node:timers/promises";
import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";
import { checkReplay, type Replay, writeReplay } from "../engine/replay.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry } from "../games/entry.ts";
import { PAUSE_LIMIT, Refusal } from "../match/ranked/answers.ts";
import { isFull } from "../match/recorder.ts";
import { type VerifyOptions, verify } from "../match/verify.ts";
import { parseBody, SCORE, type ScoreBody } from "./bodies.ts";
import { type Figures, figuresOf } from "./figures.ts";
import type { GameRow } from "./tables.ts";

const MOST_MOVES_IN_A_FRAME = 100;
const MOST_STONES_IN_A_SECOND = 15;
/** Longer than this is time to think, which a clock that ranks must not allow. */
/** For the clocks of two server processes. */
const CLOCK_SLACK = 0.1;

export interface Case {
  readonly row: GameRow;
  /** The request's body as it came, because even parsing it is slow. */
  readonly body: Uint8Array;
  readonly needsName: boolean;
  readonly receivedAt: number;
}

export type Ruling =
  | { readonly status: number; readonly sentence: string }
  | {
      readonly player: ScoreBody;
      readonly accepted?: { readonly figures: Figures; readonly replay: string };
    };

function checkSetup(replay: Replay, row: GameRow): void {
  const mode = modeOf(entryOf(replay.game), replay.options.mode).id;
  if (
    replay.game !== row.game ||
    mode !== row.mode ||
    replay.rules !== row.rules ||
    replay.seed !== row.seed
  ) {
    throw new ValueError(
      "This replay is not of the game, mode, rules and seed that the server gave.",
    );
  }
  // Even a starting level, which a player's own records allow, would make a board unfair.
  if (Object.keys(replay.options).some((name) => name !== "mode")) {
    throw new ValueError("A ranked game cannot have options of its own.");
  }
}

/** Follows a replay's moves, and refuses a pace that no hand could keep. */
function paceKeeper({ clock, progressOf }: Entry, { moves }: Replay): VerifyOptions["onMove"] {
  const setAt: number[] = [];
  let movesInFrame = 0;
  return (index, before, after) => {
    if (!clock || !progressOf) return;
    movesInFrame = clock.framesOf(moves[index] ?? "") ? 0 : movesInFrame + 1;
    if (movesInFrame > MOST_MOVES_IN_A_FRAME) {
      throw new ValueError(`This game has more than ${MOST_MOVES_IN_A_FRAME} moves in one frame.`);
    }
    const { frame, stones } = progressOf(after);
    if (stones === progressOf(before).stones) return;
    setAt.push(frame);
    const earlier = setAt.at(-1 - MOST_STONES_IN_A_SECOND);
    if (earlier !== undefined && frame - earlier < clock.framesASecond) {
      throw new ValueError(
        `This game sets more than ${MOST_STONES_IN_A_SECOND} stones in one second.`,
      );
    }
  };
}

function checkTime(entry: Entry, { row, receivedAt }: Case, frames: number): void {
  const claimed = frames / (entry.clock?.framesASecond ?? 1);
  const passed = (receivedAt - row.started_at) / 1000;
  if (passed < 0 && claimed > passed + CLOCK_SLACK) {
    throw new ValueError(
      "The server's clock has gone back since this game's seed was given, so its time cannot be checked.",
    );
  }
  if (claimed > passed + CLOCK_SLACK) {
    throw new ValueError(
      `This game claims ${claimed.toFixed(1)} seconds, but only ${passed.toFixed(1)} have passed since its seed was given, by the server's clock.`,
    );
  }
  if (modeOf(entry, row.mode).isAgainstClock && passed - claimed > PAUSE_LIMIT) {
    throw new ValueError(
      `This game came ${Math.ceil(passed - claimed)} seconds later than its play accounts for, and a timed game may be paused for ${PAUSE_LIMIT} at most.`,
    );
  }
}

async function hear(trial: Case): Promise<Ruling> {
  const { row, body, needsName } = trial;
  const signature = needsName ? SCORE.entries.name : v.optional(SCORE.entries.name, "-");
  const { replay: data, ...player } = parseBody(
    v.object({ ...SCORE.entries, name: signature, replay: v.optional(v.unknown()) }),
    body,
  );
  if (row.figures !== null) return { player };
  if (data === undefined && !needsName) throw new ValueError('"replay" is missing.');
  if (data === undefined)
    throw new Refusal(409, "The game is not over until its replay is handed in.");
  const replay = checkReplay(data);
  checkSetup(replay, row);
  const entry = entryOf(row.game);
  const view = await verify(replay, {
    onMove: paceKeeper(entry, replay),
    breathe: () => setImmediate(),
  });
  const figures = figuresOf(entry, { ...view, over: view.over || isFull(entry, replay) });
  checkTime(entry, trial, figures.frames ?? 0);
  return { player, accepted: { figures, replay: writeReplay(replay) } };
}

/** An error loses its class on the way out of a worker, so a refusal travels as data. */
export default async function rule(trial: Case): Promise<Ruling> {
  try {
    return await hear(trial);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof ValueError)) throw error;
    return { status: error instanceof Refusal ? error.status : 400, sentence: error.message };
  }
}
