import { closestMatch } from "leven";
import { noSuch, quote } from "../engine/errors.ts";
import { entries } from "../games/entries.ts";

/** The sentence for a word that is no command. A game's name is the likeliest such word. */
export function unknownCommand(typed: string, commands: readonly string[]): string {
  const ids = entries.map(({ game }) => game.id);
  const game = closestMatch(typed.toLowerCase(), ids, { maxDistance: 2 });
  if (!game) return noSuch("command", typed, commands);
  return `There is no command ${quote(typed)}. Did you mean "gridcade play ${game}"?`;
}
