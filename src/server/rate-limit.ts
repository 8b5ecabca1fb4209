import type { Context, MiddlewareHandler } from "hono";
import { type HonoConfigType, MemoryStore } from "hono-rate-limiter";
import type { OnNode } from "./api.ts";

const MINUTE = 60_000;

/** Only the last address was written by our own proxy. A client can make up the ones before it. */
function clientOf({ req, env }: Context<OnNode>, trustsProxy: boolean): string {
  const forwarded = trustsProxy
    ? req.header("X-Forwarded-For")?.split(",").at(-1)?.trim()
    : undefined;
  return forwarded || env.incoming.socket.remoteAddress || "";
}

/** Only the counting is the library's, because its middleware builds web `Headers` for each move. */
export function rateLimit(rate: number, trustsProxy: boolean): MiddlewareHandler<OnNode> {
  const counts = new MemoryStore();
  counts.init({ windowMs: MINUTE } as HonoConfigType);
  return async (context, next) => {
    const { totalHits, resetTime } = counts.increment(clientOf(context, trustsProxy));
    const seconds = String(Math.max(0, Math.ceil((Number(resetTime) - Date.now()) / 1000)));
    context.env.outgoing
      .setHeader("RateLimit-Policy", `${rate};w=${MINUTE / 1000}`)
      .setHeader("RateLimit-Limit", rate)
      .setHeader("RateLimit-Remaining", Math.max(0, rate - totalHits))
      .setHeader("RateLimit-Reset", seconds);
    if (totalHits <= rate) return next();
    const error = `Too many requests: the limit is ${rate} a minute. Try again shortly.`;
    return context.json({ error }, 429, { "Retry-After": seconds });
  };
}
