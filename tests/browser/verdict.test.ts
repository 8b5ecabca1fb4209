import type { Page } from "@playwright/test";
import { exportAll } from "../../src/match/export.ts";
import { device } from "../support/arcade.ts";
import { expect, test } from "../support/browser.ts";
import { button, playOut, resultCard } from "../support/bubbles-page.ts";
import { choose, STILL } from "../support/replays.ts";
import { expertOn, solveAndStop } from "../support/verdicts.ts";

const WORKER = /assets\/worker-[\w-]{8}\.js/;

const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
];

const stars = (page: Page, count: number) =>
  resultCard(page).getByRole("img", { name: `${count} of 3 stars` });

async function guardBlindly(page: Page) {
  await expect(button(page, "House 3")).toBeVisible();
  await page.evaluate(async () => {
    const ways = [
      ".buttons .primary",
      "[aria-label^=Take]",
      "[aria-label^=House]:not([aria-disabled=true])",
    ];
    while (!document.querySelector(".result")) {
      ways
        .map((way) => document.querySelector<HTMLElement>(way))
        .find(Boolean)
        ?.click();
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });
  await expect(button(page, "Play again")).toBeFocused();
}

test("the marks are shown before the first move, and go once the game has had help", async ({
  visit,
}) => {
  const page = await visit("#/bubbles", STILL);
  await expect(page.locator(".next-star")).toHaveText("★ at 80");
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText(
    "One star for 80 points, two for 130, three for 200.",
  );
  await button(page, "Got it").click();
  await button(page, "Hint").click();
  await expect(page.locator(".next-star")).toHaveCount(0);
  await playOut(page);
  await expect(resultCard(page)).toContainText("it had a hint");
  await expect(resultCard(page).getByRole("img", { name: "stars" })).toHaveCount(0);
});

for (const viewport of SIZES) {
  test.for([
    ["bubbles", "classic", playOut],
    ["tinselmoth", "hard", guardBlindly],
  ] as const)(
    `at ${viewport.width} px, the expert's score in %s moves nothing`,
    async ([game, mode, play], { visit, site }) => {
      const page = await visit("about:blank", { ...STILL, viewport });
      let letIn: () => void;
      const gate = new Promise<void>((resolve) => {
        letIn = resolve;
      });
      await page.context().route(WORKER, (route) => gate.then(() => route.continue()));
      await page.goto(`${site}#/${game}?mode=${mode}&seed=a`);
      await play(page);
      await expect(resultCard(page)).toContainText("The expert is playing");
      const boxes = () =>
        Promise.all(
          [resultCard(page), button(page, "Play again")].map((part) => part.boundingBox()),
        );
      const before = await boxes();
      letIn();
      const { score } = await expertOn(game, "a", mode);
      await expect(resultCard(page)).toContainText(`${score} on this deal`);
      expect(await boxes()).toEqual(before);
      await expect(button(page, "Share")).toBeInViewport({ ratio: 1 });
      await expect(resultCard(page).getByRole("heading").first()).toBeInViewport({ ratio: 1 });
    },
  );
}

test("without the coach a poor first game still has its verdict, and no cheer", async ({
  visit,
}) => {
  const page = await visit("#/bubbles", STILL);
  await page.context().route(WORKER, (route) => route.abort());
  const score = await playOut(page);
  await expect(resultCard(page)).toContainText("The coach could not be fetched.");
  await expect(stars(page, score < 80 ? 0 : 1)).toBeVisible();
  await expect(page.locator(".ribbon, .cheered")).toHaveCount(0);
});

test("three stars are cheered, beside the accuracy that earned them", async ({ visit }) => {
  const arcade = await device().start();
  const flow = await arcade.open({ game: "tinselmoth", options: { mode: "hard" } });
  for (const move of (await expertOn("tinselmoth", flow.header.seed, "hard")).moves)
    await flow.match.send(move);
  const { result } = await flow.ended();
  const page = await visit("#/records", STILL);
  await choose(page, "Import", await exportAll(arcade));
  await expect(page.locator(".records-totals")).toContainText(`Last ten${result.score}`);
  await page.evaluate((id) => location.assign(`#/tinselmoth?save=${id}`), result.id);
  await expect(stars(page, 3)).toBeVisible();
  await expect(resultCard(page)).toContainText(/Accuracy 100%.*You tied with the expert/);
  await expect(page.locator(".ribbon")).toHaveText(
    result.score > 280 ? "New high score" : "Three stars",
  );
});

test("the records tell of a puzzle's ladder and grades, and list a stopped game", async ({
  visit,
}) => {
  const page = await visit("#/records", STILL);
  await choose(page, "Import", await exportAll(await solveAndStop(await device().start())));
  await expect(page.getByRole("radio", { name: "Calm" })).toBeChecked();
  await expect(
    page.getByRole("region", { name: "Recent games" }).getByRole("listitem"),
  ).toHaveCount(1);
  await page.getByRole("radio", { name: "Trails" }).check();
  await expect(page.getByRole("region", { name: "The ladder" })).toContainText("2 of 60 steps");
  await expect(page.getByRole("row", { name: /^Easy/ }).getByRole("cell")).toHaveText([
    "1",
    "1.0",
    "0.0",
  ]);
  await page.getByRole("link", { name: "Play step 3" }).click();
  await expect(page.getByRole("grid")).toBeVisible();
});
