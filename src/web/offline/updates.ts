// Picks the moment for the stored site to change to a newer version.
import { address } from "../shell/address.ts";

const SETTLING_TIME = 500;
const TIME_BETWEEN_CHECKS = 60 * 60_000;

/** Whether a reload would take nothing from the player. */
function isAtRest(): boolean {
  return address.peek().page === "" && !document.querySelector("dialog[open]");
}

export function keepUpToDate(registration: ServiceWorkerRegistration): void {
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
