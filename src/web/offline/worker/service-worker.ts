// Keeps a copy of the built site, and answers from it. Any other request, such as one to `/api/`,
// goes to the network untouched.
import { cacheNames } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const OLD_FILES = `gridcade-old-files-${scope}`;

// The build puts the list of files here. A query that some other site adds to a link changes nothing.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// An asset that is not in that list is asked for by a tab of the version before.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(`${scope}assets/`)) return;
  const kept = caches.match(request, { cacheName: OLD_FILES, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});

// The tab of the first visit works offline too, without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** The browser may take its time over the change, and by then the player may be in a game. */
async function keepOldFiles(): Promise<void> {
  await caches.delete(OLD_FILES);
  const current = await caches.open(cacheNames.precache);
  const old = await caches.open(OLD_FILES);
  for (const request of await current.keys()) {
    const response = await current.match(request);
    if (response) await old.put(request, response);
  }
}

let keeping: Promise<void> | undefined;

async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  keeping ??= keepOldFiles();
  await keeping;
  await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
});
