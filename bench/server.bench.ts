import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { type Board, PERIODS, type SeededGame } from "../dist/match/ranked/answers.js";
import { fillBests } from "../dist/server/best-table.js";
import { type Database, openDatabase } from "../dist/server/database.js";
import { createGame, finishGame } from "../dist/server/game-table.js";
import { enterScore } from "../dist/server/score-table.js";
import { hasPostgres, startPostgres } from "../tests/support/postgres.ts";
import { longestReplay } from "./longest-replay.ts";
import { median, report, round } from "./report.ts";
import {
  ask,
  barePlayer,
  bubblesPlayer,
  type Player,
  playUntil,
  type Server,
  startBare,
  startOurs,
  timed,
} from "./server-load.ts";

const PLAYERS = 200;
const TURNS = 3;
const TURN_TIME = 2_000;
const PAGES = 200;
/** About as many moves as a random game of Bubbles has. */
const USUAL_GAME = 80;
/** Few enough for the time limit on a query. */
const SCORES_A_QUERY = 25_000;
const SEED = "bench";

interface Engine {
  readonly name: string;
  newDatabase(): Promise<string>;
}

async function change(
  place: string,
  work: (database: Database) => Promise<unknown>,
): Promise<void> {
  const database = await openDatabase(place);
  await work(database).finally(() => database.destroy());
}

/** One move each. A saturated Node takes new connections slowly, and would leave some players out. */
const connect = (players: readonly Player[]): Promise<unknown> =>
  Promise.all(players.map((move) => move()));

async function movesASecond(players: readonly Player[]): Promise<number> {
  await connect(players);
  const start = performance.now();
  const { length } = await playUntil(setTimeout(TURN_TIME), players);
  return (1000 * length) / (performance.now() - start);
}

/** A late move costs more than an early one, so this also spreads the players over a whole game. */
async function warmUp(players: readonly Player[]): Promise<void> {
  await connect(players);
  await Promise.all(
    players.map(async (move, n) => {
      for (let turn = 0; turn < n % USUAL_GAME; turn++) await move();
    }),
  );
}

async function measureMoves({ name, newDatabase }: Engine): Promise<void> {
  const place = await newDatabase();
  await using ours = await startOurs(place);
  await using bare = await startBare(place);
  const ourPlayers = Array.from({ length: PLAYERS }, () => bubblesPlayer(ours));
  const barePlayers = Array.from({ length: PLAYERS }, () => barePlayer(bare));
  await warmUp(ourPlayers);
  await warmUp(barePlayers);
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++)
    turns.push({ moves: await movesASecond(ourPlayers), rows: await movesASecond(barePlayers) });
  const moves = median(turns.map((turn) => turn.moves));
  const rows = median(turns.map((turn) => turn.rows));
  report({
    what: `${name}: moves a second, against a bare route`,
    value: moves / rows,
    atLeast: 0.5,
    detail: `${round(moves)} moves and ${round(rows)} bare rows a second, by ${PLAYERS} players, with no errors`,
  });
}

/**
 * One score is entered as usual, and the rest are copies of it. The first third are old and the
 * best, so a board of today or this week is slow if it has to pass over them. A hundred
 * names share them in runs, so a board of each name's best is slow if it has to pass over a name's.
 */
async function fill(database: Database, scores: number): Promise<void> {
  const game = await createGame(database, { game: "bubbles", mode: "classic", rules: 1 });
  await finishGame(database, game.id, { figures: { score: 0, standing: 0 }, replay: "{}" });
  await enterScore(database, game.id, { name: "Bench" });
  const third = sql.lit(Math.floor(scores / 3));
  const total = sql.lit(scores);
  for (let first = 1; first < scores; first += SCORES_A_QUERY) {
    const last = sql.lit(Math.min(first + SCORES_A_QUERY, scores) - 1);
    await sql`
      insert into scores (replay_id, game, mode, name, score, standing, day, week, entered_at)
      with recursive copies (n) as (
        select ${sql.lit(first)} union all select n + 1 from copies where n < ${last}
      )
      select cast(n + ${total} as text), game, mode, name || cast(100 * n / ${total} as text),
        (${total} - n) / 10, (n - ${total}) / 10,
        case when n > 2 * ${third} then day else '2020-01-06' end,
        case when n > ${third} then week else '2020-01-06' end,
        entered_at
      from copies, (select * from scores where number = 1) as entered`.execute(database);
  }
  await fillBests(database);
  await sql`analyze`.execute(database);
}

