// Which game a request means: one to come back to, one to go on with, or a new one.

import { ValueError } from "../engine/errors.ts";
import type { Entry } from "../games/entry.ts";
import type { Arcade } from "./arcade.ts";
import type { Ending } from "./ending.ts";
import type { Arrival } from "./flow.ts";
import { NO_ANSWER, Refusal } from "./ranked/answers.ts";
import { headerFor, type Request } from "./request.ts";
import {
  hasProgress,
  idOf,
  isLeft,
  isServed,
  newSave,
  type Save,
  type SaveHeader,
  type SaveLine,
  slotOf,
} from "./save.ts";

/** What to open: a save, which need not be stored yet, and how the player comes to it. */
export interface Opening extends Arrival {
  readonly save: Save;
  /** A save that the server has shown to be out of date. */
  readonly replaces?: Save;
}

async function finishedGame(
  arcade: Arcade,
  game: string,
  ending?: Ending,
): Promise<Opening | null> {
  if (ending?.result.game !== game) return null;
  const { id, startedAt, daily, practice, beat, ranked, isStopped, seating } = ending.result;
  const { rules, seed, options, moves } = await arcade.records.replay(id);
  const header = { game, rules, seed, options, startedAt, daily, practice, beat, seating };
  const lines: SaveLine[] = isStopped ? [moves, "stop"] : [moves];
  return { save: newSave({ ...header, ranked: ranked?.id }, lines), ending };
}

export async function findOpening(
  arcade: Arcade,
  entry: Entry,
  request: Request,
): Promise<Opening> {
  const { saves, tries, endings, environment } = arcade;
  const [all] = await Promise.all([saves.of(entry.id), tries.refresh()]);
  const begun = all.filter(hasProgress);

  async function resumed(save: Save | undefined): Promise<Opening | null> {
    if (!save || (await endings.viewUnlessOver(save)) === undefined) return null;
    return {
      save: { ...save, header: { ...save.header, beat: request.beat ?? save.header.beat } },
      isResumed: hasProgress(save),
      isPaused: save.lines.length > 0 || request.bookmark !== undefined,
    };
  }

  if (request.bookmark !== undefined) {
    const [id = "", key = id] = request.bookmark.split(".");
    const own = begun.find((save) => save.key === key);
    const found =
      (await resumed(own)) ??
      (await finishedGame(arcade, entry.id, await endings.find(id))) ??
      (await resumed(begun.find((save) => save !== own && idOf(save.header) === id)));
    if (found) return found;
    const isGone = key !== id && !(await saves.all()).some(({ header }) => idOf(header) === id);
    const finished = isGone && (await finishedGame(arcade, entry.id, await endings.findOfGame(id)));
    if (finished) return finished;
  }

  const asked = headerFor(entry, request, environment);
  const hasTry = !asked.daily || tries.isOpen(entry.id, asked.daily);
  const header: SaveHeader = {
    ...asked,
    practice: asked.practice ?? (hasTry ? null : "second-try"),
  };
  // A blank game is kept so that a reload brings no new luck, but it hides no game with moves.
  const blank = all.filter(
    (save) => !hasProgress(save) && [null, header.practice].includes(save.header.practice),
  );
  for (const save of [...begun, ...blank]) {
    const found = slotOf(save.header) === slotOf(header) && !isLeft(save) && (await resumed(save));
    if (found)
      return request.isNew ? { save: newSave(header), hasLeftGame: found.isResumed } : found;
  }
  // A bookmark that finds nothing is a reload, or a takeover, before the first move.
  return { save: newSave(header), isPaused: request.bookmark !== undefined };
}

/**
 * Gets a ranked game's position from its server. A game that has expired there gives way to a new one.
 * So does one against the clock that is not begun, since the server's clock runs from its seed.
 */
export async function withServer(arcade: Arcade, entry: Entry, opening: Opening): Promise<Opening> {
  const { save, ending } = opening;
  const { server, now } = arcade.environment;
  const isHere = save.header.ranked === undefined || (hasProgress(save) && !isServed(save.header));
  if (ending || isHere) return opening;
  if (!server) throw new ValueError("A ranked game needs a server.");
  // A browser fetches this code only for a ranked game.
  const { askServer } = await import("./ranked/opening.ts").catch(() =>
    Promise.reject(new ValueError(NO_ANSWER)),
  );
  return askServer(server, entry, opening, now).catch((error) => {
    throw error instanceof Refusal ? new ValueError(error.message) : error;
  });
}
