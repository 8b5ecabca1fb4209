import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { parseReplay } from "../../src/engine/replay.ts";
import { unpackReplay } from "../../src/match/replay-code.ts";
import { DESKTOP, expect, test, visitHosted } from "../support/browser.ts";
import { button, expectSquares, playOut, resultCard, squaresOn } from "../support/bubbles-page.ts";

/** Stores `added` as the page would, and returns the texts on a shelf. */
function shelfOf(page: Page, shelf: string, added: Record<string, string> = {}) {
  return page.evaluate(
    async ({ shelf, added }) => {
      const answer = (request) =>
        new Promise((resolve) => request.addEventListener("success", resolve)).then(
          () => request.result,
        );
      const database = await answer(indexedDB.open("gridcade"));
      const texts = database.transaction("texts", "readwrite").objectStore("texts");
      for (const [key, text] of Object.entries(added)) texts.put({ shelf, key, text });
      const all = await answer(texts.getAll());
      return all.filter((item) => item.shelf === shelf).map((item) => item.text);
    },
    { shelf, added },
  );
}

async function playOne(page: Page) {
  await button(page, ", empty").first().click();
  await expect(button(page, "Undo")).toBeEnabled();
  return squaresOn(page);
}

test("a reload in mid-animation, and Continue, find the same position", async ({ visit }) => {
  const page = await visit("#/bubbles");
  await squaresOn(page);
  const reloaded = page.waitForEvent("load");
  await page.evaluate(async () => {
    document.querySelector<HTMLElement>('[aria-label="d4, empty"]').click();
    // The squares' names follow the move by a frame.
    while (document.querySelector('[aria-label="d4, empty"]'))
      await new Promise(requestAnimationFrame);
    const squares = [...document.querySelectorAll("[role=grid] button")];
    sessionStorage.shown = JSON.stringify(squares.map((each) => each.ariaLabel));
    location.reload();
  });
  await reloaded;
  const shown = JSON.parse(await page.evaluate(() => sessionStorage.shown));
  expect(shown).not.toContain("d4, empty");
  await expectSquares(page, shown);

  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "Continue Bubbles" }).click();
  await expectSquares(page, shown);
});

test("a game left for a new one is a tap away, in the header and among the modes", async ({
  visit,
}) => {
  const page = await visit("#/bubbles");
  const fresh = await squaresOn(page);
  const left = await playOne(page);
  await button(page, "New game").click();
  await expectSquares(page, fresh);
  await expect(button(page, "Back to my last game")).not.toBeFocused();
  await button(page, "Back to my last game").click();
  await expectSquares(page, left);

  await button(page, "New game").click();
  await expectSquares(page, fresh);
  await page.reload();
  await button(page, "Mode: Classic").click();
  await button(page, "Back to my last game").click();
  await expectSquares(page, left);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("undo, by button or key, makes a game practice even after a reload", async ({ visit }) => {
  const page = await visit("#/bubbles");
  const positions = [await squaresOn(page)];
  for (const index of [0, 20, 40]) {
    await button(page, ", empty").nth(index).click();
    positions.push(await squaresOn(page));
  }
  await button(page, "Undo").click();
  await expectSquares(page, positions[2]);
  await page.keyboard.press("u");
  await expectSquares(page, positions[1]);
  await page.keyboard.press("Control+z");
  await expectSquares(page, positions[0]);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  await playOut(page);
  await expect(resultCard(page)).toContainText("practice: a move was taken back");
});

test("two tabs on one game both finish it, and neither result is lost", async ({ visit }) => {
  const first = await visit("#/bubbles");
  const shared = await playOne(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expectSquares(second, shared);
  await button(second, ", empty").last().click();
  const scores = [await playOut(first), await playOut(second)];
  const results = await shelfOf(first, "results");
  expect(results.map((text) => JSON.parse(text).score).sort()).toEqual(scores.sort());
});

const FAULTS = {
  "does not let the page store anything": () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  },
  "storage is full": () => {
    for (const method of ["add", "put"]) {
      IDBObjectStore.prototype[method] = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    }
  },
};

for (const [cause, fault] of Object.entries(FAULTS)) {
  test(`the game plays on, and says once: "${cause}"`, async ({ visit }) => {
    const page = await visit("");
    await page.addInitScript(fault);
    await page.reload();
    await page.getByRole("link", { name: "Play Bubbles" }).click();
    await button(page, "Skip").click();
    await button(page, "New game").waitFor();
    await playOne(page);
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Dismiss").click();
    await playOut(page);
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

test("a damaged save is set aside, a newer one is left as it is, and the rest opens", async ({
  visit,
}) => {
  const page = await visit("#/bubbles");
  const position = await playOne(page);
  const [damaged, newer] = ["{not a save", '{"format":"gridcade-save","version":99}'];
  for (const [words, text] of Object.entries({ "set aside": damaged, newer })) {
    await shelfOf(page, "saves", { bad: text });
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(words);
    await expectSquares(page, position);
  }
  expect(await shelfOf(page, "set-aside")).toEqual([damaged]);
  expect(await shelfOf(page, "saves")).toContain(newer);
});

test("a game starts without the others' rules, and still reads what they stored", async ({
  visit,
}) => {
  const page = await visit("#/tinselmoth?mode=easy");
  // The page notes the moment itself, because it goes on to fetch the result card.
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector('[aria-label^="House 3"]'))
        globalThis.fetched ??= performance.getEntries().map(({ name }) => name);
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.reload();
  await expect(button(page, "House 3")).toBeVisible();
  const fetched = await page.evaluate<string[]>("fetched");
  expect(fetched.filter((name) => /tinselmoth-.*\.js/.test(name))).not.toEqual([]);
  expect(fetched.filter((name) => /bubbles|drystone/.test(name))).toEqual([]);

  const id = "a".repeat(32);
  const result = { format: "gridcade-result", version: 1, id, game: "bubbles", mode: "classic" };
  const facts = { score: 9, figure: 9, startedAt: 1, finishedAt: 2 };
  const text = JSON.stringify({ ...result, ...facts, name: null, daily: null, practice: null });
  await shelfOf(page, "results", { [id]: text });
  await shelfOf(page, "notes", { index: "so the results are read as the page starts" });
  await page.reload();
  await expect(button(page, "House 3")).toBeVisible();
  expect(await shelfOf(page, "results")).toEqual([text]);
});

test("the theme is there before the app's code, after a reload", async ({ visit }) => {
  const page = await visit("");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.reload();
  await button(page, "Settings").click();
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a game is shared as a file, a link and a challenge with the same luck", async ({ visit }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visitHosted(visit, "#/bubbles", { ...DESKTOP, permissions });
  const score = await playOut(page);
  async function linkFrom(name: string) {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await button(page, name).click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain("#/");
    return (await copied()).split("\n").at(-1);
  }

  await button(page, "Share").click();
  const downloading = page.waitForEvent("download");
  await button(page, "Download the replay").click();
  const replay = parseReplay(await readFile(await (await downloading).path(), "utf8"));
  expect(replay.score).toBe(score);
  expect(unpackReplay((await linkFrom("Link to the replay")).split("code=")[1])).toEqual(replay);

  const challenge = await linkFrom("Challenge a friend");
  expect(challenge).toContain("rules=1");
  const friend = await visit(new URL(challenge).hash);
  await expect(friend.getByText(`To beat: ${score}`)).toBeVisible();
  await playOut(friend);
  await expect(resultCard(friend)).toContainText(`A tie with your friend’s ${score}.`);
});
