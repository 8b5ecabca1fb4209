// Brings back ranked games that version 1.0 kept as tickets, and data that was set aside.
import * as v from "valibot";
import { type Format, parseDocument } from "../engine/format.ts";
import { ID, parseResult } from "./result.ts";
import { isServed, parseSave, type Save, writeSave } from "./save.ts";
import { matchOf, Saves } from "./saves.ts";
import { isBadData } from "./set-aside.ts";
import { SETTINGS } from "./settings.ts";
import { changeNote, type Environment, readNote, type Stored } from "./store.ts";

const TICKET = v.object({ server: v.string(), game: v.string(), mode: v.string(), id: ID });

const TICKETS: Format<{ tickets: v.InferOutput<typeof TICKET>[] }> = {
  name: "gridcade-tickets",
  version: 1,
  noun: "list of ranked games",
  schema: v.object({ tickets: v.array(TICKET) }),
};

/** A ranked game in progress was a ticket, and is now a save like any other. */
export async function saveTickets(environment: Environment): Promise<void> {
  const { store } = environment;
  const note = await readNote(store, TICKETS);
  if (!note) return;
  const saves = await new Saves(environment).all();
  const changed = note.tickets.flatMap(({ server, game, mode, id }, playedAt): Save[] => {
    const own = saves.filter(({ header }) => header.ranked === id);
    if (own.length > 0) return own.map((save) => ({ ...save, header: { ...save.header, server } }));
    const setup = { game, rules: 1, seed: "", options: { mode } };
    // A ticket has no times, which a start at 0 stands for.
    const header = { ...setup, startedAt: 0, daily: null, practice: null, ranked: id, server };
    return [{ key: id, header, lines: [[]], playedAt }];
  });
  await store.write(
    changed.map((save) => ({ shelf: "saves", key: save.key, text: writeSave(save) })),
  );
  await store.remove("notes", ["tickets"]);
}

/** Puts one text back where it was. Rejects if it still cannot be opened. */
async function putBack({ store }: Environment, { key: name, text }: Stored): Promise<void> {
  const [, shelf, key = ""] = /^(saves|results|notes)-(.+)-\d+$/.exec(name) ?? [];
  if (shelf === "notes") {
    const earlier = parseDocument(SETTINGS, text);
    await changeNote(store, SETTINGS, (current) => ({ ...earlier, ...current }));
  } else if (shelf === "saves" || shelf === "results") {
    const save = shelf === "saves" ? parseSave(text, key) : void parseResult(text);
    if (save && !isServed(save.header)) await matchOf(save);
    await store.update(shelf, key, (current) => current ?? text);
    await store.remove("notes", ["index"]);
  } else return;
  await store.remove("set-aside", [name]);
}

/** Version 1.0 also set aside what a newer version had written, and a player may have mended a file. */
export async function recoverSetAside(environment: Environment): Promise<void> {
  for (const item of await environment.store.readAll("set-aside")) {
    await putBack(environment, item).catch((error) => {
      if (!isBadData(error)) throw error;
    });
  }
}
