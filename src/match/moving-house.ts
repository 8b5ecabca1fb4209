// All of a player's data as one file, the same in the browser and in the terminal.
import * as v from "valibot";
import { IllegalMoveError, ValueError } from "../engine/errors.ts";
import { type Format, parseDocument, writeDocument } from "../engine/format.ts";
import { checkReplay, parseReplay, type Replay } from "../engine/replay.ts";
import type { SizeLimit } from "../engine/size-limit.ts";
import { entryOf, modeOf } from "../games/catalogue.ts";
import type { Arcade } from "./arcade.ts";
import { figureOf } from "./ranking.ts";
import { storedGame } from "./records.ts";
import { ID, RESULT_FIELDS, type Result } from "./result.ts";
import { isLeft, parseSave, playedLines, type Save, slotOf, writeLine, writeSave } from "./save.ts";
import { hasProgress, matchOf, Saves } from "./saves.ts";
import { openOrSetAside } from "./set-aside.ts";
import { SETTINGS_FIELDS } from "./settings.ts";
import type { Store, Stored } from "./store.ts";
import { type Breathe, verify } from "./verify.ts";

export const EXPORT_SIZE: SizeLimit = { what: "an export", mebibytes: 256 };

const CONTENT = v.object({
  settings: SETTINGS_FIELDS,
  finished: v.array(v.object({ result: RESULT_FIELDS, replay: v.unknown() })),
  unfinished: v.array(v.object({ id: ID, save: v.string() })),
});

const EXPORT: Format<v.InferOutput<typeof CONTENT>> = {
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

export async function exportAll({ surroundings, records, settings }: Arcade): Promise<string> {
  const replays = new Map(
    (await surroundings.store.readAll("replays")).map((item) => [item.key, item]),
  );
  const finished = [];
  for (const result of await records.results()) {
    const stored = replays.get(result.id);
    const replay = stored && (await openOrSetAside(surroundings, stored, parseReplay));
    if (replay) finished.push({ result, replay });
  }
  const saves = (await new Saves(surroundings).all()).filter(hasProgress);
  const unfinished = saves.map((save) => ({ id: save.id, save: writeSave(save) }));
  return `${writeDocument(EXPORT, { settings, finished, unfinished })}\n`;
}

async function checkedGame(result: Result, data: unknown, breathe?: Breathe): Promise<Replay> {
  const replay = checkReplay(data);
  const view = await verify(replay, { breathe });
  const entry = entryOf(replay.game);
  const figure = figureOf(entry, modeOf(entry, view.mode), view);
  const agrees =
    result.game === replay.game &&
    result.mode === view.mode &&
    result.score === view.score &&
    result.figure === figure;
  if (!agrees) throw new ValueError("Its result does not follow from its replay.");
  return replay;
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
const originOf = ({ game, startedAt }: Pick<Result, "game" | "startedAt">): string =>
  `${game} ${startedAt}`;

/** New games, and games that went further elsewhere. None takes the place of one that is here. */
function savesToAdd(
  theirs: readonly Save[],
  ours: readonly Save[],
  results: readonly Result[],
): Stored[] {
  const finished = new Set(results.map(originOf));
  const played = (save: Save): number => playedLines(save).length;
  const isKnown = (save: Save): boolean =>
    finished.has(originOf(save.header)) ||
    ours.some(
      (own) =>
        own.id === save.id ||
        (originOf(own.header) === originOf(save.header) && played(own) >= played(save)),
    );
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
  const results = await arcade.records.results();
  const ids = new Set(results.map(({ id }) => id));
  const games: Stored[][] = [];
  for (const [index, { result, replay: data }] of finished.entries()) {
    const replay = await checking(`finished game ${index + 1}`, () =>
      checkedGame(result, data, breathe),
    );
    if (!ids.has(result.id)) games.push(storedGame(result, replay));
    ids.add(result.id);
    if (index % 50 === 0) await breathe?.();
  }
  const theirs: Save[] = [];
  for (const [index, { id, save }] of unfinished.entries()) {
    const parsed = await checking(`unfinished game ${index + 1}`, () => parseSave(save, id));
    await checking(`unfinished game ${index + 1}`, () => matchOf(parsed));
    theirs.push(parsed);
  }
  const saves = savesToAdd(theirs, await new Saves(arcade.surroundings).all(), results);

  // Without its index, an import that breaks off is counted again at the next start.
  await store.remove("notes", ["index"]);
  await store.write([...games.flat(), ...saves]);
  await arcade.load();
  arcade.changeSettings({ ...settings, ...arcade.settings });
  const known = finished.length + unfinished.length - games.length - saves.length;
  return { finished: games.length, unfinished: saves.length, known };
}
