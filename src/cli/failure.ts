// How a command fails: its message, and its exit status.
import { printable, ValueError } from "../engine/errors.ts";

const BAD_INPUT = 1;
const WRONG_USAGE = 2;

/** A command line that asks for something that gridcade does not have. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** Looks up a game, a mode or a bot. To name one that does not exist is wrong usage, not bad input. */
export function named<Found>(lookUp: () => Found): Found {
  try {
    return lookUp();
  } catch (error) {
    throw error instanceof ValueError ? new UsageError(error.message) : error;
  }
}

/** Says what went wrong on standard error, without a stack trace. Returns the exit status. */
export function reportFailure(error: unknown): number {
  const cause = error instanceof Error ? error.message : String(error);
  const isForeseen = error instanceof ValueError || error instanceof UsageError;
  const message = isForeseen ? cause : `gridcade had to stop: ${cause}`;
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
  return error instanceof UsageError ? WRONG_USAGE : BAD_INPUT;
}

type Causes = Readonly<Record<string, string>>;

const CAUSES: Causes = {
  EISDIR: "it is a folder, not a file",
  EACCES: "you do not have permission",
  EPERM: "you do not have permission",
  EROFS: "it is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "the file would be larger than the system allows",
  EIO: "the device failed",
  EBUSY: "another program has locked it",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its links go round in a circle",
};

/** The system's code for an error, such as ENOENT, if the error is the system's. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** A code in plain words. `own` has those whose meaning depends on what was tried. */
export function causeOf(code: string, own: Causes = {}): string {
  return own[code] ?? CAUSES[code] ?? `the system says ${code}`;
}
