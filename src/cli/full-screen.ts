// The ways into the full-screen app. Standard error is out of sight there, so notices go to a banner.
import type { Match } from "../match/match.ts";
import type { Playback } from "../match/playback.ts";
import type { Request } from "../match/request.ts";
import { runReplay, runTerminal } from "../terminal/app.ts";
import { Notices } from "../terminal/shell/notices.ts";
import { homeArcade, homeStore } from "./surroundings.ts";

/** Opens the game asked for, or else the menu. */
export async function playFullScreen(
  request?: Request,
  onMatch?: (match: Match) => void,
): Promise<void> {
  const notices = new Notices();
  await runTerminal(await homeArcade(homeStore(), notices.add), request, { notices, onMatch });
}

export async function watchFullScreen(playback: Playback): Promise<void> {
  const notices = new Notices();
  await runReplay(await homeArcade(homeStore(), notices.add), playback, { notices });
}
