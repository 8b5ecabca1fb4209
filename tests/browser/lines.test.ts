import { expect, PHONE, test } from "../support/browser.ts";

const count = (page) => page.getByRole("status", { name: "Complete lines" });
const cell = (page, row, column) =>
  page.getByRole("button", { name: `Row ${row}, column ${column}`, exact: true });
const choose = (page, file) => page.locator("[type=file]").setInputFiles(file);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a quick drag paints a whole line, and a click breaks it", async ({ visit }) => {
  const page = await visit("#/lines");
  await expect(count(page)).toHaveText("2");
  await cell(page, 1, 1).dragTo(cell(page, 1, 8));
  await expect(count(page)).toHaveText("3");
  await expect(page.getByRole("img", { name: "Row 1 is complete" })).toBeVisible();
  await cell(page, 1, 4).click();
  await expect(count(page)).toHaveText("2");
  await page.getByRole("button", { name: "Fewer columns" }).click();
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(count(page)).toHaveText("0");
  await expect(cell(page, 1, 8)).toHaveCount(0);
});

test("a finger paints by dragging or tapping", async ({ visit }) => {
  const page = await visit("#/lines", PHONE);
  const [from, to] = [await centreOf(cell(page, 1, 1)), await centreOf(cell(page, 1, 8))];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(count(page)).toHaveText("3");
  await cell(page, 4, 4).tap();
  await expect(count(page)).toHaveText("4");
});

test("the grid is one tab stop, with arrows inside", async ({ visit }) => {
  const page = await visit("#/lines");
  await page.getByRole("button", { name: "Settings" }).focus();
  await expect(cell(page, 8, 8)).toBeVisible();
  await page.keyboard.press("Tab");
  for (const key of ["PageDown", "End", "ArrowLeft", "ArrowLeft", "Space", "Tab"])
    await page.keyboard.press(key);
  await expect(count(page)).toHaveText("3");
  await expect(page.getByRole("button", { name: "Fewer rows" })).toBeFocused();
});

test("a slip in a text is marked, and a skipped title is noted", async ({ visit }) => {
  const page = await visit("#/lines");
  await page.getByLabel("Paste a grid").fill("xxx\nxqx");
  await expect(page.getByRole("alert")).toContainText("line 2, column 2");
  await expect(page.locator("mark")).toHaveText("q");
  await page.getByLabel("Paste a grid").fill("<b>Mine</b>\nxxx\nx.x");
  await expect(count(page)).toHaveText("1");
  await expect(page.getByText('Skipped line 1 as a title: "<b>Mine</b>"')).toBeVisible();
});

test("a ragged file can be padded, and a dropped fumen is read", async ({ visit }) => {
  const page = await visit("#/lines");
  await choose(page, "tests/fixtures/grids/trimmed.txt");
  await page.getByRole("button", { name: "Pad short rows" }).click();
  await expect(count(page)).toHaveText("4");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["v115@bhJ8JeAgH"], "code.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(count(page)).toHaveText("1");
});

test("a huge grid is shown a part at a time, and can be painted to its end", async ({ visit }) => {
  const page = await visit("#/lines");
  const file = (text) => ({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose(page, file("xxx\n".repeat(1_000_000)));
  await expect(count(page)).toHaveText("1,000,000");
  await page.getByRole("slider").press("End");
  await cell(page, 1_000_000, 3).click();
  await expect(count(page)).toHaveText("999,999");
  await choose(page, file("x".repeat(16 * 2 ** 20 + 1)));
  await expect(page.getByRole("alert")).toContainText("16 MiB");
});

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

test("a paste replaces the last one wherever the focus is, and a phone shows the answer", async ({
  visit,
}) => {
  const page = await visit("#/lines", PHONE);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const box = page.getByLabel("Paste a grid");
  for (const [field, text, lines] of [
    [box, "xx\nxx\nxx\n", "3"],
    [box, "x.\nxx\n", "1"],
    [page.getByRole("spinbutton", { name: "Rows" }), "11\n11\n", "2"],
  ]) {
    await field.tap();
    await paste(page, text);
    await expect(count(page)).toHaveText(lines);
    await expect(count(page)).toBeInViewport({ ratio: 1 });
    await expect(box).toHaveValue(text);
  }
  await page.getByRole("button", { name: "Clear" }).tap();
  await expect(box).toHaveValue("");
});

test("an extra cell is shown in its row, with no old figure beside it", async ({ visit }) => {
  const page = await visit("#/lines");
  const rows = Array.from({ length: 10 }, (_, y) => (y === 7 ? "x\tx\tx\tx" : "x\t\tx"));
  await page.getByLabel("Paste a grid").fill(rows.join("\n"));
  await expect(page.getByRole("alert")).toContainText("row 1 has 3 cells, row 8 has 4");
  await expect(page.locator(".lines-excerpt div:has(mark) > *")).toHaveText([..."8xxxx"]);
  await expect(count(page)).toHaveText("?");
  await expect(page.getByRole("spinbutton")).toHaveCount(0);
});

test("two buttons settle blanks that are in doubt", async ({ visit }) => {
  const page = await visit("#/lines");
  for (const [text, name, lines] of [
    ["1 1 1\n1 1 1", "Blanks are layout", "2"],
    ["xx \nxx ", "Blanks are cells", "0"],
  ]) {
    await page.getByLabel("Paste a grid").fill(text);
    await expect(page.getByRole("alert")).toContainText("0 if they are empty cells, and 2 if");
    await page.getByRole("button", { name }).click();
    await expect(count(page)).toHaveText(lines);
  }
});
