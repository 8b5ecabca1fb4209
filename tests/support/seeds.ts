// The product draws its seeds and ids from `crypto`. In a test, those draws repeat on every run.
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { TestRunner } from "vitest";

const counts = new WeakMap<object, number>();

/** Counts from 1 within each test, so that a test meets the same luck alone as among the others. */
export function nextSeed(): number {
  const test = TestRunner.getCurrentTest() ?? counts;
  counts.set(test, (counts.get(test) ?? 0) + 1);
  return counts.get(test);
}

/** Node's flags for a process that is given `seededEnvironment()`. */
export const SEEDED_NODE = [
  "--require",
  fileURLToPath(new URL("seeded-crypto.cjs", import.meta.url)),
];

export function seededEnvironment() {
  // Node reads extra certificates as it starts, which is slow, and no test of the command needs them.
  return { GRIDCADE_TEST_SEED: String(nextSeed()), NODE_EXTRA_CA_CERTS: "" };
}

/** Gives each load of this tab its own repeatable draws. */
export async function seedPage(page: Page): Promise<Page> {
  await page.addInitScript((tab) => {
    if (location.origin === "null") return;
    const load = Number(sessionStorage.getItem("loads") ?? 0) + 1;
    sessionStorage.setItem("loads", String(load));
    let draws = 0;
    // The product hashes its seeds, so they only have to differ.
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength).fill(0);
      const counters = new Uint8Array(Uint32Array.of(++draws, load, tab).buffer);
      bytes.set(counters.subarray(0, bytes.length));
      return array;
    };
  }, nextSeed());
  return page;
}
