// Brings what version 1.0 stored up to date. Each step is harmless if it runs twice.
import type { Arcade } from "./arcade.ts";
import { triesOfResult, triesOfSave } from "./daily-tries.ts";
import { Saves } from "./saves.ts";

export async function migrate({ environment, records, tries }: Arcade): Promise<void> {
  const [hasTries, setAside, tickets] = await Promise.all([
    tries.refresh(),
    environment.store.readAll("set-aside"),
    environment.store.read("notes", "tickets"),
  ]);
  // Few players have either, so a browser fetches this code only for them.
  if (setAside.length > 0 || tickets !== undefined) {
    // Without the network it is left for the next start.
    const code = await import("./recovery.ts").catch(() => undefined);
    await Promise.all([code?.recoverSetAside(environment), code?.saveTickets(environment)]);
  }
  if (hasTries) return;
  const [results, saves] = await Promise.all([records.results(), new Saves(environment).all()]);
  await tries.add([...results.map(triesOfResult), ...saves.map(triesOfSave)]);
}
