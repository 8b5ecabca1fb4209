import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, test, visitHosted } from "../support/browser.ts";

const COVERED_GAP = ".....\n.....\n.....\n.x...\nx.xxx";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function setUp(page: Page, grid = COVERED_GAP) {
  await page.getByLabel("Paste a grid").fill(grid);
  await expect(page.getByText(`in ${grid.split("\n").length} rows`)).toBeVisible();
  await button(page, "Play from here").click();
}

test("a pasted gap is mended with mortar, and Back keeps the drawing", async ({ visit }) => {
  const page = await visit("#/lines");
  await setUp(page);
  await expect(page.getByRole("radio", { name: "Calm" })).toBeChecked();
  await page.getByRole("radio", { name: "Repair" }).check();
  await button(page, "Play").click();
  await expect(page.locator(".site")).toHaveAttribute("data-phase", "playing");
  await page.keyboard.press("m");
  await expect(page.locator('dt:text-is("Lines") + dd')).toHaveText("1");
  await page.goBack();
  await expect(page.locator('.lines-cell[aria-pressed="true"]')).toHaveCount(5);
});

test("the chosen stones come first, and each try starts afresh", async ({ visit }) => {
  const page = await visit("#/lines");
  await setUp(page);
  await page.getByLabel("First stones").fill("p, L w");
  await button(page, "Add Arch").click();
  await button(page, "Play").click();
  const next = page.getByRole("img", { name: "Next: Lintel, Wedge, Arch" });
  await expect(next).toBeVisible();
  await page.keyboard.press("Space");
  await expect(next).toBeHidden();
  await page.goBack();
  await button(page, "Play from here").click();
  await button(page, "Play").click();
  await expect(next).toBeVisible();
});

test("what cannot be played is refused in place", async ({ visit }) => {
  const page = await visit("#/lines");
  const reason = page.getByRole("alert");
  await setUp(page, "x..x\nx..x");
  await expect(reason).toHaveText("A wall has 4 to 40 rows, but the grid has 2.");
  await page.getByLabel("First stones").fill("pz");
  await expect(reason).toContainText("initials of stones");
  await page.keyboard.press("Enter");
  await button(page, "Close").click();
  for (const name of ["Rows", "Columns"]) {
    await page.getByRole("spinbutton", { name }).fill("9000000");
    await page.keyboard.press("Enter");
  }
  await button(page, "Play from here").click();
  await expect(reason).toContainText("from 4 to 40, not 9000000");
  expect(page.url()).toMatch(/#\/lines$/);
});

test("a computer copies the link", async ({ visit }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visitHosted(visit, "#/lines", { ...DESKTOP, permissions });
  await setUp(page);
  await button(page, "Share link").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "/some/folder/#/drystone?mode=calm&grid=",
  );
});

test("a phone hands the link to its share sheet", async ({ visit }) => {
  const page = await visitHosted(visit, "#/lines", PHONE);
  await page.evaluate(() => {
    navigator.share = async ({ url }) => location.assign(url);
  });
  await setUp(page);
  await button(page, "Share link").click();
  await expect(page).toHaveURL(/#\/drystone\?mode=calm&grid=.*&rules=1$/);
});

test("without a clipboard the link is shown selected, and it plays", async ({ visit }) => {
  const page = await visitHosted(visit, "#/lines");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await setUp(page);
  await page.getByLabel("First stones").fill("s");
  await button(page, "Share link").click();
  await expect(page.getByLabel("Text to copy")).toBeFocused();
  const friend = await visit(new URL(await page.evaluate(() => String(getSelection()))).hash);
  await expect(friend.getByRole("img", { name: /In play: Slab/ })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Share link")).toBeFocused();
});
