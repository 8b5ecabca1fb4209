// Keeps a copy of the built site, and answers from it. Any other request, such as one to `/api/`,
// goes to the network untouched.
import { cacheNames } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
/** Every version of this file holds this text, so it also tells this file from another site's. */
const OWN_MARK = "gridcade-old-files-";
const OLD_FILES = OWN_MARK + scope;
const WORKSHOP_FILES = `gridcade-workshop-${scope}`;
/** The milliseconds that a page waits to learn whose address this is, on a network that hangs. */
const PATIENCE = 1_000;

/** No answer, or a host in trouble, is what the copy is for. Any other answer is another site's. */
async function isSiteGone(): Promise<boolean> {
  try {
    const response = await fetch(self.location.href, { cache: "no-cache", redirect: "manual" });
    if (response.status >= 500 || [408, 429].includes(response.status)) return false;
    return !(await response.text()).includes(OWN_MARK);
  } catch {
    return false;
  }
}

/** Without its caches, this worker passes every request on. Saves are in IndexedDB, and stay. */
async function stepAsideIfGone(): Promise<void> {
  if (!(await isSiteGone())) return;
  await Promise.all(
    [cacheNames.precache, OLD_FILES, WORKSHOP_FILES].map((name) => caches.delete(name)),
  );
  await self.registration.unregister();
}

let checked: Promise<void> | undefined;

// A port on this computer may serve gridcade today and another site tomorrow.
self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const checking = stepAsideIfGone();
  event.waitUntil(checking);
  checked = Promise.race([checking, new Promise<void>((done) => setTimeout(done, PATIENCE))]);
});
addPlugins([{ handlerWillStart: async () => checked }]);

// The build puts the list of files here. The workshop's are large, so they wait until it is opened.
const files = self.__WB_MANIFEST;
const urlOf = (file: (typeof files)[number]): string =>
  new URL(typeof file === "string" ? file : file.url, scope).href;
const workshopUrls = files.map(urlOf).filter((url) => /\/workshop-[^/]*$/.test(url));

// A query that some other site adds to a link changes nothing.
precacheAndRoute(
  files.filter((file) => !workshopUrls.includes(urlOf(file))),
  { ignoreURLParametersMatching: [/./] },
);

async function keepWorkshop(): Promise<void> {
  const cache = await caches.open(WORKSHOP_FILES);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(workshopUrls.filter((url) => !kept.includes(url)));
}

// Whoever has used the workshop has it offline after an update too.
self.addEventListener("install", (event) =>
  event.waitUntil(
    caches.has(WORKSHOP_FILES).then((isUsed) => (isUsed ? keepWorkshop() : undefined)),
  ),
);

async function dropOldWorkshop(): Promise<void> {
  if (!(await caches.has(WORKSHOP_FILES))) return;
  const cache = await caches.open(WORKSHOP_FILES);
  for (const { url } of await cache.keys())
    if (!workshopUrls.includes(url)) await cache.delete(url, { ignoreVary: true });
}

// An asset that is not stored with the rest is the workshop's, or is for a tab of the version before.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(`${scope}assets/`)) return;
  const cacheName = workshopUrls.includes(request.url) ? WORKSHOP_FILES : OLD_FILES;
  const kept = caches.match(request, { cacheName, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});

// The tab of the first visit works offline too, without a reload.
self.addEventListener("activate", (event) =>
  event.waitUntil(self.clients.claim().then(dropOldWorkshop)),
);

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
  // The workshop's frame is listed like a tab of its own.
  const own = tabs.filter(({ url }) => url.startsWith(scope) && url !== `${scope}sandbox.html`);
  if (own.length > 1) return;
  keeping ??= keepOldFiles();
  await keeping;
  await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
  if (event.data === "keep-workshop") event.waitUntil(keepWorkshop());
});
