import { type Context, Hono } from "hono";
import type { Tinypool } from "tinypool";
import { ValueError } from "../engine/errors.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import { Refusal, type SeededGame, type ServedGame } from "../match/ranked/answers.ts";
import { sendJson } from "./app.ts";
import * as bodies from "./bodies.ts";
import * as games from "./game-table.ts";
import { type OnNode, replayBudget } from "./memory-limit.ts";
import { type Checked, figuresOf, type Upload } from "./referee.ts";
import type { Database, GameRow } from "./schema.ts";
import { boardPage, enterScore } from "./score-table.ts";
import { gameForMove, playMove, servedGame } from "./served-game.ts";

function rankedMode(game: string, modeId: string | undefined, status: number): games.NewGame {
  try {
    const entry = entryOf(game);
    const mode = modeOf(entry, modeId);
    if (entry.modes.every(({ rankedBy }) => rankedBy === "nothing"))
      throw new ValueError(`${entry.title} is not ranked.`);
    if (mode.rankedBy === "nothing") throw new ValueError(`The mode ${mode.id} is not ranked.`);
    return { game: entry.game.id, mode: mode.id, rules: entry.game.version };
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

/** The routes under /api. */
export function makeApi(database: Database, referee: Tinypool): Hono<OnNode> {
  const budget = replayBudget();

  async function checkInWorker(upload: Upload): Promise<Checked> {
    const checked: Checked = await referee.run(upload, { transferList: [upload.body.buffer] });
    if (checked.refusal) throw new Refusal(checked.refusal.status, checked.refusal.message);
    return checked;
  }

  function checkServed(row: GameRow, { route, body }: Upload): Checked {
    if (route === "replay")
      throw new Refusal(400, "This game is played move by move, so it takes no replay.");
    if (body.length > bodies.SMALL_BODY) throw bodies.tooLarge(bodies.SMALL_BODY);
    const score = bodies.parseBody(bodies.SCORE, body);
    const { view, replay } = servedGame(row);
    const figures = figuresOf(entryOf(row.game), view);
    return { score, finished: { figures, replay: JSON.stringify(replay) } };
  }

  /** Stores the end of a game, and its entry if a name came too. */
  async function finish(context: Context<OnNode>, route: Upload["route"]): Promise<Response> {
    // The body is read first, so that its arrival is known even if the game cannot be found.
    const body = await bodies.readBody(context.env.incoming, context.var.reserve);
    const upload = { route, id: context.req.param("id") ?? "", body, receivedAt: Date.now() };
    const row = await games.findGame(database, upload.id).catch(async (error) => {
      // The database is away, so the referee only notes when this replay arrived.
      if (!(error instanceof Refusal)) await checkInWorker(upload).catch(() => undefined);
      throw error;
    });
    const { score, finished } = isHandedIn(row)
      ? await checkInWorker({ ...upload, row })
      : checkServed(row, upload);
    if (finished) await games.finishGame(database, row.id, finished);
    if (!score) return context.json(answerFor(row));
    return context.json(await enterScore(database, row.id, score), 201);
  }

  return new Hono<OnNode>()
    .get("/health", async (context) => {
      await games.checkWritable(database);
      return context.json({ ok: true });
    })
    .post("/games", async (context) => {
      const body = await bodies.readBody(context.env.incoming);
      const { game, mode } = bodies.parseBody(bodies.NEW_GAME, body);
      const row = await games.createGame(database, rankedMode(game, mode, 400));
      return context.json(answerFor(row), 201);
    })
    .get("/games/:id", budget, async (context) => {
      const row = await games.findGame(database, context.req.param("id"));
      const replay =
        isHandedIn(row) && (await games.findReplay(database, row.replay_id, context.var.reserve));
      const json = JSON.stringify(answerFor(row));
      // The replay is JSON already, and parsing a long one would hold up every other request.
      return sendJson(context, replay ? `${json.slice(0, -1)},"replay":${replay}}` : json);
    })
    .post("/games/:id/moves", async (context) => {
      const body = await bodies.readBody(context.env.incoming);
      const { turn, move } = bodies.parseBody(bodies.MOVE, body);
      const row = await gameForMove(database, context.req.param("id"), turn, move);
      if (isHandedIn(row))
        throw new Refusal(400, "This game is played on your device. Hand in its replay.");
      return context.json(await playMove(database, row, turn, move));
    })
    .post("/games/:id/replay", budget, (context) => finish(context, "replay"))
    .post("/games/:id/score", budget, (context) => finish(context, "score"))
    .get("/leaderboard/:game/:mode", async (context) => {
      const { game, mode } = context.req.param();
      rankedMode(game, mode, 404);
      const page = { game, mode, ...bodies.checkFields(bodies.PAGE, context.req.query()) };
      return sendJson(context, JSON.stringify(await boardPage(database, page)));
    })
    .get("/replays/:id", budget, async (context) => {
      const replay = await games.findReplay(database, context.req.param("id"), context.var.reserve);
      if (!replay) throw new Refusal(404, "There is no such replay.");
      return sendJson(context, replay);
    });
}
