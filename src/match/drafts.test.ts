import { expect, test } from "vitest";
import { device } from "../../tests/support/arcade.ts";
import { allDrafts, importDraft, readDraft, saveDraft, versionsOf } from "./drafts.ts";
import { exportAll } from "./export.ts";
import { importAll } from "./import.ts";

const tabOf = async (home) => (await home.start()).strictEnvironment;
const textsIn = async (tab) => versionsOf(await readDraft(tab, "lines")).map(({ text }) => text);

test("typing replaces a draft, and whatever else replaces it keeps the old text", async () => {
  const home = device();
  const [first, second] = [await tabOf(home), await tabOf(home)];
  await saveDraft(first, "lines", "a", "");
  await saveDraft(first, "lines", "ab", "a");
  expect(await textsIn(second)).toEqual(["ab"]);
  await saveDraft(second, "lines", "ax", "a");
  await saveDraft(first, "lines", "");
  expect(await textsIn(first)).toEqual(["", "ax", "ab"]);
  for (let n = 0; n < 20; n++) await saveDraft(first, "lines", `file ${n}`);
  expect(await textsIn(first)).toEqual(Array.from({ length: 11 }, (_, n) => `file ${19 - n}`));
});

test.each([
  ["later", "theirs", 3, ["theirs", "ours"]],
  ["earlier", "theirs", 1, ["ours", "theirs"]],
  ["later but blank", " \n", 3, ["ours"]],
])(
  "a draft that is %s is merged, however often it is imported",
  async (_, text, savedAt, texts) => {
    const tab = await tabOf(device());
    await importDraft(tab.store, { id: "lines", text: "ours", savedAt: 2, earlier: [] });
    for (const _ of [1, 2])
      await importDraft(tab.store, { id: "lines", text, savedAt, earlier: [] });
    expect(await textsIn(tab)).toEqual(texts);
  },
);

test("an export carries every draft, with its earlier texts", async () => {
  const [old, home] = [await device().start(), device()];
  for (const id of ["lines", "bubbles", "lines"])
    await saveDraft(old.strictEnvironment, id, `# 雪 ${old.strictEnvironment.now()}\n`);
  const arcade = await home.start();
  expect(await importAll(arcade, home.store, await exportAll(old))).toMatchObject({ drafts: 2 });
  expect(await allDrafts(arcade.strictEnvironment)).toEqual(await allDrafts(old.strictEnvironment));
});

test("a draft of a newer version is not overwritten", async () => {
  const tab = await tabOf(device());
  const text = '{"format":"gridcade-draft","version":2}';
  await tab.store.write([{ shelf: "notes", key: "draft-lines", text }]);
  await saveDraft(tab, "lines", "a");
  expect(await tab.store.read("notes", "draft-lines")).toBe(text);
});
