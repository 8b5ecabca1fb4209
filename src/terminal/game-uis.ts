import type { Entry } from "../games/entry.ts";
import { bubblesUi } from "./bubbles/ui.ts";
import { drystoneUi } from "./drystone/ui.ts";
import type { GameUi } from "./shell/game-ui.ts";
import { tinselmothUi } from "./tinselmoth/ui.ts";

const UIS: Readonly<Record<string, GameUi>> = {
  bubbles: bubblesUi,
  tinselmoth: tinselmothUi,
  drystone: drystoneUi,
};

export function uiOf({ game }: Entry): GameUi {
  const ui = UIS[game.id];
  if (!ui) throw new Error(`${game.id} is not listed in terminal/game-uis.ts.`);
  return ui;
}
