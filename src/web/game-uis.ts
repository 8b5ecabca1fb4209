import type { GameUi } from "./shell/game-ui.ts";

// A folder with a ui.ts is a game. Each is fetched when it is first needed, so one game never
// pays for another.
const UIS = import.meta.glob<GameUi>(["./*/ui.ts", "!./shell/*"], { import: "ui" });

/** Undefined if there is no such game. */
export async function uiOf(game: string): Promise<GameUi | undefined> {
  return UIS[`./${game}/ui.ts`]?.();
}
