// The offline export's service worker. Each export has its own version, and so its own cache.
(version, files) => {
  const PATIENCE = 4000;  // milliseconds to wait for the whole of a newer page
  const PAGE = "index.html";
  const family = `polder ${registration.scope} `, name = family + version;

  // The runtime's folder is named after its contents, so any stored copy of those files is right.
  const request = (file) => new Request(file, {cache: file.includes("/") ? "default" : "no-cache"});
  // Under a host's `Vary: Origin`, a module's request would not match the one that stored it.
  const stored = (file) => caches.match(file, {cacheName: name, ignoreVary: true});
  const storeMissing = async () => {
    const found = await Promise.all(files.map(stored));
    const cache = await caches.open(name);
    await cache.addAll(files.filter((file, index) => !found[index]).map(request));
  };
  addEventListener("install", (event) => event.waitUntil(storeMissing().then(() => skipWaiting())));
  // The page sends one at each visit, since any other app on the host can clear our cache.
  addEventListener("message", (event) => event.waitUntil(storeMissing()));
  addEventListener("activate", (event) => event.waitUntil((async () => {
    const older = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
    await Promise.all(older.map((key) => caches.delete(key)));
    await clients.claim();
  })()));

  const newestPage = async (asked) => {
    const kept = await stored(PAGE);
    if (!kept) return fetch(asked);
    try {
      const fresh = await fetch(request(PAGE), {signal: AbortSignal.timeout(PATIENCE)});
      if (fresh.ok) return new Response(await fresh.blob(), fresh);
    } catch {}  // there is no network, or the page stalled or was cut short
    return new Response(kept.body, kept);  // a copy forgets any redirect
  };
  const storedOrFetched = async (asked) => (await stored(asked)) ?? fetch(asked);
  addEventListener("fetch", (event) => {
    const path = event.request.url.split(/[?#]/)[0];
    const isPage = [registration.scope, registration.scope + PAGE].includes(path);
    event.respondWith((isPage ? newestPage : storedOrFetched)(event.request));
  });
}
