// The process that holds one guest. Node denies it files and new processes, and this file takes away
// the network and every way to reach Node's own modules.
import { runInThisContext } from "node:vm";
import type { GuestRequest } from "../workshop/sandbox.ts";

declare const answer: (request: GuestRequest) => Promise<unknown>;

const parent = process;

/** A script that is run by `vm` has no `import()`, and the flags of this process forbid `eval`. */
function startGuest(script: string): void {
  // Node loads these on first use, which must come before `process` goes.
  void [Response, crypto];
  for (const name of ["process", "fetch", "WebSocket", "EventSource", "navigator"])
    Reflect.deleteProperty(globalThis, name);
  // The client behind `fetch` is kept under a symbol, which can be emptied but not deleted.
  for (const symbol of Object.getOwnPropertySymbols(globalThis))
    Reflect.set(globalThis, symbol, undefined);
  // Pyodide then takes this for a browser's worker, and asks for nothing of Node's.
  const worker = {
    self: globalThis,
    WorkerGlobalScope: Object,
    location: "https://python.invalid/",
  };
  Object.assign(globalThis, worker);
  runInThisContext(script);
}

parent.on("message", async (message: string | GuestRequest) => {
  if (typeof message === "string") startGuest(message);
  else parent.send?.(await answer(message));
});
