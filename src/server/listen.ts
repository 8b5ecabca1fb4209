import { once } from "node:events";
import { type AddressInfo, isIPv6 } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import type { Hono } from "hono";
import { ValueError } from "../engine/errors.ts";
import { quote } from "../engine/quote.ts";

/** Browsers keep saved games by address, so the same port is used again whenever it is free. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, step) => 8080 + step);
const ANY_PORT = 0;

/** The addresses that mean "all of this computer's", which a browser cannot open. */
const EVERYWHERE = ["0.0.0.0", "::"];

function urlOf({ address, port }: AddressInfo): string {
  const host = EVERYWHERE.includes(address) ? "127.0.0.1" : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

function whyNot({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE") {
    return `Port ${port} is in use. Choose another with --port, or leave it out to get a free one.`;
  }
  if (code === "EACCES") return `Port ${port} is reserved. Choose another, such as --port 8080.`;
  return `This computer cannot listen on ${quote(host)} (${code}). Try --host 127.0.0.1.`;
}

/**
 * Starts serving, and resolves to the URL. Without a port it takes the first that is free.
 * Rejects with a ValueError that says what to do.
 */
export async function listen(app: Hono, host: string, chosenPort?: number): Promise<string> {
  const server = createAdaptorServer({ fetch: app.fetch });
  const ports = chosenPort === undefined ? [...USUAL_PORTS] : [chosenPort];
  for (;;) {
    const port = ports.shift() ?? ANY_PORT;
    try {
      await once(server.listen(port, host), "listening");
      return urlOf(server.address() as AddressInfo);
    } catch (error) {
      const failure = error as NodeJS.ErrnoException;
      const triesNext = chosenPort === undefined && failure.code === "EADDRINUSE";
      if (!triesNext || port === ANY_PORT) throw new ValueError(whyNot(failure, host, port));
    }
  }
}
