// Servers in processes of their own, on the loopback address, and the players who keep them busy.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { ServedGame } from "../dist/match/ranked/answers.js";

const PATIENCE = 30_000;

export interface Server extends AsyncDisposable {
  readonly url: string;
  readonly pid?: number;
}

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

async function start(...args: string[]): Promise<Server> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const [output] = await Promise.race([once(child.stdout, "data"), ended]);
  const url = /http:\S+/.exec(String(output))?.[0];
  if (!url) throw new Error("A server did not start.");
  return {
    url,
    pid: child.pid,
    async [Symbol.asyncDispose]() {
      child.kill();
      await ended;
    },
  };
}

/** The rate limit is on, so that its cost counts, but out of reach. */
export const startOurs = (place: string): Promise<Server> =>
  start(pathOf("../dist/cli/main.js"), "serve", "--port=0", "--rate=999999999", `--db=${place}`);

export const startBare = (place: string): Promise<Server> =>
  start("--import=tsx", pathOf("bare-server.ts"), place);

// With a timeout, an idle connection is dropped just before the server would drop it.
const agent = new Agent({ keepAlive: true, timeout: PATIENCE });

/** Lighter than `fetch`, which would be slower than the servers. Any error ends the benchmark. */
export function ask<Answer>(url: string, body?: string | Buffer): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent, method: body ? "POST" : "GET" }, (response) => {
      text(response).then((answer) => {
        if ((response.statusCode ?? 500) < 300) resolve(JSON.parse(answer));
        else reject(new Error(`${response.statusCode} ${answer}`));
      }, reject);
    });
    sent.setTimeout(PATIENCE, () => sent.destroy(new Error("No answer came.")));
    // A long body may be refused while it is being sent, and the rest then fails on the bare socket.
    sent.on("socket", (socket) => sent.reusedSocket || socket.on("error", () => undefined));
    sent.on("error", reject).end(body);
  });
}

/** Makes one move, and gives the milliseconds that its answer took. */
export type Player = () => Promise<number>;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Plays Bubbles at random, one game after another. */
export function bubblesPlayer({ url }: Server): Player {
  let game: ServedGame | undefined;
  return async () => {
    if (!game || game.view.over)
      game = await ask<ServedGame>(`${url}api/games`, '{"game":"bubbles"}');
    const { id, turn, moves } = game;
    const move = moves[Math.floor(Math.random() * moves.length)];
    return timed(async () => {
      game = await ask(`${url}api/games/${id}/moves`, JSON.stringify({ turn, move }));
    });
  };
}

export function barePlayer({ url }: Server): Player {
  return () => timed(() => ask(url, JSON.stringify({ turn: 10, move: "d4" })));
}

/** All the players move, again and again, until `end` settles. Gives the wait for each move. */
export async function playUntil(
  end: Promise<unknown>,
  players: readonly Player[],
  pause = 0,
): Promise<number[]> {
  const waits: number[] = [];
  let isOver = false;
  const ending = end.finally(() => {
    isOver = true;
  });
  const playing = players.map(async (move) => {
    while (!isOver) {
      waits.push(await move());
      if (pause > 0) await setTimeout(pause);
    }
  });
  await Promise.all([ending, ...playing]);
  return waits;
}
