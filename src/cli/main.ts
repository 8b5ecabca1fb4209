#!/usr/bin/env node
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { ValueError } from "../engine/errors.ts";
import { reportFailure } from "./failure.ts";
import { run } from "./program.ts";
import { causeOf, codeOf } from "./system-error.ts";

/** Output that does not all arrive ends the command, with the cause. */
function guardOutput(stream: NodeJS.WriteStream & { fd: number }): void {
  const { fd } = stream;
  const write: typeof stream._write = (chunk, _, done) => {
    try {
      writeFileSync(fd, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
  // To a file, Node writes once and ignores how much the disk took. writeFileSync goes on or throws.
  Object.assign(stream, stream instanceof Socket ? {} : { _write: write });
  stream.on("error", (error) => {
    const code = codeOf(error) ?? error.message;
    // A reader such as `head` has seen enough, which is no fault.
    if (code === "EPIPE") process.exit();
    process.exit(reportFailure(new ValueError(`The output is incomplete: ${causeOf(code)}.`)));
  });
}

/** A message that cannot be written is dropped, so that a full log never stops a game or a server. */
function ignoreFailures(stream: NodeJS.WriteStream): void {
  const write = stream._write.bind(stream);
  // A write that failed would never drain, so each one reports success.
  stream._write = (chunk, encoding, done) => write(chunk, encoding, () => done());
  stream._writev = undefined;
  stream.on("error", () => {});
}

guardOutput(process.stdout);
ignoreFailures(process.stderr);

try {
  await run(process.argv.slice(2));
} catch (error) {
  process.exitCode = reportFailure(error);
}
