import { ValueError } from "../engine/errors.ts";
import { parseReplay, REPLAY_SIZE, type Replay } from "../engine/replay.ts";
import { hrefInText } from "../narration/sharing.ts";
import { readInput } from "./read-input.ts";

/** A link, which some browsers copy without its "http://", or a code, alone or in its message. */
export const isShared = (text: string): boolean =>
  /^(?:https?:\/\/|[^\s{#]*#\/|[^{]*\sgridcade#\/)/i.test(text);

/** All that was shared is in the text itself, after the "#", so nothing is fetched. */
function addressIn(text: string): { page: string; query: URLSearchParams } {
  const [, page = "", query] = /^#\/([^?]*)\??(.*)/.exec(hrefInText(text) ?? "") ?? [];
  return { page, query: new URLSearchParams(query) };
}

async function replayIn(text: string): Promise<Replay> {
  const code = addressIn(text).query.get("code");
  if (code) return (await import("../match/replay-code.ts")).unpackReplay(code);
  throw new ValueError(
    "This link holds no replay. Copy the whole of a replay's link or code, or give a challenge to gridcade play.",
  );
}

/** The replay in a shared link or code, or in a file, which may hold one too long for a command line. */
export async function readReplay(source: string): Promise<Replay> {
  const text = (isShared(source) ? source : await readInput(source, REPLAY_SIZE)).trim();
  return isShared(text) ? replayIn(text) : parseReplay(text);
}

interface Challenge {
  readonly game: string;
  readonly seed?: string;
  readonly daily?: string;
  readonly beat?: string;
  /** Each as NAME=VALUE. */
  readonly option: readonly string[];
}

/** The game that a shared challenge, daily or position names. */
export function readChallenge(text: string): Challenge {
  const { page, query } = addressIn(text);
  if (page === "") throw new ValueError("This link names no game. Copy the whole of it.");
  if (query.has("code")) throw new ValueError("This is a replay. Give it to gridcade replay.");
  const { seed, daily, beat, ...options } = Object.fromEntries(query);
  return {
    game: page,
    seed,
    daily,
    beat,
    option: Object.entries(options).map((pair) => pair.join("=")),
  };
}
