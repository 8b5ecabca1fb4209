/** A seed, option, grid or file that cannot be used. The message names the cause. */
export class ValueError extends Error {
  override readonly name = "ValueError";
}

/** A move that the rules do not allow here. The message says why. */
export class IllegalMoveError extends Error {
  override readonly name = "IllegalMoveError";
}

/** A game, mode or version that a newer gridcade may know. Stored data that names one is not damaged. */
export class UnknownError extends ValueError {}
