// Handles a standard output or standard error that cannot be written.
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { ValueError } from "../engine/errors.ts";
import { causeOf, codeOf, reportFailure } from "./failure.ts";

let needsReader = true;

/** For a command that has results to store, and so must finish even if no one reads its output. */
export function finishWithoutReader(): void {
  needsReader = false;
}

/** Ends the command, with the cause, if any of its output cannot be written. */
export function guardOutput(stream: NodeJS.WriteStream & { fd: number }): void {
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
    if (code !== "EPIPE")
      process.exit(reportFailure(new ValueError(`The output is incomplete: ${causeOf(code)}.`)));
    // A reader such as `head` has seen enough, which is no fault.
    if (needsReader) process.exit();
  });
}

/** A message that cannot be written is dropped, so that a full log never stops a game or a server. */
export function ignoreFailures(stream: NodeJS.WriteStream): void {
  const write = stream._write.bind(stream);
  // A write that failed would never drain, so each one reports success.
  stream._write = (chunk, encoding, done) => write(chunk, encoding, () => done());
  stream._writev = undefined;
  stream.on("error", () => {});
}
