import { expect, test } from "vitest";
import { wall } from "../../../tests/support/walls.ts";
import { drystone } from "./game.ts";

const { start, play, placements } = drystone;

test("a Pebble can be tucked under an overhang", () => {
  const cave = wall(
    `x x . . .
     . . . . .`,
    { rows: 4, queue: "P" },
  );
  const tucked = placements(cave).find(({ cells, swap }) => !swap && String(cells) === "0,0,1,0");
  expect(tucked.moves.join(" ")).toBe("right soft soft soft soft left left hard");
});

test("there are none with swap once it is used, and none at all once the game is over", () => {
  expect(placements(play(start("a"), "swap")).some(({ swap }) => swap)).toBe(false);
  expect(placements(play(start("a", { level: 12 }), "wait:3600"))).toEqual([]);
});
