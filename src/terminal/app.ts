import type { Arcade, Request } from "../match/arcade.ts";

/**
 * Runs the full-screen app until the player leaves: the game asked for, or else the menu.
 * A bad request rejects with its ValueError before the screen is taken.
 */
export async function runTerminal(arcade: Arcade, request?: Request): Promise<void> {
  if (request) await arcade.open(request);
  throw new Error("The full-screen app is not built yet.");
}
