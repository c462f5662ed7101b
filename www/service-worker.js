// Keeps the site working offline. The network comes first, so nobody is left with an old release.
// The bundler supplies BUILD: { version, files: { player: string[], main: string[] } }.

const prefix = `beebsaga ${registration.scope} `;
const cacheName = prefix + BUILD.version;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

/** Stores one part of the site, and only then lets go of earlier releases. */
async function keep(files) {
  const cache = await caches.open(cacheName);
  const kept = await Promise.all(files.map((file) => cache.match(file)));
  await cache.addAll(files.filter((_, index) => !kept[index]));
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

// Each page names its part, so that a player never downloads the workbench.
addEventListener("message", (event) => event.waitUntil(keep(BUILD.files[event.data])));

async function fromCache(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(address, { ignoreVary: true })) ?? Response.error();
}

addEventListener("fetch", (event) => event.respondWith(fetch(event.request).catch(() => fromCache(event.request))));
