import type { TestContext } from "vitest";

/** Skips a test that lacks something outside the project, and says how to get it. CI must have it. */
export function skipForLackOf(context: TestContext, remedy: string): never {
  if (process.env.CI) throw new Error(remedy);
  return context.skip(remedy);
}
