// The page's side of offline play: it starts the service worker, and picks the moment for an update.
import { signal } from "@preact/signals";
import { address } from "../shell/address.ts";

/** Lets a page settle before any work in the background. */
const SETTLING_TIME = 500;
const TIME_BETWEEN_CHECKS = 60 * 60_000;
/** Each wait after a failed install is twice the last. */
const FIRST_WAIT = 2_000;

/** Whether the whole site is stored in this browser. */
export const isReadyOffline = signal(false);

/** Whether a reload would take nothing from the player. */
function isAtRest(): boolean {
  return address.peek().page === "" && !document.querySelector("dialog[open]");
}

function keepUpToDate(registration: ServiceWorkerRegistration): void {
  const ownWorker = registration.active;
  let isOutdated = false;

  function renew(): void {
    if (!isAtRest()) return;
    if (isOutdated) location.reload();
    else registration.waiting?.postMessage("take-over");
  }

  function check(): void {
    renew();
    // Without a network this fails, and the next check tries again.
    registration.update().catch(() => undefined);
  }

  const awaitInstall = (): void => registration.installing?.addEventListener("statechange", renew);
  registration.addEventListener("updatefound", awaitInstall);
  awaitInstall();

  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = navigator.serviceWorker.controller !== ownWorker;
    renew();
  });

  // A change of worker while the home page is being fetched can hang for half a minute.
  address.subscribe(() => isAtRest() && setTimeout(check, SETTLING_TIME));
  document.addEventListener("visibilitychange", () => document.hidden || check());
  document.addEventListener("close", renew, { capture: true });
  setInterval(check, TIME_BETWEEN_CHECKS);
}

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

async function installUntilDone(): Promise<void> {
  for (let wait = FIRST_WAIT; ; wait *= 2) {
    const registration = await install().catch(() => null);
    isReadyOffline.value = registration !== null;
    if (registration) return keepUpToDate(registration);
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener("online", resolve, { once: true });
    });
  }
}

/** The app draws nothing in `root` until its first page is ready to play. */
export function keepOfflineOnceDrawn(root: Element): void {
  // Over plain http there are no service workers, and the site needs its network.
  if (!("serviceWorker" in navigator)) return;
  new MutationObserver((_, observer) => {
    observer.disconnect();
    setTimeout(installUntilDone, SETTLING_TIME);
  }).observe(root, { childList: true });
}
