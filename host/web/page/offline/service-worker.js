// Keeps one whole version of the game for use offline. The build fills in VERSION and FILES.
// Each version's files have a folder of their own, so a page never gets another version's.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `nibbler ${worker.registration.scope} `;
const cacheName = `${prefix}VERSION`;
const files = "FILES".split(" ");

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** The version before this one stays, for a tab that is still loading it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const own = await caches.match(request, { cacheName, ignoreSearch: true });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
