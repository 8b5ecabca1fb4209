import type { Request } from "../../match/request.ts";
import type { Opened } from "../shell/play.ts";
import { EntryForm } from "./entry-form.tsx";
import { leave, rankedPlay } from "./play.ts";

let lastOpening: Promise<unknown> = Promise.resolve();

/** One at a time, or a late answer to the first of two presses would displace the second's game. */
export async function openRanked(request: Request): Promise<Opened> {
  const opening = lastOpening.then(() => rankedPlay.open(request));
  lastOpening = opening.catch(() => undefined);
  return { match: await opening, occasion: "Ranked game", EntryForm, leave };
}
