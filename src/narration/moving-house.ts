import type { Imported } from "../match/moving-house.ts";
import { counted } from "./figures.ts";

export function importSentence({ finished, unfinished, known }: Imported): string {
  const added = `Added ${counted(finished, "finished game")} and ${counted(unfinished, "unfinished game")}.`;
  return known ? `${added} ${counted(known, "game was", "games were")} here already.` : added;
}
