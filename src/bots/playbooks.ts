import { ValueError } from "../engine/errors.ts";
import { infoOf } from "../games/catalogue.ts";
import { bubblesPlaybook } from "./bubbles/playbook.ts";
import { drystonePlaybook } from "./drystone/playbook.ts";
import { oneOverTwoPlaybook } from "./one-over-two/playbook.ts";
import type { Playbook } from "./playbook.ts";
import { tagPlaybook } from "./tag/playbook.ts";
import { tinselmothPlaybook } from "./tinselmoth/playbook.ts";

export const playbooks: readonly Playbook[] = [
  bubblesPlaybook,
  tinselmothPlaybook,
  drystonePlaybook,
  oneOverTwoPlaybook,
  tagPlaybook,
];

/** @throws ValueError if there is no such game, or it has no bots. */
export function playbookOf(game: string): Playbook {
  const playbook = playbooks.find(({ entry }) => entry.id === game);
  if (!playbook) throw new ValueError(`${infoOf(game).title} has no bots.`);
  return playbook;
}
