#!/usr/bin/env node
import { reportFailure } from "./failure.ts";
import { guardOutput, ignoreFailures } from "./output.ts";
import { run } from "./program.ts";

guardOutput(process.stdout);
ignoreFailures(process.stderr);

try {
  await run(process.argv.slice(2));
} catch (error) {
  process.exitCode = reportFailure(error);
}
