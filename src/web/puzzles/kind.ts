import type { Match } from "../../match/match.ts";
import { isDealt } from "../../match/setup.ts";
import { hrefOf } from "../shell/address.ts";

export const ladderHref = (game: string): string => hrefOf("ladder", [["game", game]]);
export const editorHref = (game: string): string => hrefOf("draw", [["game", game]]);

/** Where a puzzle came from: the ladder, somebody's drawing, or a seed. */
export function kindOf(match: Match): "step" | "drawn" | "dealt" {
  if (isDealt(match.entry, match)) return "dealt";
  return match.options.step === undefined ? "drawn" : "step";
}
