import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Tinypool } from "tinypool";
import { ValueError } from "../engine/errors.ts";
import { REPLAY_SIZE } from "../engine/replay.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry, Mode } from "../games/entry.ts";
import { Refusal, type SeededGame, type ServedGame } from "../match/ranked/answers.ts";
import { checkFields, MOVE, NEW_GAME, PAGE, parseBody, SCORE, type ScoreBody } from "./bodies.ts";
import type { Database } from "./database.ts";
import { figuresOf } from "./figures.ts";
import {
  checkWritable,
  createGame,
  findGame,
  finishGame,
  isId,
  replaySize,
  replayText,
} from "./game-table.ts";
import { ReplayBudget } from "./memory-limit.ts";
import type { Case, Ruling } from "./referee.ts";
import { boardPage, enterScore } from "./score-table.ts";
import { gameForMove, playMove, servedGame } from "./served-game.ts";
import type { GameRow } from "./tables.ts";

export interface OnNode {
  readonly Bindings: HttpBindings;
}

function rankedMode(game: string, modeId: string | undefined, status: number): [Entry, Mode] {
  try {
    const entry = entryOf(game);
    const mode = modeOf(entry, modeId);
    if (mode.rankedBy === "nothing") throw new ValueError(`The mode ${mode.id} is not ranked.`);
    return [entry, mode];
  } catch (error) {
    throw error instanceof ValueError ? new Refusal(status, error.message) : error;
  }
}

/** A game in real time cannot wait for a server, so it is played on the device and handed in. */
const isHandedIn = (row: GameRow): boolean =>
  modeOf(entryOf(row.game), row.mode).isRealTime === true;

function answerFor(row: GameRow): ServedGame | SeededGame {
  const { id, game, mode, rules, seed } = row;
  return isHandedIn(row) ? { id, game, mode, rules, seed } : servedGame(row);
}

const SMALL_BODY = 16 * 1024;
const REPLAY_BODY = REPLAY_SIZE.mebibytes * 2 ** 20 + SMALL_BODY;

/** The limit of `/score` depends on the game, so it is applied here and not ahead of the route. */
function bodyReader(maxSize: number, name: string): (context: Context) => Promise<Uint8Array> {
  const tooLarge = new Refusal(413, `The body is too large: the limit is ${name}.`);
  const limit = bodyLimit({ maxSize, onError: () => Promise.reject(tooLarge) });
  return async (context) => {
    try {
      await limit(context, async () => undefined);
      return new Uint8Array(await context.req.arrayBuffer());
    } catch (error) {
      throw error === tooLarge ? error : new Refusal(400, "The body was cut short.");
    }
  };
}

const smallBody = bodyReader(SMALL_BODY, "16 KiB");
const replayBody = bodyReader(REPLAY_BODY, `a replay of ${REPLAY_SIZE.mebibytes} MiB`);

/** The routes under /api. */
export function makeApi(database: Database, referees: Tinypool): Hono<OnNode> {
  const budget = new ReplayBudget();

  function handIn(context: Context<OnNode>, row: GameRow, needsName: boolean): Promise<ScoreBody> {
    const bytes = Number(context.req.header("Content-Length") ?? REPLAY_BODY);
    const work = async (): Promise<ScoreBody> => judge(await replayBody(context), row, needsName);
    // A body that is small, or is refused unread, needs no room.
    const needsRoom = bytes > SMALL_BODY && bytes <= REPLAY_BODY;
    return needsRoom ? budget.spend(bytes, context.env.outgoing, work) : work();
  }

  /** Has a replay judged and stored, unless the game has one. Gives the name that came with it. */
  async function judge(body: Uint8Array, row: GameRow, needsName: boolean): Promise<ScoreBody> {
    const ruling: Ruling = await referees.run({
      row,
      body,
      needsName,
      receivedAt: Date.now(),
    } satisfies Case);
    if ("status" in ruling) throw new Refusal(ruling.status, ruling.sentence);
    if (ruling.accepted)
      await finishGame(database, row, ruling.accepted.figures, ruling.accepted.replay);
    return ruling.player;
  }

  async function finishServed(context: Context<OnNode>, row: GameRow): Promise<ScoreBody> {
    const player = parseBody(SCORE, await smallBody(context));
    const { view, replay } = servedGame(row);
    await finishGame(database, row, figuresOf(entryOf(row.game), view), JSON.stringify(replay));
    return player;
  }

  async function storedReplay({ env }: Context<OnNode>, id: string): Promise<string | undefined> {
    const bytes = await replaySize(database, id);
    return bytes ? budget.spend(bytes, env.outgoing, () => replayText(database, id)) : undefined;
  }

  return new Hono<OnNode>()
    .get("/health", async (context) => {
      await checkWritable(database);
      return context.json({ ok: true });
    })
    .post("/games", async (context) => {
      const { game, mode } = parseBody(NEW_GAME, await smallBody(context));
      return context.json(
        answerFor(await createGame(database, ...rankedMode(game, mode, 400))),
        201,
      );
    })
    .get("/games/:id", async (context) => {
      const row = await findGame(database, context.req.param("id"));
      const replay = isHandedIn(row) && (await storedReplay(context, row.replay_id));
      return context.json({ ...answerFor(row), ...(replay && { replay: JSON.parse(replay) }) });
    })
    .post("/games/:id/moves", async (context) => {
      const { turn, move } = parseBody(MOVE, await smallBody(context));
      const row = await gameForMove(database, context.req.param("id"), turn, move);
      if (isHandedIn(row))
        throw new Refusal(400, "This game is played on your device. Hand in its replay.");
      return context.json(await playMove(database, row, turn, move));
    })
    .post("/games/:id/replay", async (context) => {
      const row = await findGame(database, context.req.param("id"));
      if (!isHandedIn(row))
        throw new Refusal(400, "This game is played move by move, so it takes no replay.");
      await handIn(context, row, false);
      return context.json(answerFor(row));
    })
    .post("/games/:id/score", async (context) => {
      const row = await findGame(database, context.req.param("id"));
      const player = await (isHandedIn(row)
        ? handIn(context, row, true)
        : finishServed(context, row));
      const { figures } = await findGame(database, row.id);
      return context.json(await enterScore(database, row, player, JSON.parse(figures ?? "")), 201);
    })
    .get("/leaderboard/:game/:mode", async (context) => {
      const { game, mode } = context.req.param();
      rankedMode(game, mode, 404);
      return context.json(
        await boardPage(database, { game, mode, ...checkFields(PAGE, context.req.query()) }),
      );
    })
    .get("/replays/:id", async (context) => {
      const id = context.req.param("id");
      const replay = isId(id) && (await storedReplay(context, id));
      if (!replay) throw new Refusal(404, "There is no such replay.");
      return context.body(replay, 200, { "Content-Type": "application/json" });
    });
}
