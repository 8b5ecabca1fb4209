import { noSuch } from "../engine/choices.ts";
import { catalogue } from "../games/catalogue.ts";

/** The sentence for a word that is no command. A game's name is the likeliest such word. */
export function unknownCommand(typed: string, commands: readonly string[]): string {
  return noSuch("command", typed, [...commands, ...catalogue.map(({ game }) => `play ${game.id}`)]);
}
