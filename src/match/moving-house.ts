// All of a player's data as one file, the same in the browser and in the terminal.
import * as v from "valibot";
import { IllegalMoveError, ValueError } from "../engine/errors.ts";
import { type Format, parseDocument, writeDocument } from "../engine/format.ts";
import {
  checkReplay,
  parseReplay,
  REPLAY_SIZE,
  type Replay,
  writeReplay,
} from "../engine/replay.ts";
import { checkSize, type SizeLimit } from "../engine/size-limit.ts";
import { entryOf, modeOf } from "../games/catalogue.ts";
import type { Arcade } from "./arcade.ts";
import { figureOf } from "./ranking.ts";
import { isFull } from "./recorder.ts";
import { Records, storedResult } from "./records.ts";
import { packReplay, unpackReplay } from "./replay-code.ts";
import { ID, RESULT_FIELDS, type Result } from "./result.ts";
import { isLeft, parseSave, playedLines, type Save, slotOf, writeLine, writeSave } from "./save.ts";
import { hasProgress, matchOf, Saves } from "./saves.ts";
import { SETTINGS_FIELDS } from "./settings.ts";
import type { Environment, Store, Stored } from "./store.ts";
import { type Breathe, verify } from "./verify.ts";

/** Just under the longest text that JavaScript can hold. */
export const EXPORT_SIZE: SizeLimit = { what: "an export", mebibytes: 500 };

const GAMES_IN_A_BREATH = 50;

const CONTENT = v.object({
  settings: SETTINGS_FIELDS,
  finished: v.array(v.object({ result: RESULT_FIELDS, replay: v.unknown() })),
  unfinished: v.array(v.object({ id: ID, save: v.string() })),
});

export const EXPORT: Format<v.InferOutput<typeof CONTENT>> = {
  name: "gridcade-export",
  version: 1,
  noun: "export",
  schema: CONTENT,
};

export interface Imported {
  readonly finished: number;
  readonly unfinished: number;
  /** The games that were here already. */
  readonly known: number;
}

/** A longer replay is packed as in a link, so that years of long games fit the limit. */
const LONGEST_PLAIN_REPLAY = 64 * 1024;

/** The text of a finished game's replay, if the result follows from it. @throws ValueError if not. */
async function checkedReplay(result: Result, replay: Replay, breathe?: Breathe): Promise<string> {
  const text = writeReplay(replay);
  checkSize("Its replay", text.length, REPLAY_SIZE);
  const view = await verify(replay, { breathe });
  if (!view.over && !isFull(replay)) throw new ValueError("Its replay is not a finished game.");
  const entry = entryOf(replay.game);
  const agrees =
    result.game === replay.game &&
    result.mode === view.mode &&
    result.score === view.score &&
    result.figure === figureOf(entry, modeOf(entry, view.mode), view);
  if (!agrees) throw new ValueError("Its result does not follow from its replay.");
  return text;
}

/** A stored replay as an export holds it: null if an import would refuse it. */
async function exportedReplay(result: Result, text = "", breathe?: Breathe): Promise<unknown> {
  try {
    const replay = parseReplay(text);
    await checkedReplay(result, replay, breathe);
    return text.length > LONGEST_PLAIN_REPLAY ? packReplay(replay) : replay;
  } catch (error) {
    if (error instanceof ValueError) return null;
    throw error;
  }
}

/** The arcade's environment, in which a failure to read is an error and not an empty shelf. */
function strict({ environment }: Arcade): Environment {
  const { store } = environment;
  return {
    ...environment,
    store: {
      read: (shelf, key) => store.read(shelf, key),
      readAll: (shelf) => store.readAllOrFail(shelf),
      write: (items) => store.write(items),
      update: (shelf, key, change) => store.update(shelf, key, change),
      append: (key, text, whole) => store.append(key, text, whole),
      remove: (shelf, keys) => store.remove(shelf, keys),
    },
  };
}

