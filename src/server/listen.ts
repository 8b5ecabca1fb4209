import { once } from "node:events";
import { type AddressInfo, isIPv6, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { quote, ValueError } from "../engine/errors.ts";

export const FIRST_PORT = 8080;
export const USUAL_PORTS = Array.from({ length: 20 }, (_, step) => FIRST_PORT + step);
const ANY_PORT = 0;

/** The addresses that mean "all of this computer's", which a browser cannot open. */
const EVERYWHERE = ["0.0.0.0", "::"];

type SystemError = NodeJS.ErrnoException;

export interface Ports {
  readonly port?: number;
  readonly lastPort?: number;
}

export interface Urls {
  readonly url: string;
  /** Where others on the network find a server that listens everywhere. */
  readonly sharedUrls: readonly string[];
}

function urlsOf({ address, port }: AddressInfo): Urls {
  const urlAt = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (!EVERYWHERE.includes(address)) return { url: urlAt(address), sharedUrls: [] };
  const sharedUrls = Object.values(networkInterfaces())
    .flatMap((cards = []) => cards)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((card) => urlAt(card.address));
  return { url: urlAt("127.0.0.1"), sharedUrls };
}

/** Windows reserves whole ranges of ports, and answers EACCES for them. */
function isTaken({ code }: SystemError): boolean {
  return code === "EADDRINUSE" || code === "EACCES";
}

function whyNot({ code }: SystemError, host: string, port: number): string {
  if (code === "EADDRINUSE") {
    return `Port ${port} is in use. Choose another with --port, or leave it out to get a free one.`;
  }
  if (code === "EACCES") return `Port ${port} is reserved. Choose another, such as --port 8080.`;
  return `This computer cannot listen on ${quote(host)} (${code}). Try --host 127.0.0.1.`;
}

/** Resolves to the failure, or to null once the server listens. */
function tryPort(server: Server, host: string, port: number): Promise<SystemError | null> {
  return once(server.listen(port, host), "listening").then(
    () => null,
    (failure: SystemError) => failure,
  );
}

/**
 * Starts serving. Without a chosen port it takes the last one used, or else the first that is free.
 * Rejects with a ValueError that says what to do.
 */
export async function listen(
  server: Server,
  host: string,
  { port: chosenPort, lastPort = FIRST_PORT }: Ports,
): Promise<Urls> {
  const ports = chosenPort === undefined ? [lastPort, ...USUAL_PORTS, ANY_PORT] : [chosenPort];
  for (const port of ports) {
    const failure = await tryPort(server, host, port);
    if (!failure) break;
    const triesNext = isTaken(failure) && port !== ports.at(-1);
    if (!triesNext) throw new ValueError(whyNot(failure, host, port));
  }
  return urlsOf(server.address() as AddressInfo);
}
