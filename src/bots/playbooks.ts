import { entryOf } from "../games/catalogue.ts";
import { bubblesPlaybook } from "./bubbles/playbook.ts";
import { drystonePlaybook } from "./drystone/playbook.ts";
import type { Playbook } from "./playbook.ts";
import { tinselmothPlaybook } from "./tinselmoth/playbook.ts";

const PLAYBOOKS: Readonly<Record<string, Playbook>> = {
  bubbles: bubblesPlaybook,
  tinselmoth: tinselmothPlaybook,
  drystone: drystonePlaybook,
};

/** @throws ValueError if there is no such game. */
export function playbookOf(game: string): Playbook {
  const playbook = PLAYBOOKS[entryOf(game).game.id];
  if (!playbook) throw new Error(`${game} has no playbook.`);
  return playbook;
}
