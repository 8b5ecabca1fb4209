#!/usr/bin/env node

// Scripts call `gridcade lines` in loops, so it must start at once. Nothing is imported up here, and
// a plain call of it skips the parser of all commands, which takes longer to load than a count takes.

const LINES_FLAGS = ["--pad", "--show", "--json"];

async function run(args: readonly string[]): Promise<void> {
  const [command, file, ...more] = args.filter((arg) => !LINES_FLAGS.includes(arg));
  const isPlainCount =
    command === "lines" && args[0] === command && more.length === 0 && !file?.startsWith("-");
  if (!isPlainCount) return (await import("./program.ts")).run(args);
  const [pad, show, json] = LINES_FLAGS.map((flag) => args.includes(flag));
  return (await import("./lines.ts")).lines(file, { pad, show, json });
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