async function startFilled({ newDatabase }: Engine, scores: number): Promise<Server> {
  const place = await newDatabase();
  await change(place, (database) => fill(database, scores));
  return startOurs(place);
}

async function measureBoards(engine: Engine): Promise<void> {
  await using small = await startFilled(engine, 1_000);
  await using large = await startFilled(engine, 1_000_000);
  for (const query of PERIODS.flatMap((period) => [period, `${period}&per=name`])) {
    const firstPage = ({ url }: Server): Promise<number> =>
      timed(async () => {
        const { entries } = await ask<Board>(
          `${url}api/leaderboard/bubbles/classic?period=${query}`,
        );
        if (entries.length !== 20) throw new Error("The first page is not full.");
      });
    const turns = [];
    for (let turn = 0; turn < PAGES; turn++)
      turns.push({ few: await firstPage(small), many: await firstPage(large) });
    const few = median(turns.map((turn) => turn.few));
    const many = median(turns.map((turn) => turn.many));
    report({
      what: `${engine.name}: the first page of "${query}", 1,000,000 scores against 1,000`,
      value: many / few,
      atMost: 2,
      detail: `${round(many)} ms and ${round(few)} ms`,
    });
  }
}

/** Starts a game, and makes it an hour old with our seed. Gives the address that takes its replay. */
async function agedGame({ url }: Server, place: string): Promise<string> {
  const { id } = await ask<SeededGame>(`${url}api/games`, '{"game":"drystone","mode":"seasons"}');
  const aged = { seed: SEED, started_at: Date.now() - 3_600_000 };
  await change(place, (database) =>
    database.updateTable("games").set(aged).where("id", "=", id).execute(),
  );
  return `${url}api/games/${id}/score`;
}

async function measureChecking({ name, newDatabase }: Engine, replay: Buffer): Promise<void> {
  const place = await newDatabase();
  await using server = await startOurs(place);
  const players = Array.from({ length: 5 }, () => bubblesPlayer(server));
  const waitsUntil = (end: Promise<unknown>): Promise<number[]> => playUntil(end, players, 20);
  await waitsUntil(setTimeout(500));
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const address = await agedGame(server, place);
    const without = await waitsUntil(setTimeout(500));
    const checking = timed(() => ask(address, replay));
    turns.push({ without, during: await waitsUntil(checking), check: await checking });
  }
  const without = turns.flatMap((turn) => turn.without);
  const during = turns.flatMap((turn) => turn.during);
  const check = median(turns.map((turn) => turn.check));
  report({
    what: `${name}: others' wait while the longest replay is checked`,
    value: median(during) / median(without),
    atMost: 2,
    detail: `${round(median(during))} ms against ${round(median(without))} ms without it`,
  });
  // A server that stood still would delay only one move of each player, which no median shows.
  const longest = median(turns.map((turn) => Math.max(...turn.during)));
  report({
    what: `${name}: their longest wait, against the time of the check`,
    value: longest / check,
    atMost: 0.25,
    detail: `${round(longest)} ms of ${round(check)} ms; the longest without it is ${round(Math.max(...without))} ms`,
  });
}

const replay = Buffer.from(JSON.stringify({ name: "Bench", replay: await longestReplay(SEED) }));

async function measure(engine: Engine): Promise<void> {
  await measureMoves(engine);
  await measureChecking(engine, replay);
  await measureBoards(engine);
}

const folder = mkdtempSync(join(tmpdir(), "gridcade-bench-"));
await measure({
  name: "SQLite",
  newDatabase: async () => join(folder, `${crypto.randomUUID()}.sqlite`),
}).finally(() => rmSync(folder, { recursive: true }));

if (hasPostgres) {
  const { newDatabase, remove } = await startPostgres();
  await measure({ name: "PostgreSQL", newDatabase }).finally(remove);
} else {
  console.log("PostgreSQL is not installed, so it was not measured.");
}
