// The offline export's service worker. Each export has its own version, and so its own cache.
(version, files) => {
  const PATIENCE = 4000;  // milliseconds to wait for a newer page
  const PAGE = "index.html";
  const family = `polder ${registration.scope} `, name = family + version;

  // The runtime's folder is named after its contents, so any stored copy of those files is right.
  const request = (file) => new Request(file, {cache: file.includes("/") ? "default" : "no-cache"});
  addEventListener("install", (event) => event.waitUntil(
    caches.open(name).then((cache) => cache.addAll(files.map(request))).then(() => skipWaiting()),
  ));
  addEventListener("activate", (event) => event.waitUntil((async () => {
    const older = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
    await Promise.all(older.map((key) => caches.delete(key)));
    await clients.claim();
  })()));

  const stored = (file) => caches.match(file, {cacheName: name});
  const newestPage = async () => {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    const fresh = await Promise.race([fetch(request(PAGE)).catch(() => {}), late]);
    const page = fresh?.ok ? fresh : await stored(PAGE);
    return page ? new Response(page.body, page) : fetch(PAGE);  // a copy forgets any redirect
  };
  addEventListener("fetch", (event) => {
    const path = event.request.url.split(/[?#]/)[0];
    const isPage = [registration.scope, registration.scope + PAGE].includes(path);
    event.respondWith(
      isPage ? newestPage() : stored(event.request).then((file) => file ?? fetch(event.request)),
    );
  });
}
