// The service worker. The build puts `APP` before this. A version is used only once every file of it is here.
/* global APP -- see app.d.ts */

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const PREFIX = `durak-trainer ${scope} `;
const CACHE = PREFIX + APP.version;
// A host may not know these, and a browser insists.
/** @type {Record<string, string>} */
const TYPES = { mjs: "text/javascript", js: "text/javascript", wasm: "application/wasm" };

const ownPages = async () =>
  (await service.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));

/** @param {BufferSource} content */
async function hashOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * From an earlier version if that has it, and otherwise from the host.
 * @param {string} name @param {string} hash @param {(bytes: number) => void} arrived
 */
async function obtain(name, hash, arrived) {
  const kept = await caches.match(scope + name);
  const isSame = kept?.headers.get("X-Hash") === hash;
  const response = kept && isSame ? kept : await fetch(scope + name, { cache: "no-cache" });
  const parts = [];
  for (let reader = response.body?.getReader(), part; (part = (await reader?.read())?.value); ) {
    parts.push(part);
    arrived(part.length);
  }
  const content = await new Blob(parts).arrayBuffer();
  if ((await hashOf(content)) !== hash) throw new Error(`${name} is not of this version.`);
  const type = TYPES[name.replace(/.*\./, "")] ?? response.headers.get("Content-Type") ?? "";
  return new Response(content, { headers: { "Content-Type": type, "X-Hash": hash } });
}

async function download() {
  const [cache, pages, files] = [await caches.open(CACHE), await ownPages(), Object.entries(APP.files)];
  const total = files.reduce((sum, [, [, size]]) => sum + size, 0);
  let done = 0;
  /** @param {number} bytes */
  const arrived = (bytes) => {
    done += bytes;
    for (const page of pages) page.postMessage(done / total);
  };
  await Promise.all(files.map(async ([name, [hash]]) => cache.put(scope + name, await obtain(name, hash, arrived))));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await service.clients.claim();
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const name = request.url.slice(scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && ["", "index.html", ...APP.routes].includes(name)) {
    return new Response(APP.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  return (await caches.match(scope + name, { cacheName: CACHE })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(download()));
service.addEventListener("activate", (event) => event.waitUntil(takeOver()));
service.addEventListener("fetch", (event) => event.request.url.startsWith(scope) && event.respondWith(answer(event.request)));
service.addEventListener("message", (event) =>
  event.waitUntil(ownPages().then((pages) => (pages.length > 1 ? event.ports[0].postMessage("declined") : service.skipWaiting()))),
);
