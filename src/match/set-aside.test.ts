import { describe, expect, test, vi } from "vitest";
import { BUBBLES, DAILY, device, finish, playOn, reopened } from "../../tests/support/arcade.ts";
import { exportAll } from "./export.ts";
import { MemoryStore } from "./memory-store.ts";
import { isRecord } from "./result.ts";

describe("trouble with stored data", () => {
  async function changed(change) {
    const phone = device();
    playOn(await reopened(phone, { game: "tinselmoth" }), 1);
    playOn(await reopened(phone), 3);
    const save = (await phone.store.readAll("saves")).find(({ text }) => text.includes("bubbles"));
    await phone.store.write([{ ...save, text: change(save.text) }]);
    return phone;
  }

  test("a torn last line is dropped", async () => {
    const phone = await changed((text) => text.slice(0, -3));
    expect([(await reopened(phone)).view.turn, phone.notices]).toEqual([2, []]);
  });

  test.each([
    ["damaged in line 3", (text) => text.replace("\n[", "\n")],
    ["cut short", (text) => text.slice(0, 30)],
    ["not a square", (text) => `${text}\n["z9"]`],
  ])("a save is set aside, and the rest opens: %s", async (cause, change) => {
    const phone = await changed(change);
    expect(await (await phone.start()).unfinished()).toMatchObject([
      { request: { game: "tinselmoth" } },
    ]);
    expect(phone.notices).toEqual([expect.stringContaining(cause)]);
    expect(await phone.store.readAll("set-aside")).toHaveLength(1);
  });

  test.each([
    ["format", (text) => text.replace('"version":3', '"version":4')],
    ["rules", (text) => text.replace('"rules":1', '"rules":2')],
    ["game", (text) => text.replace("bubbles", "marbles")],
  ])("a save of a newer %s is left as it is, and no export leaves it out", async (_, change) => {
    const phone = await changed(change);
    const before = await phone.store.readAll("saves");
    const arcade = await phone.start();
    expect(await arcade.unfinished()).toHaveLength(1);
    await expect(exportAll(arcade)).rejects.toThrow("Update gridcade");
    expect([await phone.store.readAll("saves"), phone.notices]).toEqual([before, []]);
  });

  test("a result of an unknown game, and an unknown setting or value, are left as they are", async () => {
    const phone = device();
    await finish(await phone.start(), BUBBLES);
    const [stored] = await phone.store.readAll("results");
    const newer = { ...stored, text: stored.text.replace("bubbles", "marbles") };
    const text = '{"format":"gridcade-settings","version":1,"music":3,"theme":"sepia","delay":90}';
    await phone.store.write([newer, { shelf: "notes", key: "settings", text }]);
    const arcade = await phone.start();
    expect([await arcade.records.results(), arcade.settings]).toEqual([[], { delay: 90 }]);
    arcade.changeSettings({ sound: false });
    expect(await phone.store.readAll("results")).toEqual([newer]);
    expect(await phone.store.read("notes", "settings")).toBe(text.replace("}", ',"sound":false}'));
  });

  test("what was set aside and can now be read comes back, and the rest stays aside", async () => {
    const old = device();
    const { result } = await finish(await old.start(), BUBBLES);
    playOn(await reopened(old), 3);
    const items = [...(await old.store.readAll("results")), ...(await old.store.readAll("saves"))];
    const phone = device();
    await phone.start();
    await phone.store.write(
      [...items, { shelf: "saves", key: "torn", text: "{" }].map(({ shelf, key, text }) => ({
        shelf: "set-aside",
        key: `${shelf}-${key}-1`,
        text,
      })),
    );
    const arcade = await phone.start();
    expect(arcade.records.highScore("bubbles").figure).toBe(result.score);
    expect(await arcade.unfinished()).toMatchObject([{ view: { turn: 3 } }]);
    expect(await phone.store.readAll("set-aside")).toMatchObject([{ key: "saves-torn-1" }]);
  });

  test("reading the results never drops one that is finished meanwhile", async () => {
    const phone = device();
    const [reader, player] = [await phone.start(), await phone.start()];
    vi.spyOn(phone.store, "readAll").mockImplementationOnce(async () => {
      await finish(player, DAILY);
      return [];
    });
    await reader.records.results();
    expect((await phone.start()).records.streak("bubbles")).toBe(1);
  });

  test("a damaged index is built again from the games", async () => {
    const phone = device();
    const { result } = await finish(await phone.start(), BUBBLES);
    await phone.store.write([{ shelf: "notes", key: "index", text: "{" }]);
    expect((await phone.start()).records.highScore("bubbles").figure).toBe(result.score);
  });

  test("where nothing can be stored the game plays, and says so once", async () => {
    const full = new MemoryStore();
    for (const method of ["write", "update", "append"])
      vi.spyOn(full, method).mockRejectedValue(new Error("Full."));
    const phone = device(full);
    const arcade = await phone.start();
    expect(isRecord((await finish(arcade, BUBBLES)).result)).toBe(true);
    expect(await arcade.records.results()).toHaveLength(1);
    expect(phone.notices).toEqual(["You can play, but nothing can be saved. Full."]);
  });

  test("settings last, and two tabs keep each other's", async () => {
    const phone = device();
    const tabs = [await phone.start(), await phone.start()];
    tabs[0].changeSettings({ sound: false, delay: 90 });
    tabs[1].changeSettings({ theme: "dark" });
    tabs[0].changeSettings({ delay: undefined });
    expect((await phone.start()).settings).toEqual({ sound: false, theme: "dark" });
  });
});
