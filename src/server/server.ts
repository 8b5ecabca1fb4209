import { once } from "node:events";
import { type AddressInfo, isIPv6, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { Tinypool } from "tinypool";
import { quote, ValueError } from "../engine/errors.ts";
import { makeApi } from "./api.ts";
import { type AppOptions, makeApp } from "./app.ts";
import { isSqlite, openDatabase } from "./database.ts";
import { expireGames } from "./game-table.ts";
import { createLimitedServer } from "./memory-limit.ts";
import { maintainFile } from "./sqlite.ts";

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

/** Rejects with a ValueError that says what to do. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const database = await openDatabase(options.database);
  // The worker takes turns among its replays, so a short one does not wait for a long one.
  const referee = new Tinypool({
    filename: new URL("./referee.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 8,
    // Left to itself, V8 lets hundreds of megabytes of garbage pile up. A replay needs under 100.
    resourceLimits: { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 8 },
  });
  const app = makeApp(makeApi(database, referee), options);
  const [server, close] = createLimitedServer(getRequestListener(app.fetch));
  // If the database is away, the next round does the work.
  const expire = (): Promise<void> => expireGames(database).catch(() => undefined);
  const expiry = setInterval(expire, EXPIRY_EVERY);
  const stopMaintenance = isSqlite(database) ? maintainFile(database) : undefined;

  async function stop(): Promise<void> {
    clearInterval(expiry);
    await close();
    await stopMaintenance?.();
    await Promise.all([referee.destroy(), database.destroy()]);
  }

  try {
    await expire();
    await listen(server, options);
    return { ...urlsOf(server.address() as AddressInfo), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
