import type { Reporter, TestModule } from "vitest/node";

/** Ends a run with `N passed, N failed`, after the remedy for whatever was skipped. */
export default class CountReporter implements Reporter {
  onTestRunEnd(files: readonly TestModule[], unhandledErrors: readonly unknown[]): void {
    const results = files.flatMap((file) => [...file.children.allTests()].map((t) => t.result()));
    const passed = results.filter(({ state }) => state === "passed").length;
    const skips = results.filter((result) => result.state === "skipped");
    const skipped = process.env.CI ? 0 : skips.length;
    // A file that does not load, or a hook that throws, fails no test of its own.
    const broken = files
      .flatMap((file) => [file, ...file.children.allSuites()])
      .filter((suite) => suite.errors().length > 0);
    const failed = results.length - passed - skipped + broken.length + unhandledErrors.length;

    for (const remedy of new Set(skips.map(({ note }) => note))) {
      if (remedy) console.log(`Skipped: ${remedy}`);
    }
    if (skips.length > skipped) console.log("In CI, a skipped test counts as failed.");
    console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`);
    if (failed > 0) process.exitCode = 1;
  }
}
