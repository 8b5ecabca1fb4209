import { readFileSync } from "node:fs";
import { review } from "../../src/bots/review.ts";
import { packReplay } from "../../src/match/replay-code.ts";
import { expect, PHONE, test } from "../support/browser.ts";
import { button } from "../support/replays.ts";
import { CHROMEBOOK } from "../support/workshop-page.ts";

const LOST = new URL("../fixtures/replays/one-over-two-endless.json", import.meta.url);

test("the review names the last chance, without figures, and leads back to it", async ({
  visit,
}) => {
  const replay = JSON.parse(readFileSync(LOST, "utf8"));
  const { finding, mistakes } = await review(replay);
  const page = await visit(`#/review?code=${packReplay(replay)}`, PHONE);
  await expect(page.locator("main > :first-child")).toHaveText(finding);
  await expect(page.getByText(/Accuracy/)).toHaveCount(0);
  await button(page, "Try again from here").click();
  await button(page, "Hint").click();
  await expect(page.locator("[aria-live] p", { hasText: /^Hint: / })).toContainText(
    mistakes[0].better.advice,
  );
});

test("a bot plays in the workshop, and looks ahead through the rules", async ({ visit }) => {
  const page = await visit("#/workshop?game=one-over-two&language=javascript", CHROMEBOOK);
  await page
    .getByRole("textbox", { name: "Your bot" })
    .fill(`import { oneOverTwo as game } from "gridcade";
export default ({ view, moves }) =>
  moves.find((move) => game.moves(game.play(game.suppose(view, "a"), move)).length > 1) ?? moves[0];`);
  await button(page, "Watch a game").click();
  await expect(page.getByRole("tabpanel", { name: "Game" })).toContainText(/turn \d+/i);
});
