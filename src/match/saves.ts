import { loadEntry } from "../games/catalogue.ts";
import { LocalMatch } from "./local-match.ts";
import {
  continues,
  hasProgress,
  idOf,
  isLeft,
  logOf,
  parseSave,
  playedLines,
  type Save,
  type SaveHeader,
  type SaveLine,
  slotOf,
  writeLine,
  writeSave,
} from "./save.ts";
import { openAll, openOrSetAside } from "./set-aside.ts";
import { dealAhead } from "./setup.ts";
import type { Environment } from "./store.ts";

/** How many games that gave way to a new one are kept, of each game. */
const LEFT_GAMES_KEPT = 5;

/** Plays a save again. Rejects with a ValueError or an IllegalMoveError if that cannot be done. */
export async function matchOf(save: Save, environment?: Environment): Promise<LocalMatch> {
  const entry = await loadEntry(save.header.game);
  if (environment) await dealAhead(environment, entry, save.header);
  return new LocalMatch(entry, save.header, { past: logOf(save) });
}

/** Leaves out each copy that another has gone on from. `saves` are the latest first. */
export function withoutStaleCopies(saves: readonly Save[]): Save[] {
  const copies = new Map<string, Save[]>();
  for (const save of saves) {
    const id = idOf(save.header);
    const kept = copies.get(id) ?? [];
    if (!kept.some((other) => continues(other, save)))
      copies.set(id, [...kept.filter((other) => !continues(save, other)), save]);
  }
  return [...copies.values()].flat().sort((a, b) => b.playedAt - a.playedAt);
}

/** A save that is being played. */
export interface OpenSave extends Save {
  add(line: SaveLine): void;
}

/**
 * The games in progress. Whoever opens one copies it to a new key and is its only writer, so two tabs
 * on one game never mix their moves: each goes on with a save of its own.
 */
export class Saves {
  readonly #environment: Environment;

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  /** Every copy, the latest first. */
  async all(): Promise<Save[]> {
    const saves = await openAll(this.#environment, "saves", parseSave);
    return saves.sort((a, b) => b.playedAt - a.playedAt);
  }

  /** A ranked game goes on only with its own server. */
  isPlayable({ ranked, server }: SaveHeader): boolean {
    const url = this.#environment.server?.transport.url;
    return ranked === undefined || (url !== undefined && url === (server ?? url));
  }

  /** The saves of a game that can be played here, the latest first. */
  async of(game: string): Promise<Save[]> {
    return withoutStaleCopies(
      (await this.all()).filter(({ header }) => header.game === game && this.isPlayable(header)),
    );
  }

  /** Plays a save again, or sets it aside if that cannot be done. */
  restore(save: Save): Promise<LocalMatch | undefined> {
    const stored = { shelf: "saves", key: save.key, text: writeSave(save) } as const;
    return openOrSetAside(this.#environment, stored, () => matchOf(save, this.#environment));
  }

  /** Takes a copy of a save for this player to add to, and makes it the latest of its slot. */
  async open(from: Save): Promise<OpenSave> {
    const { store, now, randomText } = this.#environment;
    const others = await this.all();
    const key = randomText();
    const lines = playedLines(from);
    // A clock that was put back must not hide the game behind an older one.
    let playedAt = Math.max(now(), (others[0]?.playedAt ?? 0) + 1);
    const save = { key, header: from.header, lines, playedAt };

    await store.write([{ shelf: "saves", key, text: writeSave(save) }]);
    await this.#makeRoom(save, others);
    return {
      ...save,
      add(line: SaveLine): void {
        const count = lines.push(line);
        playedAt = Math.max(now(), playedAt + 1);
        const whole = (): string => writeSave({ ...save, lines: lines.slice(0, count), playedAt });
        void store.append(key, writeLine(playedAt) + writeLine(line), whole);
      },
    };
  }

  /** Removes a save, and the copies that other tabs took of it and never played on. */
  async remove(save: Save): Promise<void> {
    const copies = (await this.all()).filter((other) => continues(save, other));
    await this.#environment.store.remove("saves", [...copies.map(({ key }) => key), save.key]);
  }

  markLeft(save: Save): Promise<void> {
    const mark = writeLine("left");
    return this.#environment.store.append(save.key, mark, () => writeSave(save) + mark);
  }

  async #makeRoom(opened: Save, all: readonly Save[]): Promise<void> {
    const others = all.filter(
      ({ header }) => header.game === opened.header.game && this.isPlayable(header),
    );
    const isInSlot = ({ header }: Save): boolean => slotOf(header) === slotOf(opened.header);
    const needless = others.filter(
      (save) => continues(opened, save) || (isInSlot(save) && !hasProgress(save)),
    );
    const begun = others.filter((save) => hasProgress(save) && !needless.includes(save));
    const givingWay = begun.filter((save) => isInSlot(save) && !isLeft(save));
    for (const save of givingWay) await this.markLeft(save);
    const forgotten = begun
      .filter((save) => isLeft(save) || givingWay.includes(save))
      .slice(LEFT_GAMES_KEPT);
    await this.#environment.store.remove(
      "saves",
      [...needless, ...forgotten].map(({ key }) => key),
    );
  }
}
