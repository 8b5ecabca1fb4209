import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { quote, ValueError } from "../engine/errors.ts";
import { startServer } from "../server/server.ts";
import { homeDatabase } from "./environment.ts";
import { keepPort, readLastPort } from "./last-port.ts";

interface ServeFlags {
  readonly port?: string;
  readonly host: string;
  readonly db?: string;
  readonly rate: string;
  readonly trustProxy?: boolean;
  readonly open?: boolean;
}

const SITE = fileURLToPath(new URL("../web", import.meta.url));
const HIGHEST_PORT = 65_535;

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new ValueError(`A port is a whole number from 0 to ${HIGHEST_PORT}, not ${quote(text)}.`);
}

function rateOf(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new ValueError(`--rate takes a whole number of requests a minute, not ${quote(text)}.`);
}

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_CONNECTION } = process.env;
  if (DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME) return true;
  return (process.platform === "darwin" || process.platform === "win32") && !SSH_CONNECTION;
}

async function openInBrowser(url: string): Promise<void> {
  const apologise = (): void =>
    console.error("No browser would open, so open the address yourself.");
  const { default: open } = await import("open");
  await open(url).then((opener) => opener.on("error", apologise), apologise);
}

function stopOnSignal(stop: () => Promise<void>): void {
  // A signal often comes twice, from the terminal and from npm or a shell. The second must not kill.
  new Promise((signalled) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, signalled);
  }).then(stop);
  // Node aborts as it exits if it cannot reset a terminal, so one that has gone is closed first.
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    for (const terminal of terminals) if (!isatty(terminal)) closeSync(terminal);
  });
}

export async function serve({ port, host, db, rate, trustProxy, open }: ServeFlags): Promise<void> {
  // Every account can read a command line, so one with a password is written over.
  if (/:\/\/.*(:.*@|password=)/.test(db ?? "")) process.title = "gridcade serve";
  // Node would take an empty host to mean every address, and open the server to the network.
  if (host.trim() === "") throw new ValueError("--host needs an address, such as 127.0.0.1.");
  const last = await readLastPort();
  const { url, sharedUrls, whyNoLeaderboard, stop } = await startServer({
    site: SITE,
    host,
    port: port === undefined ? undefined : portOf(port),
    lastPort: last.port,
    database: db ?? homeDatabase(),
    rate: rateOf(rate),
    trustsProxy: trustProxy === true,
  });
  stopOnSignal(stop);
  if (whyNoLeaderboard)
    console.error(`The games work, but there is no leaderboard. ${whyNoLeaderboard}`);
  const aboutPort = await keepPort(url, last, port !== undefined);
  const shared = sharedUrls.map((each) => `Others on your network can open ${each}`);
  console.log(
    [`gridcade is at ${url}`, ...aboutPort, ...shared, "Press Ctrl-C to stop."].join("\n"),
  );
  if (open && hasDisplay()) await openInBrowser(url);
}
