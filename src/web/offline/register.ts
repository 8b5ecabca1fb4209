// The page's side of offline play: it starts the service worker, and picks the moment for an update.
import { address } from "../shell/address.ts";

/** Lets the home page settle before an update is looked for. */
const SETTLING_TIME = 500;
const TIME_BETWEEN_CHECKS = 60 * 60_000;

/** Whether a reload would take nothing from the player. */
function isAtRest(): boolean {
  return address.peek().page === "" && !document.querySelector("dialog[open]");
}

function keepUpToDate(registration: ServiceWorkerRegistration): void {
  let { controller } = navigator.serviceWorker;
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
    isOutdated = controller !== null;
    controller = navigator.serviceWorker.controller;
    renew();
  });

  // A change of worker while the home page is being fetched can hang for half a minute.
  address.subscribe(() => isAtRest() && setTimeout(check, SETTLING_TIME));
  document.addEventListener("visibilitychange", () => document.hidden || check());
  document.addEventListener("close", renew, { capture: true });
  setInterval(check, TIME_BETWEEN_CHECKS);
}

export async function register(): Promise<void> {
  try {
    keepUpToDate(await navigator.serviceWorker.register("service-worker.js"));
  } catch {
    // Over plain http, or where service workers are blocked, the site simply needs its network.
  }
}
