// The keys that a scene offers, and those that many scenes share.
import type { Key } from "./input.ts";

/** An entry of the footer, such as `Enter place`. */
export interface KeyHint {
  readonly key: string;
  readonly does: string;
  /** The key that a click on the entry presses. */
  readonly code?: string;
  /** Whether it is left to the help page, to keep the footer short. */
  readonly isMinor?: boolean;
}

export const NEW: KeyHint = { key: "N", does: "new", code: "KeyN", isMinor: true };
export const HELP: KeyHint = { key: "?", does: "help", code: "Slash" };
export const MENU: KeyHint = { key: "Q", does: "menu", code: "KeyQ" };
export const WATCH: KeyHint = { key: "W", does: "watch", code: "KeyW" };
export const REVIEW: KeyHint = { key: "V", does: "review", code: "KeyV" };
export const LEADERBOARD: KeyHint = { key: "L", does: "leaderboard", code: "KeyL" };
export const TRY_AGAIN: KeyHint = { key: "T", does: "try again from here", code: "KeyT" };
export const BACK: KeyHint = { key: "Esc", does: "back", code: "Escape" };
export const SETTINGS: KeyHint = { key: "Tab", does: "settings", code: "Tab", isMinor: true };

/** Whether a key leads out of every game, so that none may take it for a move. */
export function isShellKey({ code }: Key): boolean {
  return [NEW, HELP, MENU, SETTINGS].some((hint) => hint.code === code);
}

export const minor = (hint: KeyHint): KeyHint => ({ ...hint, isMinor: true });
