// The ways into the full-screen app. Standard error is out of sight there, so notices go to a banner.

import type { Playback } from "../match/playback.ts";
import type { Client } from "../match/ranked/client.ts";
import type { Request } from "../match/request.ts";
import { type AppOptions, runTerminal } from "../terminal/app.ts";
import { Notices } from "../terminal/shell/notices.ts";
import { homeArcade, homeStore } from "./environment.ts";

/** Opens the game asked for, or else the menu. */
export async function playFullScreen(
  request?: Request,
  { onMatch, client }: Pick<AppOptions, "onMatch"> & { readonly client?: Client } = {},
): Promise<void> {
  const notices = new Notices();
  await runTerminal(await homeArcade(homeStore(), notices.add, client), {
    request,
    onMatch,
    notices,
  });
  // A request to a server that does not answer must not keep the player from their prompt.
  if (client) process.stdout.write("", () => process.exit());
}

export async function watchFullScreen(playback: Playback): Promise<void> {
  const notices = new Notices();
  await runTerminal(await homeArcade(homeStore(), notices.add), { playback, notices });
}
