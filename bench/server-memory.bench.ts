// The peak memory of our own server, on loopback, under loads that would fill it.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { SeededGame } from "../dist/match/ranked/answers.js";
import type { Placing } from "../dist/match/result.js";
import { openDatabase } from "../dist/server/database.js";
import { longestReplay } from "./longest-replay.ts";
import { median, report, round } from "./report.ts";
import { ask, playUntil, startOurs, timed } from "./server-load.ts";

if (process.platform !== "linux") {
  console.log("A process's peak memory is read from /proc, so it is measured only on Linux.");
  process.exit();
}

const SEED = "bench";
const LARGEST = 8 * 2 ** 20;
const STALL_TIME = 3_000;
const folder = mkdtempSync(join(tmpdir(), "gridcade-bench-"));
const place = join(folder, "scores.sqlite");
const replay = Buffer.from(JSON.stringify({ name: "Bench", replay: await longestReplay(SEED) }));

/** The path of a new game, which has our seed and is old enough for the longest replay. */
async function agedGame(url: string): Promise<string> {
  const { id } = await ask<SeededGame>(`${url}api/games`, '{"game":"drystone","mode":"seasons"}');
  const database = await openDatabase(place);
  const aged = { seed: SEED, started_at: Date.now() - 3_600_000 };
  await database.updateTable("games").set(aged).where("id", "=", id).execute();
  await database.destroy();
  return `api/games/${id}`;
}

/** Sends this on each of many connections, and reads nothing. */
async function stall(url: string, count: number, ...parts: (string | Buffer)[]): Promise<void> {
  const sockets = Array.from({ length: count }, (): Socket => {
    const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => undefined);
    for (const part of parts) socket.write(part);
    return socket.pause();
  });
  await setTimeout(STALL_TIME);
  for (const socket of sockets) socket.destroy();
}

/** Sends a body until it is taken, or refused for good. */
async function post(address: string, body: Buffer): Promise<unknown> {
  for (;;) {
    const answer = await ask(address, body).catch((error: Error) => error);
    if (!(answer instanceof Error) || /^4\d\d /.test(answer.message)) return answer;
    await setTimeout(1000 + 1000 * Math.random());
  }
}

const get = (path: string, encoding = "identity"): string =>
  `GET /${path} HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: ${encoding}\r\n\r\n`;

const tenOf = (text: string) => async (url: string) => {
  const [address, body] = [`${url}${await agedGame(url)}/score`, Buffer.from(text)];
  await Promise.all(Array.from({ length: 10 }, () => post(address, body)));
};

const listOf = (count: number, item: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => item(n)).join();

let stored = { game: "", replay: "" };

const LOADS: Record<string, (url: string) => Promise<unknown>> = {
  async "200 uploads of 8 MiB that stall"(url) {
    const head = `POST /${await agedGame(url)}/score HTTP/1.1\r\nHost: bench\r\nContent-Length: ${LARGEST}\r\n\r\n`;
    await stall(url, 200, head, Buffer.alloc(LARGEST - 1, " "));
  },
  "10 bodies of nested lists": tenOf("[".repeat(LARGEST / 2) + "]".repeat(LARGEST / 2)),
  "10 bodies of empty objects": tenOf(`[${listOf(2_700_000, () => "{}")}]`),
  "10 bodies of different keys": tenOf(`{${listOf(900_000, (n) => `"${n.toString(36)}":0`)}}`),
  "10 bodies of different texts": tenOf(`["Ł",${listOf(1_000_000, (n) => `"${n.toString(36)}"`)}]`),
  "10 bodies of numbers": tenOf(`["Ł",${listOf(1_000_000, () => "0.5")}]`),
  async "30 true replays of 7 MiB"(url) {
    const games = [];
    for (let n = 0; n < 30; n++) games.push(await agedGame(url));
    const placings = await Promise.all(games.map((game) => post(`${url}${game}/score`, replay)));
    for (const placing of placings) if (placing instanceof Error) throw placing;
    stored = { game: games[0] ?? "", replay: `api/replays/${(placings[0] as Placing).replayId}` };
  },
  "100 stalled readers of one": (url) => stall(url, 100, get(stored.replay)),
  "100 stalled readers of its game": (url) => stall(url, 100, get(stored.game, "gzip")),
  async "100 quick readers of its game, in a row"(url) {
    for (let n = 0; n < 100; n++) await (await fetch(url + stored.game)).arrayBuffer();
  },
  async "1,900 stalled readers of the site's script"(url) {
    const [script = ""] = /assets\/index-[\w-]+\.js/.exec(await (await fetch(url)).text()) ?? [];
    await stall(url, 1900, get(script, "gzip"));
  },
  "1,900 stalled readers of a board": (url) =>
    stall(url, 1900, get("api/leaderboard/drystone/seasons", "gzip")),
  "20 connections that ask for 1,000 files each": (url) =>
    stall(url, 20, get("licences.txt", "gzip").repeat(1000)),
};

async function allInTurn(url: string): Promise<void> {
  for (const load of Object.values(LOADS)) await load(url);
}

try {
  for (const [what, load] of Object.entries({ ...LOADS, "All of them in turn": allInTurn })) {
    await using server = await startOurs(place);
    const address = `${server.url}${await agedGame(server.url)}/score`;
    // A game without a replay is refused by the referee, so this waits in the same queue as a long one.
    const smallHandIn = (): Promise<number> =>
      timed(() => post(address, Buffer.from('{"name":"Bench"}')));
    await smallHandIn();
    const waits = await playUntil(load(server.url), [smallHandIn], 20);
    const [, peak] =
      /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8")) ?? [];
    report({
      what,
      value: (Number(peak) * 1024) / 1e6,
      unit: " MB",
      atMost: 400,
      detail: `a small hand-in waits ${round(median(waits))} ms, and at most ${round(Math.max(...waits))} ms`,
    });
  }
} finally {
  rmSync(folder, { recursive: true });
}
