import { entryOf } from "../games/catalogue.ts";
import { LocalMatch, type LocalOptions } from "./local-match.ts";
import {
  deedsOf,
  isLeft,
  parseSave,
  playedLines,
  type Save,
  type SaveLine,
  slotOf,
  writeLine,
  writeSave,
} from "./save.ts";
import { openAll, openOrSetAside } from "./set-aside.ts";
import type { Environment } from "./store.ts";

/** How many games that gave way to a new one are kept, of each game. */
const LEFT_GAMES_KEPT = 5;

/** A match from its save. @throws ValueError or IllegalMoveError if the save cannot be played. */
export function matchOf(save: Save, keep?: LocalOptions["keep"]): LocalMatch {
  return new LocalMatch(save.header, {
    daily: save.header.daily,
    isRanked: save.header.ranked !== undefined,
    past: deedsOf(save),
    keep,
  });
}

/** Time alone is no progress, so a game that is restarted twice by mistake hides nothing. */
export function hasProgress(save: Save): boolean {
  const { clock } = entryOf(save.header.game);
  return deedsOf(save).some(
    (deed) => deed !== "undo" && deed.some((move) => !clock?.framesOf(move)),
  );
}

/** A save that is being played. */
export interface OpenSave {
  readonly save: Save;
  add(line: SaveLine): void;
}

/**
 * The games in progress. Whoever opens one copies it to a new id and is its only writer, so two tabs
 * on one game never mix their moves: each goes on with a save of its own.
 */
export class Saves {
  readonly #environment: Environment;

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  /** The latest first. */
  async all(): Promise<Save[]> {
    const saves = await openAll(this.#environment, "saves", parseSave);
    return saves.sort((a, b) => b.header.openedAt - a.header.openedAt);
  }

  /** Plays a save again, or sets it aside if that cannot be done. */
  restore(save: Save): Promise<LocalMatch | undefined> {
    const stored = { shelf: "saves", key: save.id, text: writeSave(save) } as const;
    return openOrSetAside(this.#environment, stored, () => matchOf(save));
  }

  /** Takes a save for this player to add to, and makes it the latest of its slot. */
  async open(from: Save, others: readonly Save[]): Promise<OpenSave> {
    const { store, now, randomText } = this.#environment;
    const id = randomText();
    const lines = playedLines(from);
    // A clock that was put back must not hide the game behind an older one.
    const latest = others[0]?.header.openedAt ?? 0;
    const upTo = (count: number): string =>
      writeSave({
        id,
        lines: lines.slice(0, count),
        header: { ...from.header, openedAt: Math.max(now(), latest + 1) },
      });

    await store.write([{ shelf: "saves", key: id, text: upTo(lines.length) }]);
    await this.#makeRoom(from, others);
    return {
      save: { id, header: from.header, lines },
      add(line: SaveLine): void {
        const count = lines.push(line);
        void store.append(id, writeLine(line), () => upTo(count));
      },
    };
  }

  /** Removes a finished game's save, and the copies that other tabs took of it and never played on. */
  async close({ id, header, lines }: Save): Promise<void> {
    const played = lines.map(writeLine).join("");
    const copies = (await this.all()).filter(
      (other) =>
        other.header.seed === header.seed &&
        other.header.startedAt === header.startedAt &&
        played.startsWith(playedLines(other).map(writeLine).join("")),
    );
    await this.#environment.store.remove("saves", [id, ...copies.map((copy) => copy.id)]);
  }

  async #makeRoom(opened: Save, all: readonly Save[]): Promise<void> {
    const { store } = this.#environment;
    const others = all.filter(
      ({ id, header }) => id !== opened.id && header.game === opened.header.game,
    );
    const begun = others.filter(hasProgress);
    const givingWay = begun.filter(
      (save) => !isLeft(save) && slotOf(save.header) === slotOf(opened.header),
    );
    for (const save of givingWay) {
      await store.append(save.id, writeLine("left"), () => writeSave(save) + writeLine("left"));
    }
    const unbegun = others.filter(
      (save) => !hasProgress(save) && slotOf(save.header) === slotOf(opened.header),
    );
    const forgotten = begun
      .filter((save) => isLeft(save) || givingWay.includes(save))
      .slice(LEFT_GAMES_KEPT);
    const isStored = all.some(({ id }) => id === opened.id);
    await store.remove(
      "saves",
      [...(isStored ? [opened] : []), ...unbegun, ...forgotten].map(({ id }) => id),
    );
  }
}
