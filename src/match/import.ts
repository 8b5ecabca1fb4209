// Merges an export into what is here. A game is known by how it began, whatever its id or key.

import { ValueError } from "../engine/errors.ts";
import { parseDocument } from "../engine/format.ts";
import { checkReplay, parseReplay, type Replay } from "../engine/replay.ts";
import { infoOf } from "../games/catalogue.ts";
import type { Arcade } from "./arcade.ts";
import { triesOfResult, triesOfSave } from "./daily-tries.ts";
import { importDraft } from "./drafts.ts";
import { branchId } from "./enter-result.ts";
import { checkedReplay, EXPORT, GAMES_IN_A_BREATH } from "./export.ts";
import { addSteps, stepsOfResult } from "./ladder.ts";
import { Records, storedResult } from "./records.ts";
import { unpackReplay } from "./replay-code.ts";
import { modeOfResult, type Result } from "./result.ts";
import { hasProgress, isLeft, isServed, parseSave, type Save, slotOf, writeSave } from "./save.ts";
import { matchOf, Saves, withoutStaleCopies } from "./saves.ts";
import { isBadData } from "./set-aside.ts";
import { mergeSettings } from "./settings.ts";
import type { Store, Stored } from "./store.ts";
import type { Breathe } from "./verify.ts";

export interface Imported {
  readonly finished: number;
  readonly unfinished: number;
  /** The games that were here already. */
  readonly known: number;
  /** Of the unfinished games, the ranked ones whose server is not this arcade's. */
  readonly elsewhere: number;
  /** The workshop's programs that the export held. */
  readonly drafts: number;
}

/** The same for every state and branch of one game, also those that version 1.0 gave new ids. */
export const originOf = ({ game, startedAt }: Pick<Result, "game" | "startedAt">): string =>
  `${game} ${startedAt}`;

/** Whether one replay is the start of another. Waits are merged at varying moments, so they are left out. */
export function isStartOf(start: Replay, whole: Replay): boolean {
  const { clock } = infoOf(start.game);
  const played = ({ moves }: Replay): string =>
    moves.flatMap((move) => (clock?.framesOf(move) ? [] : `${move} `)).join("");
  return start.seed === whole.seed && played(whole).startsWith(played(start));
}

/** Runs a check of one game in an export, and says which game failed it. */
async function checking<Value>(which: string, check: () => Promise<Value>): Promise<Value> {
  return check().catch((error) => {
    if (!isBadData(error)) throw error;
    throw new ValueError(
      `Nothing was imported, because of ${which} in this export. ${error.message}`,
    );
  });
}

/** The finished games that are here, with those of an export added. Nothing is written yet. */
class MergedResults {
  added = 0;
  readonly #store: Store;
  readonly #byId = new Map<string, Result>();
  readonly #byOrigin = new Map<string, string[]>();
  readonly #changed = new Set<string>();
  readonly #newReplays = new Map<string, string>();

  constructor(store: Store, ours: readonly Result[]) {
    this.#store = store;
    for (const result of ours) this.#set(result);
  }