/** All of a player's data, in a form that `importAll` takes. Rejects if any of it cannot be read. */
export async function exportAll(arcade: Arcade, breathe?: Breathe): Promise<string> {
  const environment = strict(arcade);
  const replays = new Map(
    (await environment.store.readAll("replays")).map(({ key, text }) => [key, text]),
  );
  const finished = [];
  for (const result of await new Records(environment).results()) {
    const replay = await exportedReplay(result, replays.get(result.id), breathe);
    if (finished.push({ result, replay }) % GAMES_IN_A_BREATH === 0) await breathe?.();
  }
  const damaged = finished.filter(({ replay }) => replay === null).length;
  if (damaged > 0)
    environment.notify(`Results exported without their replays, which are damaged: ${damaged}.`);
  const saves = new Saves(environment);
  const unfinished = [];
  for (const save of (await saves.all()).filter(hasProgress)) {
    if (await saves.restore(save)) unfinished.push({ id: save.id, save: writeSave(save) });
  }
  const { settings } = await arcade.load();
  const text = `${writeDocument(EXPORT, { settings, finished, unfinished })}\n`;
  checkSize("This export", text.length, EXPORT_SIZE);
  return text;
}

/** What to store for a finished game of an export. */
async function checkedGame(result: Result, data: unknown, breathe?: Breathe): Promise<Stored[]> {
  modeOf(entryOf(result.game), result.mode);
  if (data === null) return [storedResult(result)];
  const replay = typeof data === "string" ? unpackReplay(data) : checkReplay(data);
  const text = await checkedReplay(result, replay, breathe);
  return [{ shelf: "replays", key: result.id, text }, storedResult(result)];
}

/** Runs a check of one game in an export, and says which game failed it. */
async function checking<Value>(which: string, check: () => Promise<Value> | Value): Promise<Value> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof ValueError || error instanceof IllegalMoveError)) throw error;
    throw new ValueError(
      `Nothing was imported, because of ${which} in this export. ${error.message}`,
    );
  }
}

/** A save changes its id each time it is opened, so a game is known by when it began. */
export const originOf = ({ game, startedAt }: Pick<Result, "game" | "startedAt">): string =>
  `${game} ${startedAt}`;

/** New games, and games that went further elsewhere. None takes the place of one that is here. */
function savesToAdd(
  theirs: readonly Save[],
  ours: readonly Save[],
  results: readonly Result[],
): Stored[] {
  const finished = new Set(results.map(originOf));
  const played = (save: Save): number => playedLines(save).length;
  const ids = new Set(ours.map(({ id }) => id));
  const furthest = new Map(
    ours
      .toSorted((a, b) => played(a) - played(b))
      .map((own) => [originOf(own.header), played(own)]),
  );
  const isKnown = (save: Save): boolean =>
    finished.has(originOf(save.header)) ||
    ids.has(save.id) ||
    (furthest.get(originOf(save.header)) ?? -1) >= played(save);
  const taken = new Set(
    ours.filter((own) => hasProgress(own) && !isLeft(own)).map(({ header }) => slotOf(header)),
  );
  return theirs
    .filter((save) => !isKnown(save))
    .map((save) => ({
      shelf: "saves",
      key: save.id,
      text: writeSave(save) + (taken.has(slotOf(save.header)) ? writeLine("left") : ""),
    }));
}

/**
 * Adds what is new in an export. Every game is played again before anything is written, so a refusal
 * leaves the stored data as it was. `store` is the real one, whose failure must not pass unseen.
 */
export async function importAll(
  arcade: Arcade,
  store: Store,
  text: string,
  breathe?: Breathe,
): Promise<Imported> {
  const { settings, finished, unfinished } = parseDocument(EXPORT, text);
  const results = await new Records(strict(arcade)).results();
  const ids = new Set(results.map(({ id }) => id));
  const games: Stored[][] = [];
  for (const [index, { result, replay: data }] of finished.entries()) {
    const game = await checking(`finished game ${index + 1}`, () =>
      checkedGame(result, data, breathe),
    );
    if (!ids.has(result.id)) games.push(game);
    ids.add(result.id);
    if (index % GAMES_IN_A_BREATH === 0) await breathe?.();
  }
  const theirs: Save[] = [];
  for (const [index, { id, save }] of unfinished.entries()) {
    const parsed = await checking(`unfinished game ${index + 1}`, () => parseSave(save, id));
    await checking(`unfinished game ${index + 1}`, () => matchOf(parsed));
    theirs.push(parsed);
  }
  const saves = savesToAdd(theirs, await new Saves(strict(arcade)).all(), results);

  // Without its index, an import that breaks off is counted again at the next start.
  await store.remove("notes", ["index"]);
  await store.write([...games.flat(), ...saves]);
  await arcade.load();
  arcade.changeSettings({ ...settings, ...arcade.settings });
  const known = finished.length + unfinished.length - games.length - saves.length;
  return { finished: games.length, unfinished: saves.length, known };
}
