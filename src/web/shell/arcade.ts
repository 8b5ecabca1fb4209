import { signal } from "@preact/signals";
import { Arcade } from "../../match/arcade.ts";
import { localDate } from "../../match/daily.ts";
import { BrowserStore } from "./browser-store.ts";
import { client } from "./server.ts";

/** Not `crypto.randomUUID`, which browsers withhold over plain http. */
function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The latest trouble with stored data, until the player has seen it. */
export const notice = signal<string | null>(null);

export const store = new BrowserStore();

export const arcade = new Arcade({
  store,
  randomText,
  server: client,
  now: () => Date.now(),
  today: () => localDate(Date.now()),
  notify: (sentence) => {
    notice.value = sentence;
  },
});

let hasAsked = false;

/** Asks the browser not to clear the records to make room. Some ask the player, so once is enough. */
export function askToKeepData(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}
