import { signal } from "@preact/signals";
import { Arcade } from "../../match/arcade.ts";
import { localDate } from "../../match/daily.ts";
import { Client } from "../../match/ranked/client.ts";
import { address } from "./address.ts";
import { BrowserStore } from "./browser-store.ts";

/** The milliseconds after which the server's answer counts as lost. */
const TIMEOUT = 8_000;
/** Another tab's changes come in bursts, which are read once they stop for this long. */
const QUIET_TIME = 100;

/** Not `crypto.randomUUID`, which browsers withhold over plain http. */
function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The latest trouble with stored data, until the player has seen it. */
export const notice = signal<string | null>(null);

/** The way to the site's own server. A static host has none. */
export const client = new Client({
  url: new URL(".", location.href).href,
  fetch: (url, request) => fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT) }),
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
});

const otherTabs = new BroadcastChannel("gridcade");

export const store = new BrowserStore(() => otherTabs.postMessage("changed"));

const firstAddress = address.peek();
let hasToldOfNewerData = false;

export const arcade = new Arcade({
  store,
  randomText,
  server: client,
  now: () => Date.now(),
  today: () => localDate(Date.now()),
  // Nothing is drawn yet on the first page, and dealing there is quicker than fetching a worker.
  deal: async (...wanted) =>
    address.peek() === firstAddress
      ? undefined
      : (await import("../puzzles/ask.ts")).deal(...wanted),
  notify: (sentence) => {
    notice.value = sentence;
  },
  onNewerData(): void {
    if (!hasToldOfNewerData)
      notice.value = "Some of your data needs a newer gridcade. It is left as it is.";
    hasToldOfNewerData = true;
  },
});

/** Goes up whenever the stored data or the network may have changed. Read it to keep up with them. */
export const refreshes = signal(0);

export async function refresh(): Promise<void> {
  await arcade.load().catch(reportError);
  refreshes.value++;
}

let timer: number | undefined;

function refreshSoon(): void {
  clearTimeout(timer);
  if (!document.hidden) timer = window.setTimeout(refresh, QUIET_TIME);
}
otherTabs.onmessage = refreshSoon;
document.addEventListener("visibilitychange", refreshSoon);
addEventListener("online", refreshSoon);

let hasAsked = false;

/** Asks the browser not to clear the records to make room. Some ask the player, so once is enough. */
export function askToKeepData(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}
