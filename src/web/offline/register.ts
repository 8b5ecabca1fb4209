// The page's side of offline play: it starts the service worker.
import { signal } from "@preact/signals";

/** Each wait after a failed install is twice the last. */
const FIRST_WAIT = 2_000;

/** Whether the whole site is stored in this browser. */
export const isReadyOffline = signal(false);

/** Rejects if the network fails before the worker has stored every file. */
async function install(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The install failed.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

export async function installUntilDone(): Promise<void> {
  for (let wait = FIRST_WAIT; ; wait *= 2) {
    const registration = await install().catch(() => null);
    isReadyOffline.value = registration !== null;
    // If this part cannot be fetched, the update waits for the next visit.
    if (registration)
      return import("./updates.ts").then(
        ({ keepUpToDate }) => keepUpToDate(registration),
        () => undefined,
      );
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener("online", resolve, { once: true });
    });
  }
}
