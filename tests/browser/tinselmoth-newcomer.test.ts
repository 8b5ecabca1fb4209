import { expect, PHONE, test } from "../support/browser.ts";
import { startGridcade, urlOf } from "../support/command.ts";

// On this street he has his Tailwind in round 1, and is caught at house 2.
const HARD = "#/tinselmoth?mode=hard&seed=s5";
const STILL = { ...PHONE, reducedMotion: "reduce" };

const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const tip = (page) => page.getByRole("note", { name: "Tip" });

/** The houses and cards that the tip overlaps. */
const coveredByTip = (page) =>
  tip(page).evaluate((note) => {
    const a = note.getBoundingClientRect();
    return [...document.querySelectorAll(".moth-house, .card-button")]
      .filter((target) => {
        const b = target.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      })
      .map((target) => target.ariaLabel);
  });

test.for([
  [360, 640],
  [844, 390],
])("at %i by %i each tip comes once, and covers nothing", async ([width, height], { visit }) => {
  const page = await visit(HARD, { ...STILL, viewport: { width, height } });
  await expect(tip(page)).toContainText("Each round you guard a house.");
  expect(await coveredByTip(page)).toEqual([]);
  await button(page, "Next tip").tap();
  await expect(tip(page)).toContainText("A Tailwind!");
  await button(page, "House 2").tap();
  await button(page, "Take Double Block").tap();
  await expect(tip(page)).toContainText("A Double Block guards two");
  expect(await coveredByTip(page)).toEqual([]);
  await button(page, "Next tip").tap();
  await expect(tip(page)).toContainText("A Clue tells");
  await button(page, "Close the tip").tap();
  await expect(page.getByText("Guard a house!")).toBeVisible();

  await button(page, "New game").tap();
  await expect(page.getByText("Round 1 of 5")).toBeVisible();
  await button(page, "House 1").tap();
  await expect(button(page, "(Next round|Take Clue)")).toBeVisible();
  await button(page, "New game").tap();
  await expect(page.getByText("Guard a house!")).toBeVisible();
  await expect(tip(page)).toHaveCount(0);
});

/** The key that someone would press who had only heard this. */
function keyAfter(heard: string): string | undefined {
  if (heard.includes("Press Enter")) return "Enter";
  if (heard.includes("Pick your reward")) return /(\w) for a Clue/.exec(heard)?.[1];
  return /Guard house (\d)/.exec(heard)?.[1];
}

test("a game can be played to its end from the announcements alone", async ({ visit }) => {
  const page = await visit(HARD, { reducedMotion: "reduce", forcedColors: "active" });
  const announcement = page.locator("main > [role=status]");
  await expect(announcement).toContainText(
    "Guard house 1, 2, 3, 4, 5, 6 or 7. Press C for a Clue.",
  );
  let heard = await announcement.textContent();
  for (let key = keyAfter(heard); key; key = keyAfter(heard)) {
    await page.keyboard.press(key);
    await expect(announcement).not.toHaveText(heard);
    heard = await announcement.textContent();
  }
  expect(heard).toMatch(
    /^Christmas is (saved!|not saved\.) \d catch(es)?, 3 needed\. Score \d+\.$/,
  );
});

test("a ranked move that the server is slow to answer says so", async ({ visit }) => {
  const url = await urlOf(startGridcade(["serve", "--port", "0"]));
  const page = await visit(`${url}#/tinselmoth?mode=easy&ranked=1`, STILL);
  const held = new Promise((resolve) => page.route("**/api/games/*/moves", resolve));
  await button(page, "House 1").tap();
  await expect(page.getByText("Waiting for the server…")).toBeVisible();
  await (await held).continue();
  await expect(button(page, "(Next round|Take Clue)")).toBeVisible();
});
