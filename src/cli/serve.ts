import { fileURLToPath } from "node:url";
import { ValueError } from "../engine/errors.ts";
import { quote } from "../engine/quote.ts";
import { makeApp } from "../server/app.ts";
import { listen } from "../server/listen.ts";

interface ServeFlags {
  readonly port?: string;
  readonly host: string;
  readonly open?: boolean;
}

const SITE = fileURLToPath(new URL("../web", import.meta.url));
const HIGHEST_PORT = 65_535;

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new ValueError(`A port is a whole number from 0 to ${HIGHEST_PORT}, not ${quote(text)}.`);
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

export async function serve({ port, host, open }: ServeFlags): Promise<void> {
  // Node would take an empty host to mean every address, and open the server to the network.
  if (host.trim() === "") throw new ValueError("--host needs an address, such as 127.0.0.1.");
  const chosenPort = port === undefined ? undefined : portOf(port);
  const { url, sharedUrls } = await listen(makeApp(SITE), host, chosenPort);
  const shared = sharedUrls.map((each) => `Others on your network can open ${each}`);
  console.log([`gridcade is at ${url}`, ...shared, "Press Ctrl-C to stop."].join("\n"));
  if (open && hasDisplay()) await openInBrowser(url);
}
