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
