// A browser keeps saved games by address, so `gridcade serve` keeps to the port that it last used.
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { FIRST_PORT, USUAL_PORTS } from "../server/server.ts";
import { homeFolder } from "./environment.ts";
import { writeFile } from "./write-file.ts";

export interface LastPort {
  readonly port: number;
  /** Whether the server that took it is still running. */
  readonly isServing: boolean;
}

const portFile = (): string => join(homeFolder(), "last-port.txt");

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

export async function readLastPort(): Promise<LastPort> {
  const text = await readFile(portFile(), "utf8").catch(() => "");
  const [port = 0, pid = 0] = text.split(" ").map(Number);
  return { port: USUAL_PORTS.includes(port) ? port : FIRST_PORT, isServing: isRunning(pid) };
}

/** Resolves to whether the port was stored. */
async function store(port: number): Promise<boolean> {
  return mkdir(dirname(portFile()), { recursive: true, mode: 0o700 })
    .then(() => writeFile(portFile(), `${port} ${process.pid}\n`, { mode: 0o600 }))
    .then(
      () => true,
      () => false,
    );
}

/**
 * Remembers the port for the next start, unless it is an unusual one or this is a second server.
 * Gives the lines that tell the player of a port that they did not choose or expect.
 */
export async function keepPort(url: string, last: LastPort, isChosen: boolean): Promise<string[]> {
  const port = Number(new URL(url).port);
  const isSecond = last.isServing && port !== last.port;
  const isKept = USUAL_PORTS.includes(port) && !isSecond && (await store(port));
  if (isChosen || (port === last.port && port === FIRST_PORT)) return [];
  if (port === last.port)
    return [`It keeps to port ${port}, as last time, since a browser saves games by address.`];
  const holder = isSecond ? "another gridcade" : "another program";
  return [
    `Port ${last.port} is in use by ${holder}, so this is port ${port}${isKept ? " from now on" : ""}.`,
    `Games that your browser saved at port ${last.port} are safe, but do not show here.`,
    isSecond
      ? `To reach them, open the gridcade at port ${last.port}.`
      : `To go back to them, stop that program and serve once with --port ${last.port}.`,
  ];
}
