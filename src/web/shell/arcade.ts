import { Arcade } from "../../match/arcade.ts";

/** Not `crypto.randomUUID`, which browsers withhold over plain http. */
function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const arcade = new Arcade({ randomText });
