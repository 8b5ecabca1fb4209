// What keeps the server's memory under a ceiling, however many clients stall or send at once.
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { Refusal } from "../match/ranked/answers.ts";

const MEBIBYTE = 2 ** 20;
/** A replay of half an hour's play. Longer ones are counted apart, so they cannot crowd these out. */
export const USUAL_REPLAY = MEBIBYTE / 4;
/** A replay takes about ten times its size while it is read, checked and stored. */
const BUDGETS = { usual: 8 * MEBIBYTE, long: 9 * MEBIBYTE };
/** The milliseconds of silence after which a client is cut off, and what it holds is freed. */
const STALL = 10_000;
/** The milliseconds that requests in flight get to finish when the server stops. */
const GRACE = 10_000;
const MOST_CONNECTIONS = 2_000;
/** Browsers send one request at a time on a connection. */
const MOST_PIPELINED = 4;

interface Reservation {
  readonly bytes: number;
  readonly isHeld: () => boolean;
}

/** Makes room for a replay of this size. @throws Refusal with 503 if there is none. */
export type Reserve = (bytes: number) => void;

/** What Hono's context holds here. */
export interface OnNode {
  readonly Bindings: HttpBindings;
  readonly Variables: { readonly reserve: Reserve };
}

/** Counts the bytes of the replays on their way in or out, and gives each request a `reserve`. */
export function replayBudget(): MiddlewareHandler<OnNode> {
  const reservations: Record<keyof typeof BUDGETS, Reservation[]> = { usual: [], long: [] };
  return async (context, next) => {
    const { incoming, outgoing } = context.env;
    let isWorking = true;
    // A replay takes memory until the work on it ends, and its answer is sent or its client has gone.
    const isHeld = (): boolean =>
      isWorking || !(outgoing.writableFinished || incoming.socket.destroyed);
    context.set("reserve", (bytes) => {
      const kind = bytes > USUAL_REPLAY ? "long" : "usual";
      const held = reservations[kind].filter((each) => each.isHeld());
      if (held.reduce((sum, each) => sum + each.bytes, bytes) > BUDGETS[kind])
        throw new Refusal(503, "The server is busy with other replays. Try again shortly.");
      reservations[kind] = [...held, { bytes, isHeld }];
    });
    await next().finally(() => {
      isWorking = false;
    });
  };
}

/** Sets a key in a map of at most `most` entries, dropping the one that was set longest ago. */
export function remember<T>(map: Map<string, T>, most: number, key: string, value: T): void {
  map.delete(key);
  const [oldest = key] = map.set(key, value).keys();
  if (map.size > most) map.delete(oldest);
}

/**
 * A server that bounds its connections, and the answers that one of them can leave unread. The
 * function that comes with it closes it, once the requests in flight have been answered.
 */
export function createLimitedServer(answer: RequestListener): [Server, () => Promise<void>] {
  const unanswered = new Map<Socket, Set<ServerResponse>>();
  const server = createServer((request, response) => {
    const responses = unanswered.get(request.socket);
    if (!responses || responses.size >= MOST_PIPELINED) return void request.socket.destroy();
    responses.add(response.once("finish", () => responses.delete(response)));
    answer(request, response);
  });
  server.maxConnections = MOST_CONNECTIONS;
  server.on("connection", (socket) => {
    unanswered.set(socket, new Set());
    socket.once("close", () => unanswered.delete(socket));
  });
  server.setTimeout(STALL, (socket) => {
    const [response] = unanswered.get(socket) ?? [];
    // While the server works on a whole request, the silence is not the client's.
    if (!response?.req.complete || response.headersSent) socket.destroy();
  });
  async function close(): Promise<void> {
    const deadline = performance.now() + GRACE;
    // Node's own close would wait for the connections that browsers open ahead of need.
    const sweep = setInterval(() => {
      for (const [socket, { size }] of unanswered)
        if (size === 0 || performance.now() > deadline) socket.destroy();
    }, 50);
    await new Promise((closed) => server.close(closed));
    clearInterval(sweep);
  }
  return [server, close];
}
