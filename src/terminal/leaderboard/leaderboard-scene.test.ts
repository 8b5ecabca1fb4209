import { expect, test } from "vitest";
import { modeOf } from "../../games/catalogue.ts";
import { entryOf } from "../../games/entries.ts";
import { widthOf } from "../shell/canvas.ts";
import { headingLine, listingLine } from "./leaderboard-scene.ts";

const race = modeOf(entryOf("drystone"), "race");
const listing = { rank: 1, name: "Ann", score: 900, frames: 3915, replayId: "", enteredAt: 0 };

test("a mode that is ranked by time shows the time, not the score", () => {
  expect(headingLine(race)).toContain("Time");
  expect(listingLine(race, listing)).toMatch(/Ann +1:05\.25 /);
});

test.each(["漢".repeat(20), "👨‍👩‍👧".repeat(20), "🇬🇧 Zoë ❤️", "\u0301abc", "ᄀᄀᄀᄀ가".repeat(9)])(
  "the line of %s is as wide as the heading",
  (name) => expect(widthOf(listingLine(race, { ...listing, name }))).toBe(headingLine(race).length),
);
