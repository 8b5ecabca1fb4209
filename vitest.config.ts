import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const LONG = ["{src,tests}/**/*.long.test.ts"];
/** The tests that need a browser, a terminal or an install. */
const END_TO_END = ["tests/{browser,terminal}/**/*.test.ts", "tests/{package,together}.test.ts"];

const SHARED = {
  setupFiles: ["tests/support/seeded-properties.ts"],
  // A worker keeps its modules, its browser and its PostgreSQL from one file to the next.
  isolate: false,
  // Only a test that hangs should meet these, even on a slow machine that is busy.
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000, interval: 20 } },
};

export default defineConfig(({ mode }) => ({
  test: {
    provide: { mode },
    reporters: ["default", "./tests/support/count-reporter.ts"],
    // Tests often wait for another process, so one more worker than cores keeps the cores busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      {
        test: {
          ...SHARED,
          name: "quick",
          include: ["{src,tests}/**/*.test.ts"],
          exclude: [...END_TO_END, ...LONG],
        },
      },
      {
        test: {
          ...SHARED,
          name: "end-to-end",
          include: END_TO_END,
          exclude: LONG,
          globalSetup: ["tests/support/find-browser.ts"],
        },
      },
      { test: { ...SHARED, name: "long", include: LONG, testTimeout: 600_000 } },
    ],
  },
}));
