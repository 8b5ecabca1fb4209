import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { rateLimiter } from "hono-rate-limiter";
import { printable, ValueError } from "../engine/errors.ts";
import { Refusal } from "../match/ranked/answers.ts";
import type { OnNode } from "./api.ts";
import { oneAtATime } from "./memory-limit.ts";

/** The site loads only its own files, so a player's text could do nothing even as markup. */
const ownFilesOnly = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // Small pictures are written into the stylesheets.
    imgSrc: ["'self'", "data:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'self'"],
  },
  // A classroom's server speaks plain HTTP, where these are of no use and fill the console.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** An asset's name changes with its content, so it keeps for ever. The rest is checked each time. */
const caching: MiddlewareHandler = async (context, next) => {
  await next();
  const keeps = context.res.ok && context.req.path.startsWith("/assets/");
  context.header("Cache-Control", keeps ? "public, max-age=31536000, immutable" : "no-cache");
};

export interface AppOptions {
  /** The folder of the built site. Nothing outside it is served. */
  readonly site: string;
  /** Requests a minute for each client; 0 for no limit. */
  readonly rate: number;
  readonly trustsProxy: boolean;
}

/** Whatever else fails in a route is nearly always the database. The owner sees the cause, and the client none of it. */
function answerFailure(error: Error, context: Context): Response {
  if (error instanceof Refusal && error.status === 503) context.header("Retry-After", "2");
  if (error instanceof Refusal)
    return context.json({ error: error.message }, error.status as ContentfulStatusCode);
  if (error instanceof ValueError) return context.json({ error: error.message }, 400);
  console.error(
    printable(
      `${context.req.method} ${context.req.routePath} failed: ${error.message || error.name}`,
    ),
  );
  return context.json(
    { error: "The leaderboard is out of reach for the moment. Try again shortly." },
    503,
    { "Retry-After": "2" },
  );
}

/** Set on Node's own response, since building web `Headers` for each move costs more than playing it. */
const dataOnly: MiddlewareHandler<OnNode> = ({ env }, next) => {
  env.outgoing.setHeader("Cache-Control", "no-store");
  env.outgoing.setHeader("X-Content-Type-Options", "nosniff");
  env.outgoing.setHeader("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
  return next();
};

/** Only the packing waits its turn, so that a slow query holds up no one else. */
function compressInTurn(): MiddlewareHandler {
  const [inTurn, pack] = [oneAtATime(), compress()];
  return async (context, next) => {
    await next();
    await inTurn(context, async () => void (await pack(context, async () => undefined)));
  };
}

function rateLimit({ rate, trustsProxy }: AppOptions): MiddlewareHandler<OnNode> {
  return rateLimiter<OnNode>({
    limit: rate,
    message: { error: `Too many requests: the limit is ${rate} a minute. Try again shortly.` },
    // Only the last address was written by our own proxy. A client can make up the ones before it.
    keyGenerator: ({ req, env }) =>
      (trustsProxy && req.header("X-Forwarded-For")?.split(",").at(-1)?.trim()) ||
      (env.incoming.socket.remoteAddress ?? ""),
  });
}

/** The site and its API. */
export function makeApp(api: Hono<OnNode>, options: AppOptions): Hono<OnNode> {
  const app = new Hono<OnNode>().use("/api/*", dataOnly);
  if (options.rate > 0) app.use("/api/*", rateLimit(options));
  return app
    .use("/api/replays/*", compressInTurn())
    .use("/api/leaderboard/*", compressInTurn())
    .get("/api/games/:id", compressInTurn())
    .route("/api", api)
    .all("/api/*", (context) => context.notFound())
    .use(ownFilesOnly)
    .get("*", caching, oneAtATime(), compress(), etag(), serveStatic({ root: options.site }))
    .notFound((context) => context.json({ error: "There is nothing at this address." }, 404))
    .onError(answerFailure);
}
