// Turns a finished game into its result in the records. A game starts without this code.
import { type Replay, writeReplay } from "../engine/replay.ts";
import type { Arcade } from "./arcade.ts";
import { practiceNow, triesUsedBy } from "./daily-tries.ts";
import { asksForName, owedOf } from "./ending.ts";
import { fetched } from "./late-code.ts";
import type { Match } from "./match.ts";
import { noteEnding, openEndings } from "./open-endings.ts";
import { figureOf, HALF_AN_ID, type Result } from "./result.ts";
import { effortOf, idFrom, idOf, isServed, type Save } from "./save.ts";
import { isDealt } from "./setup.ts";

/** Two tabs or devices can play one game to different ends, so a result's id also follows from its moves. */
export function branchId(gameId: string, { moves }: Replay): string {
  return gameId.slice(0, HALF_AN_ID) + idFrom(moves).slice(HALF_AN_ID);
}

/** Entering a game twice, as after a crash or from a second tab, enters it once. */
export async function enterResult(arcade: Arcade, match: Match, save: Save): Promise<Result> {
  const { records, environment, saves, tries, settings } = arcade;
  const { replay } = match;
  if (!replay) throw new Error("A finished game has a replay.");
  await Promise.all([records.refresh(), tries.refresh()]);
  const { id, known } = await placeOf(arcade, save, replay);
  const { header } = save;
  const server = header.server ?? environment.server?.transport.url;
  // The server takes one replay of a game, so a branch stays local.
  const isFirst = id !== branchId(idOf(header), replay);
  const ranked =
    header.ranked && server && isFirst
      ? { server, id: header.ranked, isHandedIn: isServed(header) }
      : undefined;
  const fresh = known ?? resultOf(arcade, id, match, save);
  const result = { ...fresh, ranked: fresh.ranked ?? ranked };
  await records.put(result, replay);
  await tries.use(triesUsedBy(header));
  if (result.puzzle?.step) {
    const { addSteps, stepsOfResult } = await fetched(import("./puzzles.ts"));
    await addSteps(environment, [stepsOfResult(result)]);
  }
  const isAsked = asksForName(result);
  if (!(id in (await openEndings(environment.store))) && (isAsked || owedOf(result)))
    await noteEnding(environment.store, id, isAsked ? (settings.name ?? "") : null);
  await saves.remove(save);
  return result;
}

/** The id for a finished game, and its result if the records have it already. */
async function placeOf(
  arcade: Arcade,
  save: Save,
  replay: Replay,
): Promise<{ id: string; known?: Result }> {
  const { records } = arcade;
  const text = writeReplay(replay);
  const isSame = ({ id }: Result): Promise<boolean> =>
    records.replay(id).then(
      (stored) => writeReplay(stored) === text,
      () => true,
    );
  const { ranked, startedAt } = save.header;
  const branch = branchId(idOf(save.header), replay);
  // Version 1.0 kept a result under its save's key, which a game from a ticket no longer has.
  const candidates =
    startedAt === 0
      ? await records.results()
      : await Promise.all([ranked, branch, save.key].map((id = "") => records.result(id)));
  for (const known of candidates) {
    if (known?.score === replay.score && (await isSame(known))) return { id: known.id, known };
  }
  return { id: ranked && !(await records.result(ranked)) ? ranked : branch };
}

function resultOf(
  arcade: Arcade,
  id: string,
  { entry, mode, view, options }: Match,
  save: Save,
): Result {
  const { records, environment } = arcade;
  const { game, startedAt, daily, beat, seating } = save.header;
  const finishedAt = environment.now();
  return {
    id,
    game,
    mode: mode.id,
    score: view.score,
    figure: figureOf(entry, mode, view),
    startedAt: startedAt || finishedAt,
    finishedAt,
    name: null,
    daily,
    practice: practiceNow(save, arcade.tries),
    beat,
    seating,
    ...(options.scores !== undefined && { hasHeadStart: true }),
    best: records.highScore(game, mode.id),
    ...(entry.isPuzzle && {
      puzzle: {
        step: options.step as number | undefined,
        ...(!options.step && !isDealt(entry, save.header) && { isDrawn: true }),
        ...effortOf(save),
      },
    }),
    ...(!view.over && { isStopped: true }),
  };
}
