import { expect, test } from "vitest";
import { styleCode } from "./colour-codes.ts";
import { FAINT, GOLD, NIGHT } from "./style.ts";

test.each([
  [24, "0;1;38;2;255;215;95;48;2;16;20;42"],
  [8, "0;1;38;5;221;48;5;234"],
  [4, "0;1;93;40"],
  [1, "0;1"],
])("gold at night in %i bits of colour", (depth, code) => {
  expect(styleCode({ ...GOLD, ground: NIGHT }, depth)).toBe(`\x1b[${code}m`);
});

test.each([
  ["faint words are grey", FAINT.colour, NIGHT, "37;40"],
  ["violet is magenta", "#bd93ff", NIGHT, "95;40"],
  ["blue is cyan, as the basic blue is lost on black", "#3050c0", NIGHT, "36;40"],
  ["a stone's grain stands out from its own hue", "#4c7a38", "#8fbf6c", "30;42"],
] as const)("in 16 colours, %s", (_, colour, ground, code) => {
  expect(styleCode({ colour, ground }, 4)).toBe(`\x1b[0;${code}m`);
});
