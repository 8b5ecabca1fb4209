import { fileURLToPath } from "node:url";
import { expect, test } from "../support/browser.ts";
import { button, choose, downloaded } from "../support/replays.ts";
import { solution } from "../support/solutions.ts";
import { CHROMEBOOK, checkProgram, programBox, WITH_PYTHON } from "../support/workshop-page.ts";

const LINES = "#/workshop?course=lines";

test("with the network cut, a course goes from its stub to full marks", async ({ visit }) => {
  const page = await visit(LINES, CHROMEBOOK);
  await button(page, "Show hint 1 of 4").dblclick();
  await expect(page.getByRole("list", { name: "Hints" }).getByRole("listitem")).toHaveCount(1);
  await button(page, "Check").click();
  const result = page.getByRole("tabpanel", { name: "Result" });
  await expect(result).toContainText("tetris is not written yet", WITH_PYTHON);
  await page.context().setOffline(true);

  await checkProgram(page, 'def tetris(grid):\n    print("<b>hi</b>")\n    return cuont', "0");
  await expect(result).toContainText("Line 3: Nothing is called cuont here");
  await expect(result).toContainText("<b>hi</b>");
  await expect(page.locator(".marked-line")).toHaveText("return cuont");
  await checkProgram(page, "def tetris(grid):\n    return “x”", "0");
  await expect(result).toContainText("Line 2: This line has a curly quote");

  await checkProgram(
    page,
    'def tetris(grid):\n    return sum(" " not in row for row in grid)',
    "70",
  );
  await expect(result.getByRole("img", { name: /^Rows/ })).toBeVisible();
  await expect(page.locator("[aria-current=step]")).toContainText("fails");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);

  await programBox(page).fill("def tetris(grid):\n    return sum(range(10 ** 12))");
  await page.keyboard.press("Control+Enter");
  await expect(result).toHaveText("Checking…");
  await button(page, "Stop").click();
  await expect(result).toContainText("before your last change");
  await checkProgram(page, solution("lines"), "100");
  await expect(result).toContainText("Full marks");
  expect(await downloaded(page, "Download")).toBe(solution("lines"));
});

test("a draft survives an instant reload, a second tab and an opened file", async ({
  visit,
  site,
}) => {
  const page = await visit("about:blank", CHROMEBOOK);
  // Nothing here needs Python.
  await page.context().route("**/*.wasm", (route) => route.abort());
  await page.goto(site + LINES);
  await programBox(page).fill("def tetris(grid):");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.type("mine = 1");
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.reload())]);
  await expect(programBox(page)).toContainText("mine = 1");
  expect(await downloaded(page, "Download")).toBe("def tetris(grid):\n        mine = 1");
  await programBox(page).press("Escape");
  await page.keyboard.press("Tab");
  await expect(programBox(page)).not.toBeFocused();

  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(programBox(second)).toContainText("mine = 1");
  await programBox(second).fill("second = 2");
  await page.bringToFront();
  await expect(programBox(page)).toHaveText("second = 2");

  await choose(page, "Open a file", "");
  await expect(page.getByText("was not opened. This file is empty.")).toBeVisible();
  await choose(page, "Open a file", "\ufefffrom_file = 3\r\n");
  await expect(programBox(page)).toHaveText("from_file = 3");
  await button(page, "Versions").click();
  await button(page, /, 1 line$/)
    .first()
    .click();
  await expect(programBox(page)).toHaveText("second = 2");
});

test("over plain http, a failed download gives its cause, and Retry does what was asked", async ({
  visit,
}) => {
  const page = await visit("about:blank", CHROMEBOOK);
  const troubles = [{ status: 404 }, { body: "<h1>Blocked</h1>" }];
  await page.route("http://school.test/**", (route) => {
    const file = new URL(route.request().url()).pathname.slice(1) || "index.html";
    const path = fileURLToPath(new URL(`../../dist/web/${file}`, import.meta.url));
    if (file.startsWith("api/")) return route.abort();
    if (!file.endsWith(".wasm")) return route.fulfill({ path });
    return route.fulfill(troubles.shift() ?? { path, contentType: "text/plain" });
  });
  await page.goto(`http://school.test/${LINES}`);
  await programBox(page).fill(solution("lines"));
  await button(page, "Check").click();
  for (const cause of ["answered 404", "sent something else"]) {
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Retry").click();
  }
  await expect(page.getByRole("status", { name: "Marks" })).toHaveText("100", WITH_PYTHON);
});
