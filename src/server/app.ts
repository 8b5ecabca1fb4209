import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { gzip, gzipSync } from "node:zlib";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { getMimeType } from "hono/utils/mime";
import { MemoryStore, rateLimiter } from "hono-rate-limiter";
import { printable, ValueError } from "../engine/errors.ts";
import { Refusal } from "../match/ranked/answers.ts";
import { type OnNode, USUAL_REPLAY } from "./memory-limit.ts";

type Body = string | Buffer<ArrayBuffer>;

/** A classroom's server speaks plain HTTP, where these are of no use and fill the console. */
const FOR_PLAIN_HTTP = {
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

/** The workshop's sandbox states its own policy, since it must hold on a static host too. */
const sandboxHeaders = secureHeaders({
  contentSecurityPolicy: { frameAncestors: ["'self'"] },
  ...FOR_PLAIN_HTTP,
});

/** The site loads only its own files, so a player's text could do nothing even as markup. */
const siteHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // Small pictures are written into the stylesheets.
    imgSrc: ["'self'", "data:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'self'"],
  },
  ...FOR_PLAIN_HTTP,
});

export interface AppOptions {
  /** The folder of the built site. */
  readonly site: string;
  /** Requests a minute for each client; 0 for no limit. */
  readonly rate: number;
  readonly trustsProxy: boolean;
}

function answerFailure(error: Error, context: Context): Response {
  if (error instanceof ValueError) return context.json({ error: error.message }, 400);
  if (error instanceof Refusal) {
    if (error.status === 503) context.header("Retry-After", "2");
    return context.json({ error: error.message }, error.status as ContentfulStatusCode);
  }
  // Any other failure is nearly always the database's. Its cause is for the log alone.
  const { method, routePath } = context.req;
  console.error(printable(`${method} ${routePath} failed: ${error.message || error.name}`));
  const message = "The leaderboard is out of reach for the moment. Try again shortly.";
  return answerFailure(new Refusal(503, message), context);
}

/** Set on Node's own response, since building web `Headers` for each move costs more than playing it. */
const apiHeaders: MiddlewareHandler<OnNode> = ({ env }, next) => {
  env.outgoing.setHeader("Cache-Control", "no-store");
  env.outgoing.setHeader("X-Content-Type-Options", "nosniff");
  env.outgoing.setHeader("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
  return next();
};

/** Sends an answer whole, since a stream for each client would hold far more memory than it does. */
function send(context: Context, type: string, plain: Body, gzip?: () => Body): Response {
  const headers = { "Content-Type": type, Vary: "Accept-Encoding" };
  if (!gzip || !accepts(context, { header: "Accept-Encoding", supports: ["gzip"], default: "" }))
    return context.body(plain, 200, headers);
  return context.body(gzip(), 200, { ...headers, "Content-Encoding": "gzip" });
}

/** A long replay is not compressed, since that would hold up every other request. */
export function sendJson(context: Context, json: string): Response {
  const gzip = json.length > USUAL_REPLAY ? undefined : () => gzipSync(json);
  return send(context, "application/json", json, gzip);
}

/** Reads the site's files once, so that all clients share one copy, however slowly they read. */
function addSite(app: Hono<OnNode>, root: string): void {
  for (const file of readdirSync(root, { recursive: true, withFileTypes: true })) {
    if (!file.isFile()) continue;
    const name = join(file.parentPath, file.name);
    const path = `/${relative(root, name).replaceAll(sep, "/")}`;
    const plain = readFileSync(name);
    const tag = `"${createHash("sha1").update(plain).digest("hex")}"`;
    // Python's files are large, and most servers are never asked for them.
    let packing: Promise<Body> | undefined;
    app.on("GET", [path, path.replace(/\/index\.html$/, "/")], async (context) => {
      context.header("ETag", `W/${tag}`);
      // An asset's name changes with its content, so it can be cached for ever.
      const isAsset = path.startsWith("/assets/");
      context.header("Cache-Control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
      if (context.req.header("If-None-Match")?.includes(tag)) return context.body(null, 304);
      const type = getMimeType(path) ?? "application/octet-stream";
      packing ??= promisify(gzip)(plain);
      const gzipped = await packing;
      return send(context, type, plain, () => gzipped);
    });
  }
}

function rateLimit({ rate, trustsProxy }: AppOptions): MiddlewareHandler<OnNode> {
  const store = new MemoryStore<OnNode>();
  return rateLimiter<OnNode>({
    store,
    limit: rate,
    message: { error: `Too many requests: the limit is ${rate} a minute. Try again shortly.` },
    keyGenerator({ req, env }) {
      // Only the last address was written by our own proxy. A client can make up the ones before it.
      const forwarded = trustsProxy && req.header("X-Forwarded-For")?.split(",").at(-1)?.trim();
      const key = forwarded || (env.incoming.socket.remoteAddress ?? "");
      // If the clock is set back an hour, a client's minute would otherwise last for that hour.
      if (Number(store.get(key)?.resetTime) > Date.now() + 60_000) store.resetKey(key);
      return key;
    },
  });
}

/** The site and its API. */
export function makeApp(api: Hono<OnNode>, options: AppOptions): Hono<OnNode> {
  const app = new Hono<OnNode>().use("/api/*", apiHeaders);
  if (options.rate > 0) app.use("/api/*", rateLimit(options));
  app.route("/api", api).all("/api/*", (context) => context.notFound());
  app.use((context, next) =>
    (context.req.path === "/sandbox.html" ? sandboxHeaders : siteHeaders)(context, next),
  );
  addSite(app, options.site);
  return app.onError(answerFailure).notFound((context) => {
    if (!context.req.path.startsWith("/api/")) context.header("Cache-Control", "no-cache");
    return context.json({ error: "There is nothing at this address." }, 404);
  });
}
