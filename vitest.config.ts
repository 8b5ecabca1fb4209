import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    reporters: ["default", "./tests/support/count-reporter.ts"],
    projects: [
      {
        test: {
          name: "unit",
          include: ["src/**/*.test.ts"],
          setupFiles: ["tests/support/seeded-properties.ts"],
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: "product",
          include: ["tests/**/*.test.ts"],
          globalSetup: ["tests/support/find-browser.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          // Real browsers and terminals meet a busy machine now and then. A second try is reported.
          retry: process.env.CI ? 1 : 0,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
