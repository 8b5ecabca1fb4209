import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";

/** The site runs only its own scripts, so a player's text could do nothing even as markup. */
const ownScriptsOnly = secureHeaders({
  contentSecurityPolicy: { scriptSrc: ["'self'"], objectSrc: ["'none'"], baseUri: ["'none'"] },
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

/** Serves the files in the folder `site`, and nothing else. */
export function makeApp(site: string): Hono {
  return new Hono()
    .use(ownScriptsOnly)
    .get("*", caching, etag(), serveStatic({ root: site }))
    .notFound((context) => context.json({ error: "There is nothing at this address." }, 404));
}
