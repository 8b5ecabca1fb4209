// What keeps the server's memory under a ceiling, however many clients stall or send at once.
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { MiddlewareHandler } from "hono";
import { Refusal } from "../match/ranked/answers.ts";

const MEBIBYTE = 2 ** 20;
/** A replay of half an hour's play. Longer ones are counted apart, so they cannot crowd these out. */
const USUAL_REPLAY = MEBIBYTE / 4;
/** A replay takes about ten times its size while it is read, checked and stored. */
const BUDGETS = { usual: 8 * MEBIBYTE, long: 9 * MEBIBYTE };
/** The milliseconds of silence after which a client is cut off, and what it holds is freed. */
const STALL = 10_000;
const MOST_CONNECTIONS = 2_000;
/** Browsers send one request at a time on a connection. */
const MOST_PIPELINED = 4;

interface Reservation {
  readonly bytes: number;
  readonly kind: keyof typeof BUDGETS;
  readonly response: ServerResponse;
  isWorking: boolean;
}

/** A client that hangs up does not stop the work, and finished work may still be waiting to be read. */
const isHeld = ({ isWorking, response }: Reservation): boolean =>
  isWorking || !(response.writableFinished || response.req.socket.destroyed);

/** Counts the bytes of the replays that are on their way in or out. */
export class ReplayBudget {
  #reservations: Reservation[] = [];

  /** Does `work` on a replay of this size, if there is room. @throws Refusal with 503 if not. */
  async spend<Value>(
    bytes: number,
    response: ServerResponse,
    work: () => Promise<Value>,
  ): Promise<Value> {
    const kind = bytes > USUAL_REPLAY ? "long" : "usual";
    const rivals = this.#reservations.filter((each) => each.kind === kind && isHeld(each));
    if (rivals.reduce((sum, each) => sum + each.bytes, bytes) > BUDGETS[kind])
      throw new Refusal(503, "The server is busy with other replays. Try again shortly.");
    const reservation: Reservation = { bytes, kind, response, isWorking: true };
    this.#reservations = [...this.#reservations.filter(isHeld), reservation];
    try {
      return await work();
    } finally {
      reservation.isWorking = false;
    }
  }
}

/** Makes answers one after another, each in full, since a gzip stream holds far more than its result. */
export function oneAtATime(): MiddlewareHandler {
  let queue: Promise<unknown> = Promise.resolve();
  return (context, next) => {
    const turn = queue.then(async () => {
      await next();
      if (context.res.body)
        context.res = new Response(await context.res.arrayBuffer(), context.res);
    });
    queue = turn.catch(() => undefined);
    return turn;
  };
}

/** A server that bounds its connections, and the answers that one of them can leave unread. */
export function createLimitedServer(answer: RequestListener): Server {
  const unanswered = new WeakMap<Socket, Set<ServerResponse>>();
  const server = createServer((request, response) => {
    const { socket } = request;
    const responses = unanswered.get(socket) ?? new Set();
    if (responses.size >= MOST_PIPELINED) return void socket.destroy();
    unanswered.set(socket, responses.add(response));
    response.once("finish", () => responses.delete(response));
    answer(request, response);
  });
  server.maxConnections = MOST_CONNECTIONS;
  return server.setTimeout(STALL, (socket) => {
    const [response] = unanswered.get(socket) ?? [];
    // While the server works on a whole request, the silence is not the client's.
    if (!response?.req.complete || response.headersSent) socket.destroy();
  });
}
