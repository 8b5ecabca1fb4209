#!/usr/bin/env node
import { reportFailure } from "./failure.ts";
import { run } from "./program.ts";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough, which is no fault.
    process.exit(error.code === "EPIPE" ? process.exitCode : reportFailure(error));
  });
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  process.exitCode = reportFailure(error);
}
