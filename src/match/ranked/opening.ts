// Asks the server for a ranked game: the one that a save stands for, or else a new one.
import { checkReplay } from "../../engine/replay.ts";
import { modeOf } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import type { Opening } from "../opening.ts";
import { idOf, isServed, newSave } from "../save.ts";
import type { Refusal, ServedGame } from "./answers.ts";
import type { Client } from "./client.ts";
import { ServedMatch } from "./served-match.ts";

export async function askServer(
  server: Client,
  entry: Entry,
  opening: Opening,
  now: () => number,
): Promise<Opening> {
  const { save, hasLeftGame, isPaused } = opening;
  const { header } = save;
  const serving = (game: ServedGame) => (onTrouble: () => void) =>
    new ServedMatch(entry, server, game, onTrouble);
  const wasServed = isServed(header);
  const held = wasServed
    ? await server.game(idOf(header)).catch((refusal: Refusal) => {
        if (refusal.status !== 404) throw refusal;
      })
    : undefined;
  if (held && "view" in held) return { ...opening, serve: serving(held) };
  const replaces = wasServed ? save : undefined;
  if (held?.replay) {
    const { seed, moves } = checkReplay(held.replay);
    return { save: newSave({ ...header, seed }, [moves]), replaces };
  }
  const game = await server.start(entry.id, modeOf(entry, header.options.mode).id);
  const { id: ranked, rules } = game;
  const seed = "seed" in game ? game.seed : "";
  return {
    save: newSave({
      ...header,
      ranked,
      server: server.transport.url,
      rules,
      seed,
      startedAt: now(),
    }),
    serve: "view" in game ? serving(game) : undefined,
    hasLeftGame,
    isPaused,
    replaces,
  };
}
