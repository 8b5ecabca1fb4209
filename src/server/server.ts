import { once } from "node:events";
import { type AddressInfo, isIPv6, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { setFlagsFromString } from "node:v8";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { Tinypool } from "tinypool";
import { quote, ValueError } from "../engine/errors.ts";
import { makeApi } from "./api.ts";
import { type AppOptions, makeApp } from "./app.ts";
import { isSqlite, openDatabase } from "./database.ts";
import { expireGames } from "./game-table.ts";
import { createLimitedServer, type OnNode } from "./memory-limit.ts";
import { maintainFile, NoSqliteError } from "./sqlite.ts";

const EXPIRY_EVERY = 3_600_000;
export const FIRST_PORT = 8080;
export const USUAL_PORTS = Array.from({ length: 20 }, (_, step) => FIRST_PORT + step);
const ANY_PORT = 0;
/** The addresses that mean "all of this computer's", which a browser cannot open. */
const EVERYWHERE = ["0.0.0.0", "::"];

export interface ServerOptions extends AppOptions {
  readonly host: string;
  readonly port?: number;
  readonly lastPort?: number;
  /** A SQLite file or a postgres:// URL. */
  readonly database: string;
}

export interface RunningServer {
  readonly url: string;
  /** Where others on the network find a server that listens everywhere. */
  readonly sharedUrls: readonly string[];
  readonly whyNoLeaderboard?: string;
  /** Takes no more requests, finishes those in flight, and closes the database. */
  stop(): Promise<void>;
}

function urlsOf({ address, port }: AddressInfo): Omit<RunningServer, "stop"> {
  const urlAt = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (!EVERYWHERE.includes(address)) return { url: urlAt(address), sharedUrls: [] };
  const sharedUrls = Object.values(networkInterfaces())
    .flatMap((cards = []) => cards)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((card) => urlAt(card.address));
  return { url: urlAt("127.0.0.1"), sharedUrls };
}

function whyNot(code: string | undefined, host: string, port: number): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. Choose another with --port, or leave it out to get a free one.`;
  if (code === "EACCES") return `Port ${port} is reserved. Choose another, such as --port 8080.`;
  return `This computer cannot listen on ${quote(host)} (${code}). Try --host 127.0.0.1.`;
}

/** Without a chosen port, takes the last one used, or else the first that is free. */
async function listen(server: Server, options: ServerOptions): Promise<void> {
  const { host, port: chosenPort, lastPort = FIRST_PORT } = options;
  const ports = chosenPort === undefined ? [lastPort, ...USUAL_PORTS, ANY_PORT] : [chosenPort];
  for (const port of ports) {
    try {
      await once(server.listen(port, host), "listening");
      break;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reserves whole ranges of ports, and answers EACCES for them.
      const isTaken = code === "EADDRINUSE" || code === "EACCES";
      if (!isTaken || port === ports.at(-1)) throw new ValueError(whyNot(code, host, port));
    }
  }
}

interface Leaderboard {
  readonly api: Hono<OnNode>;
  /** Why it takes no games, if it does not. */
  readonly trouble?: string;
  close?(): Promise<void>;
}

async function openLeaderboard(pathOrUrl: string): Promise<Leaderboard> {
  const database = await openDatabase(pathOrUrl);
  // The worker takes turns among its replays, so a short one does not wait for a long one.
  const referee = new Tinypool({
    filename: new URL("./referee.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 8,
    // The longest replay needs under 100 MB.
    resourceLimits: { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 8 },
  });
  // If the database is away, the next round does the work.
  const expire = (): Promise<void> => expireGames(database).catch(() => undefined);
  const expiry = setInterval(expire, EXPIRY_EVERY);
  const stopMaintenance = isSqlite(database) ? maintainFile(database) : undefined;
  await expire();
  return {
    api: makeApi(database, referee),
    async close(): Promise<void> {
      clearInterval(expiry);
      await stopMaintenance?.();
      await Promise.all([referee.destroy(), database.destroy()]);
    },
  };
}

/** The games need no database, so they are served on a system that cannot have one. */
function withoutLeaderboard(error: unknown): Leaderboard {
  if (!(error instanceof NoSqliteError)) throw error;
  const answer = { error: "This server has no leaderboard, because SQLite cannot load on it." };
  const api = new Hono<OnNode>().all("*", (context) => context.json(answer, 501));
  return { api, trouble: error.message };
}

/** Rejects with a ValueError that says what to do. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  // By default V8 lets a heap grow to four times its live size before it collects the garbage.
  setFlagsFromString("--heap-growing-percent=30");
  const leaderboard = await openLeaderboard(options.database).catch(withoutLeaderboard);
  const app = makeApp(leaderboard.api, options);
  const [server, close] = createLimitedServer(getRequestListener(app.fetch));

  async function stop(): Promise<void> {
    await close();
    await leaderboard.close?.();
  }

  try {
    await listen(server, options);
    const whyNoLeaderboard = leaderboard.trouble;
    return { ...urlsOf(server.address() as AddressInfo), whyNoLeaderboard, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
