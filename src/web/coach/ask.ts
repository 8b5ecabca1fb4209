// Asks the coach for hints and reviews. It runs in a worker, so that no frame waits for it.
import { askerOf } from "../shell/ask-worker.ts";
import type { Tasks } from "./worker.ts";

export const ask = askerOf<Tasks>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  "The coach could not be fetched. Check the connection, and try again.",
);
