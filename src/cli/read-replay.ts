import { ValueError } from "../engine/errors.ts";
import { parseReplay, REPLAY_SIZE, type Replay } from "../engine/replay.ts";
import { readInput } from "./read-input.ts";

/** Some browsers copy an address without its "http://". */
const LINK = /^(?:https?:\/\/|[^\s{#]*#\/)/i;

/** The replay is in the link itself, after the "#", so nothing is fetched. */
async function replayIn(link: string): Promise<Replay> {
  // Mail programs break a long link into lines.
  const code = new URLSearchParams(link.replace(/\s/g, "").split("#/replay?")[1]).get("code");
  if (!code) throw new ValueError("This link holds no replay. Copy the whole of a replay's link.");
  return (await import("../match/replay-code.ts")).unpackReplay(code);
}

/** The replay in a shared link, or in a file, which may hold a link too long for a command line. */
export async function readReplay(source: string): Promise<Replay> {
  const text = (LINK.test(source) ? source : await readInput(source, REPLAY_SIZE)).trim();
  return LINK.test(text) ? replayIn(text) : parseReplay(text);
}
