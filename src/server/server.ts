import type { Server } from "node:http";
import type { Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Tinypool } from "tinypool";
import { makeApi } from "./api.ts";
import { type AppOptions, makeApp } from "./app.ts";
import { isSqlite, openDatabase } from "./database.ts";
import { expireGames } from "./game-table.ts";
import { listen, type Ports, type Urls } from "./listen.ts";
import { createLimitedServer } from "./memory-limit.ts";
import { maintainFile } from "./sqlite.ts";

const EXPIRY_EVERY = 3_600_000;
/** How long requests in flight may take to finish. */
const GRACE = 10_000;

export interface ServerOptions extends AppOptions, Ports {
  readonly host: string;
  /** A SQLite file or a postgres:// URL. */
  readonly database: string;
}

export interface RunningServer extends Urls {
  /** Takes no more requests, finishes those in flight, and closes the database. */
  stop(): Promise<void>;
}

/** Gives a way to close a server that waits for requests in flight, and for nothing else. */
function closerOf(server: Server): () => Promise<void> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
  });
  function closeIdle(): void {
    server.closeIdleConnections();
    // Browsers open connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }
  return async () => {
    const sweep = setInterval(closeIdle, 50);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE);
    await new Promise((closed) => server.close(closed));
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}

/** Rejects with a ValueError that says what to do. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const database = await openDatabase(options.database);
  // A referee takes turns among its replays, so a short one does not wait for a long one.
  const referees = new Tinypool({
    filename: new URL("./referee.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 8,
    // Left to itself, V8 lets hundreds of megabytes of garbage pile up. A replay needs under 100.
    resourceLimits: { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 8 },
  });
  const app = makeApp(makeApi(database, referees), options);
  const server = createLimitedServer(getRequestListener(app.fetch));
  const close = closerOf(server);
  // If the database is away, the next round does the work.
  const expire = (): Promise<void> => expireGames(database).catch(() => undefined);
  const expiry = setInterval(expire, EXPIRY_EVERY);
  const stopMaintenance = isSqlite(database) ? maintainFile(database) : undefined;

  async function stop(): Promise<void> {
    clearInterval(expiry);
    await close();
    await stopMaintenance?.();
    await Promise.all([referees.destroy(), database.destroy()]);
  }

  try {
    await expire();
    return { ...(await listen(server, options.host, options)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
