// All of a player's data as one file, the same in the browser and in the terminal.

import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";
import { checkSize, type SizeLimit } from "../engine/files.ts";
import { type Format, writeDocument } from "../engine/format.ts";
import { parseReplay, REPLAY_SIZE, type Replay, writeReplay } from "../engine/replay.ts";
import { loadEntry, modeOf } from "../games/catalogue.ts";
import type { Arcade } from "./arcade.ts";
import { TRIES_FIELD } from "./daily-tries.ts";
import { allDrafts, DRAFT_FIELDS } from "./drafts.ts";
import { STEPS_FIELD, solvedSteps } from "./ladder.ts";
import { isFull } from "./recorder.ts";
import { Records } from "./records.ts";
import { packReplay } from "./replay-code.ts";
import { figureOf, ID, RESULT_FIELDS, type Result } from "./result.ts";
import { hasProgress, isServed, writeSave } from "./save.ts";
import { Saves, withoutStaleCopies } from "./saves.ts";
import { SETTINGS_FIELDS } from "./settings.ts";
import { dealAhead } from "./setup.ts";
import type { Environment } from "./store.ts";
import { type Breathe, verify } from "./verify.ts";

/** Just under the longest text that JavaScript can hold. */
export const EXPORT_SIZE: SizeLimit = { what: "an export", mebibytes: 500 };

export const GAMES_IN_A_BREATH = 50;

const CONTENT = v.object({
  settings: SETTINGS_FIELDS,
  finished: v.array(v.object({ result: RESULT_FIELDS, replay: v.unknown() })),
  unfinished: v.array(v.object({ id: ID, save: v.string() })),
  tries: v.optional(TRIES_FIELD, {}),
  steps: v.optional(STEPS_FIELD, {}),
  drafts: v.optional(v.array(DRAFT_FIELDS), []),
});

export const EXPORT: Format<v.InferOutput<typeof CONTENT>> = {
  name: "gridcade-export",
  version: 3,
  noun: "export",
  schema: CONTENT,
};

/** A longer replay is packed as in a link, so that years of long games fit the limit. */
const LONGEST_PLAIN_REPLAY = 64 * 1024;

/** The text of a finished game's replay, if the result follows from it. @throws ValueError if not. */
export async function checkedReplay(
  result: Result,
  replay: Replay,
  environment: Environment,
  breathe?: Breathe,
): Promise<string> {
  const text = writeReplay(replay);
  checkSize("Its replay", text.length, REPLAY_SIZE);
  const entry = await loadEntry(replay.game);
  await dealAhead(environment, entry, replay);
  const view = await verify(replay, { breathe });
  const mode = modeOf(entry, view.mode);
  const isStopped = result.isStopped && mode.canBeStopped;
  const hasEnded = entry.isPuzzle ? view.score > 0 : view.over;
  if (!hasEnded && !isStopped && !isFull(entry, replay))
    throw new ValueError("Its replay is not a finished game.");
  const agrees =
    result.game === replay.game &&
    result.mode === view.mode &&
    result.score === view.score &&
    result.figure === figureOf(entry, mode, view) &&
    result.puzzle?.step === replay.options.step;
  if (!agrees) throw new ValueError("Its result does not follow from its replay.");
  return text;
}

/** A stored replay as an export holds it: null if an import would refuse it. */
async function exportedReplay(
  result: Result,
  environment: Environment,
  text = "",
  breathe?: Breathe,
): Promise<unknown> {
  try {
    const replay = parseReplay(text);
    await checkedReplay(result, replay, environment, breathe);
    return text.length > LONGEST_PLAIN_REPLAY ? packReplay(replay) : replay;
  } catch (error) {
    if (error instanceof ValueError) return null;
    throw error;
  }
}

function refuseNewerData(): never {
  throw new ValueError(
    "Some of your games were stored by a newer version of gridcade. Update gridcade to export them all.",
  );
}

/** All of a player's data, in a form that `importAll` takes. Rejects if any of it cannot be read. */
export async function exportAll(arcade: Arcade, breathe?: Breathe): Promise<string> {
  const environment = { ...arcade.strictEnvironment, onNewerData: refuseNewerData };
  const replays = new Map(
    (await environment.store.readAll("replays")).map(({ key, text }) => [key, text]),
  );
  const finished = [];
  for (const result of await new Records(environment).results()) {
    const replay = await exportedReplay(result, environment, replays.get(result.id), breathe);
    if (finished.push({ result, replay }) % GAMES_IN_A_BREATH === 0) await breathe?.();
  }
  const damaged = finished.filter(({ replay }) => replay === null).length;
  if (damaged > 0)
    environment.notify(`Results exported without their replays, which are damaged: ${damaged}.`);
  const saves = new Saves(environment);
  const unfinished = [];
  for (const save of withoutStaleCopies(await saves.all()).filter(hasProgress)) {
    if (isServed(save.header) || (await saves.restore(save)))
      unfinished.push({ id: save.key, save: writeSave(save) });
  }
  // This reads all the notes, so the settings and tries cannot be left out unnoticed either.
  const drafts = await allDrafts(environment);
  const { settings, tries } = await arcade.load();
  const steps = await solvedSteps(environment);
  const content = { settings, finished, unfinished, tries: tries.all, steps, drafts };
  const text = `${writeDocument(EXPORT, content)}\n`;
  checkSize("This export", text.length, EXPORT_SIZE);
  return text;
}
