import { expect, test } from "vitest";
import { hrefInText } from "./sharing.ts";

test.each([
  ['Try "gridcade#/bubbles?seed=a" today', "#/bubbles?seed=a"],
  ["Try this (gridcade#/bubbles?seed=a)", "#/bubbles?seed=a"],
  ["<https://school.test/#/bubbles?seed=a>", "#/bubbles?seed=a"],
  ["gridcade#/bubbles?seed=Zoë(7b)", "#/bubbles?seed=Zoë(7b)"],
])("%s holds %s", (message, href) => {
  expect(hrefInText(message)).toBe(href);
});