  get all(): Result[] {
    return [...this.#byId.values()];
  }

  /** Each replay comes before its result, so that an import that breaks off leaves no result without. */
  get toStore(): Stored[] {
    return this.all.flatMap((result): Stored[] => {
      const text = this.#newReplays.get(result.id);
      const replay: Stored[] = text ? [{ shelf: "replays", key: result.id, text }] : [];
      return this.#changed.has(result.id) ? [...replay, storedResult(result)] : replay;
    });
  }

  /** `text` is the replay, unless the export has none. */
  async add(result: Result, text: string | undefined): Promise<void> {
    for (const id of new Set([result.id, ...(this.#byOrigin.get(originOf(result)) ?? [])])) {
      const own = this.#byId.get(id);
      const ownText = own && (await this.#replayText(id));
      const isSame = text && ownText ? text === ownText : id === result.id;
      if (!own || !isSame) continue;
      if (text && !ownText) this.#newReplays.set(id, text);
      if (result.name && !own.name) this.#change({ ...own, name: result.name });
      return;
    }
    const isTaken = text && this.#byId.has(result.id);
    const id = isTaken ? branchId(result.id, parseReplay(text)) : result.id;
    this.#change({ ...result, id });
    if (text) this.#newReplays.set(id, text);
    this.added++;
  }

  /** `stale`: a finished game went on from this save. `branch`: its game was finished another way. */
  async judge(save: Save): Promise<"stale" | "branch" | "unfinished"> {
    const ids = this.#byOrigin.get(originOf(save.header)) ?? [];
    if (isServed(save.header))
      return this.#byId.has(save.header.ranked ?? "") ? "stale" : "unfinished";
    for (const id of ids) {
      const [text, match] = await Promise.all([
        this.#replayText(id),
        matchOf(save).catch(() => null),
      ]);
      if (text && match && isStartOf(match.replay, parseReplay(text))) return "stale";
    }
    return ids.length > 0 ? "branch" : "unfinished";
  }

  /** Undefined if it is missing or damaged. */
  async #replayText(id: string): Promise<string | undefined> {
    const text = this.#newReplays.get(id) ?? (await this.#store.read("replays", id));
    try {
      return text && parseReplay(text) && text;
    } catch {
      return undefined;
    }
  }

  #set(result: Result): void {
    const origin = originOf(result);
    if (!this.#byId.has(result.id))
      this.#byOrigin.set(origin, [...(this.#byOrigin.get(origin) ?? []), result.id]);
    this.#byId.set(result.id, result);
  }

  #change(result: Result): void {
    this.#set(result);
    this.#changed.add(result.id);
  }
}

interface MergedSaves {
  readonly added: Save[];
  readonly changed: Save[];
  readonly removed: Save[];
}

/** A later state replaces an earlier one. No other game takes the place of one that is in progress here. */
async function mergeSaves(
  ours: Save[],
  theirs: Save[],
  results: MergedResults,
): Promise<MergedSaves> {
  const own = new Set(ours);
  const latest = new Set(withoutStaleCopies([...ours, ...theirs]));
  const merged: MergedSaves = { added: [], changed: [], removed: [] };
  const takenSlots = new Set<string>();
  for (const save of [...ours, ...theirs]) {
    const verdict = latest.has(save) ? await results.judge(save) : "stale";
    const slot = slotOf(save.header);
    const givesWay = verdict === "branch" || (!own.has(save) && takenSlots.has(slot));
    const kept: Save =
      givesWay && !isLeft(save) ? { ...save, lines: [...save.lines, "left"] } : save;
    if (verdict === "stale") {
      if (own.has(save)) merged.removed.push(save);
    } else if (!own.has(save)) merged.added.push(kept);
    else if (kept !== save) merged.changed.push(kept);
    else if (hasProgress(save) && !isLeft(save)) takenSlots.add(slot);
  }
  return merged;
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
  const { settings, finished, unfinished, tries, steps, drafts } = parseDocument(EXPORT, text);
  const environment = arcade.strictEnvironment;
  const results = new MergedResults(store, await new Records(environment).results());
  for (const [index, { result, replay }] of finished.entries()) {
    const replayText = await checking(`finished game ${index + 1}`, async () => {
      modeOfResult(result);
      if (replay === null) return undefined;
      const read = typeof replay === "string" ? unpackReplay(replay) : checkReplay(replay);
      return checkedReplay(result, read, environment, breathe);
    });
    await results.add(result, replayText);
    if (index % GAMES_IN_A_BREATH === 0) await breathe?.();
  }
  const theirs: Save[] = [];
  for (const [index, { save: saved }] of unfinished.entries()) {
    await checking(`unfinished game ${index + 1}`, async () => {
      const save = parseSave(saved, environment.randomText());
      if (!isServed(save.header)) await matchOf(save, environment);
      theirs.push(save);
    });
  }
  const { added, changed, removed } = await mergeSaves(
    await new Saves(environment).all(),
    theirs,
    results,
  );

  // Without its index, an import that breaks off is counted again at the next start.
  await store.remove("notes", ["index"]);
  await arcade.tries.add([tries, ...results.all.map(triesOfResult), ...added.map(triesOfSave)]);
  await store.write([
    ...results.toStore,
    ...[...added, ...changed].map(
      (save): Stored => ({ shelf: "saves", key: save.key, text: writeSave(save) }),
    ),
  ]);
  await store.remove(
    "saves",
    removed.map(({ key }) => key),
  );
  await addSteps({ ...environment, store }, [steps, ...results.all.map(stepsOfResult)]);
  for (const draft of drafts) await importDraft(store, draft);
  await arcade.load();
  arcade.changeSettings(mergeSettings(settings, arcade.settings));
  return {
    drafts: drafts.length,
    finished: results.added,
    unfinished: added.length,
    known: finished.length + unfinished.length - results.added - added.length,
    elsewhere: added.filter(({ header }) => !arcade.saves.isPlayable(header)).length,
  };
}
