import { constants } from "node:os";

/** Without a handler, each of these ends the process without an exit event. */
export const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Exits with the status that a shell gives a death by this signal. */
export function exitFor(signal: (typeof FATAL_SIGNALS)[number]): never {
  process.exit(128 + constants.signals[signal]);
}
