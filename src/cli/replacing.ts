// Refuses to write over a file if that would lose a game, or anything else that cannot be made again.

import { printable, ValueError } from "../engine/errors.ts";
import type { SizeLimit } from "../engine/files.ts";
import { parseDocument } from "../engine/format.ts";
import { parseReplay, REPLAY_SIZE } from "../engine/replay.ts";
import { type Draft, versionsOf } from "../match/drafts.ts";
import { EXPORT, EXPORT_SIZE } from "../match/export.ts";
import { isStartOf, originOf } from "../match/import.ts";
import type { Request } from "../match/request.ts";
import { isLeft, parseSave, playedLines, type Save, writeLine } from "../match/save.ts";
import { Saves } from "../match/saves.ts";
import type { Environment } from "../match/store.ts";
import { counted } from "../narration/figures.ts";
import { readInput } from "./read-input.ts";
import { hasContent } from "./write-file.ts";

export function notReplaced(file: string, why: string): ValueError {
  return new ValueError(
    `"${printable(file)}" is left as it is, because ${why}. Choose another name, or add --force to replace it.`,
  );
}

/** What `open` makes of a file. One that it cannot open is of another kind, and is refused. */
async function opened<Content>(
  file: string,
  limit: SizeLimit,
  open: (text: string) => Content,
): Promise<Content> {
  try {
    return open(await readInput(file, limit));
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    throw notReplaced(file, `it is not ${limit.what} that gridcade can read`);
  }
}

/** Refuses unless the file is an earlier one of marks, which has this heading. */
export async function checkCsvReplaces(file: string, heading: string): Promise<void> {
  if (!hasContent(file)) return;
  await opened(file, { what: "a file of marks", mebibytes: 16 }, (text) => {
    if (!text.startsWith(`${heading}\r\n`)) throw new ValueError("It has another heading.");
  });
}

interface ExportedGames {
  readonly finished: readonly { id: string; origin: string; hasReplay: boolean }[];
  readonly unfinished: readonly { origin: string; turns: string }[];
  readonly drafts: readonly Draft[];
  readonly steps: readonly string[];
}

function gamesIn(text: string): ExportedGames {
  const { finished, unfinished, drafts, steps } = parseDocument(EXPORT, text);
  return {
    drafts,
    steps: Object.keys(steps),
    finished: finished.map(({ result, replay }) => ({
      id: result.id,
      origin: originOf(result),
      hasReplay: replay !== null,
    })),
    unfinished: unfinished
      .map(({ id, save }) => parseSave(save, id))
      .map((save) => ({
        origin: originOf(save.header),
        turns: playedLines(save).map(writeLine).join(""),
      })),
  };
}

/** Refuses unless each game in the file is in the new export, played at least as far. */
export async function checkExportReplaces(file: string, text: string): Promise<void> {
  if (!hasContent(file)) return;
  const old = await opened(file, EXPORT_SIZE, gamesIn);
  const { finished, unfinished, drafts, steps } = gamesIn(text);
  const programs = new Set(drafts.flatMap(versionsOf).map((version) => version.text));
  if (old.drafts.some((draft) => !programs.has(draft.text)))
    throw notReplaced(
      file,
      'it holds workshop code that this export lacks ("gridcade import" adds it)',
    );
  const byId = new Map(finished.map((game) => [game.id, game]));
  const ended = new Set(finished.map(({ origin }) => origin));
  const going = new Map<string, string[]>();
  for (const { origin, turns } of unfinished)
    going.set(origin, [...(going.get(origin) ?? []), turns]);
  const lacking = [
    ...old.finished.filter(({ id, hasReplay }) =>
      hasReplay ? !byId.get(id)?.hasReplay : !byId.has(id),
    ),
    ...old.unfinished.filter(
      ({ origin, turns }) =>
        !ended.has(origin) && !going.get(origin)?.some((ours) => ours.startsWith(turns)),
    ),
  ];
  if (lacking.length === 0) {
    if (old.steps.every((step) => steps.includes(step))) return;
    throw notReplaced(
      file,
      'it holds solved steps that this export lacks ("gridcade import" adds them)',
    );
  }
  const games = counted(lacking.length, "game");
  throw notReplaced(
    file,
    `it holds ${games} that this export lacks ("gridcade import" adds games)`,
  );
}

function isAskedFor(save: Save, { game, seed, options = {}, isNew }: Request): boolean {
  const { header } = save;
  return (
    !isNew &&
    !isLeft(save) &&
    header.game === game &&
    header.seed === (seed ?? header.seed) &&
    header.options.mode === (options.mode ?? header.options.mode)
  );
}

/** Refuses unless the file's replay has no move, or is the start of the game that will be resumed. */
export async function checkRecordReplaces(
  file: string,
  request: Request,
  environment: Environment,
): Promise<void> {
  if (!hasContent(file)) return;
  const old = await opened(file, REPLAY_SIZE, parseReplay);
  if (isStartOf(old, { ...old, moves: [] })) return;
  const saves = new Saves(environment);
  for (const save of await saves.all()) {
    if (save.header.seed !== old.seed || !isAskedFor(save, request)) continue;
    const match = await saves.restore(save);
    if (match && isStartOf(old, match.replay)) return;
  }
  throw notReplaced(file, "it holds the replay of another game");
}
