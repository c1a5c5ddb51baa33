// The page's half of worker.js: it has the files stored, and says so the first time.
// That waits until the game has loaded, or the runtime would be downloaded twice at once.
(worker) => addEventListener("polder-loaded", async () => {
  const SHOWN_FOR = 6000;  // milliseconds
  try {
    const {active} = await navigator.serviceWorker.register(worker);
    if (active) return active.postMessage("Store what is missing");
    await navigator.serviceWorker.ready;
  } catch {
    return;  // a browser has no workers over plain HTTP, and a frame may be refused them
  }
  const note = Object.assign(document.createElement("p"), {
    id: "offline-ready",
    role: "status",
    textContent: "Ready to play offline",
    style: `position: fixed; z-index: 2000; inset: auto 0 8px; width: fit-content; margin: 0 auto;
      padding: 8px 16px; border: 2px solid #ffd23f; background: #14182e; color: #f8f4e3;
      font: 16px sans-serif; pointer-events: none`,
  });
  document.documentElement.append(note);
  setTimeout(() => note.remove(), SHOWN_FOR);
})
