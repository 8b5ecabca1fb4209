// Checks a replay that was played on the player's device. It runs in a worker, since a long one
// would hold up every other request.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { ValueError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { checkReplay, type Replay, writeReplay } from "../engine/replay.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry } from "../games/entry.ts";
import { PAUSE_LIMIT, Refusal } from "../match/ranked/answers.ts";
import { isFull } from "../match/recorder.ts";
import { figureOf } from "../match/result.ts";
import { type VerifyOptions, verify } from "../match/verify.ts";
import { HAND_IN, parseBody, SCORE_WITH_REPLAY, type ScoreBody } from "./bodies.ts";
import type { FinishedGame } from "./game-table.ts";
import { remember } from "./memory-limit.ts";
import type { Figures, GameRow } from "./schema.ts";

const MOST_MOVES_IN_A_FRAME = 100;
const MOST_STONES_IN_A_SECOND = 15;
/** The seconds by which the clocks of two server processes may differ. */
const CLOCK_SLACK = 0.1;

/** When each replay first arrived, so that one which is sent again after a 503 is not late. */
const firstArrivals = new Map<string, number>();
const MOST_ARRIVALS = 20_000;

export interface Upload {
  readonly route: "replay" | "score";
  readonly id: string;
  /** Missing while the database is away. The replay's arrival is then noted, and nothing more. */
  readonly row?: GameRow;
  /** Not parsed yet, because parsing a long one is slow too. */
  readonly body: Uint8Array<ArrayBuffer>;
  readonly receivedAt: number;
}

export interface Checked {
  readonly score?: ScoreBody;
  readonly finished?: FinishedGame;
  /** An error loses its class on the way out of a worker, so a refusal is returned as data. */
  readonly refusal?: { readonly status: number; readonly message: string };
}

/** @throws Refusal if the game is not over, or missed the goal that its mode is ranked by. */
export function figuresOf(entry: Entry, view: GameView): Figures {
  if (!view.over) throw new Refusal(409, "The game is not over yet.");
  const mode = modeOf(entry, view.mode);
  const figure = figureOf(entry, mode, view);
  if (figure === null)
    throw new Refusal(409, `Only a game that reaches its goal is ranked in ${mode.title}.`);
  const standing = mode.rankedBy === "time" ? figure : 0 - figure;
  return { score: view.score, standing, ...entry.boardFigures?.(view) };
}

function checkSetup({ game, rules, seed, options }: Replay, row: GameRow): void {
  const mode = modeOf(entryOf(game), options.mode).id;
  if (game !== row.game || mode !== row.mode || rules !== row.rules || seed !== row.seed)
    throw new ValueError(
      "This replay is not of the game, mode, rules and seed that the server gave.",
    );
  // Even a starting level, which a player's own records allow, would make a board unfair.
  if (Object.keys(options).some((name) => name !== "mode"))
    throw new ValueError("A ranked game cannot have options of its own.");
}

/** Follows a replay's moves, and refuses a pace that no person could keep. */
function paceCheck({ clock, progressOf }: Entry, { moves }: Replay): VerifyOptions["onMove"] {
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

function checkTime(row: GameRow, frames: number, receivedAt: number, firstAt: number): void {
  const entry = entryOf(row.game);
  const claimed = frames / (entry.clock?.framesASecond ?? 1);
  const passed = (receivedAt - row.started_at) / 1000;
  if (claimed > passed + CLOCK_SLACK) {
    throw new ValueError(
      passed < 0
        ? "The server's clock has gone back since this game's seed was given, so its time cannot be checked."
        : `This game claims ${claimed.toFixed(1)} seconds, but only ${passed.toFixed(1)} have passed since its seed was given, by the server's clock.`,
    );
  }
  const paused = (firstAt - row.started_at) / 1000 - claimed;
  if (modeOf(entry, row.mode).isAgainstClock && paused > PAUSE_LIMIT) {
    throw new ValueError(
      `This game came ${Math.ceil(paused)} seconds later than its play accounts for, and a timed game may be paused for ${PAUSE_LIMIT} at most.`,
    );
  }
}

async function checkGame(data: unknown, upload: Upload): Promise<FinishedGame | undefined> {
  const { id, row, receivedAt } = upload;
  if (row?.figures) return undefined;
  const replay = checkReplay(data);
  const text = writeReplay(replay);
  const key = createHash("sha256").update(id).update(text).digest("base64");
  const firstAt = Math.min(receivedAt, firstArrivals.get(key) ?? receivedAt);
  remember(firstArrivals, MOST_ARRIVALS, key, firstAt);
  if (!row) return undefined;
  checkSetup(replay, row);
  const entry = entryOf(row.game);
  const onMove = paceCheck(entry, replay);
  const view = await verify(replay, { onMove, breathe: () => setImmediate() });
  const figures = figuresOf(entry, { ...view, over: view.over || isFull(entry, replay) });
  checkTime(row, figures.frames ?? 0, receivedAt, firstAt);
  return { figures, replay: text };
}

export default async function checkUpload(upload: Upload): Promise<Checked> {
  try {
    if (upload.route === "replay")
      return { finished: await checkGame(parseBody(HAND_IN, upload.body).replay, upload) };
    const { replay, ...score } = parseBody(SCORE_WITH_REPLAY, upload.body);
    if (replay === undefined && !upload.row?.figures)
      throw new Refusal(409, "The game is not over until its replay is handed in.");
    return { score, finished: await checkGame(replay, upload) };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof ValueError)) throw error;
    const status = error instanceof Refusal ? error.status : 400;
    return { refusal: { status, message: error.message } };
  }
}
