import type { Entry } from "../games/entry.ts";
import { bubblesUi } from "./bubbles/ui.ts";
import { drystoneUi } from "./drystone/ui.ts";
import { mendUi } from "./mend/ui.ts";
import { oneOverTwoUi } from "./one-over-two/ui.ts";
import type { GameUi } from "./shell/game-ui.ts";
import { tagUi } from "./tag/ui.ts";
import { tinselmothUi } from "./tinselmoth/ui.ts";
import { trailsUi } from "./trails/ui.ts";

const UIS: Readonly<Record<string, GameUi>> = {
  bubbles: bubblesUi,
  tinselmoth: tinselmothUi,
  drystone: drystoneUi,
  trails: trailsUi,
  mend: mendUi,
  "one-over-two": oneOverTwoUi,
  tag: tagUi,
};

export function uiOf({ game }: Entry): GameUi {
  const ui = UIS[game.id];
  if (!ui) throw new Error(`${game.id} is not listed in terminal/game-uis.ts.`);
  return ui;
}
