#!/usr/bin/env node

// Scripts call `gridcade lines` in loops, so it must start at once. Nothing is imported up here, and
// a plain call of it skips the parser of all commands, which takes longer to load than a count takes.

async function run(args: readonly string[]): Promise<void> {
  if (args[0] === "lines") {
    const { lines, plainCall } = await import("./lines.ts");
    const call = plainCall(args.slice(1));
    if (call) return lines(call.file, call.flags);
  }
  return (await import("./program.ts")).run(args);
}

async function statusAfter(error: unknown): Promise<number> {
  return (await import("./failure.ts")).reportFailure(error);
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", async (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough, which is no fault.
    process.exit(error.code === "EPIPE" ? process.exitCode : await statusAfter(error));
  });
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  process.exitCode = await statusAfter(error);
}

export {};
