// Runs before Pyxel's script: it shows progress, and one message however the loading fails.
(cannotLoad) => {
  const PATIENCE = 45000;  // milliseconds with no byte, after which the player is told
  const NO_WEBGL = "This game needs WebGL, which this browser lacks or has turned off.";

  // Pyxel dies where the browser has no pads to offer, or refuses to.
  const realGamepads = navigator.getGamepads;
  Object.defineProperty(navigator, "getGamepads", {value: () => {
    try { return realGamepads.call(navigator) || []; } catch { return []; }
  }});

  const realFetch = fetch, realCreate = document.createElement;
  const note = document.createElement("p");
  const sizes = new Map();
  let ready = false, failed = false, timer;
  const say = (id, textContent) => {
    Object.assign(note, {id, textContent});
    if (!note.isConnected) document.documentElement.append(note);
  };

  const webgl = document.createElement("canvas").getContext("webgl");
  if (!webgl) return say("offline", NO_WEBGL);
  webgl.getExtension("WEBGL_lose_context")?.loseContext();

  // Until the game starts there is nothing to take a drop, and Pyxel would die of a folder.
  addEventListener("drop", (event) => {
    if (window.pyxelContext?.initialized) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);

  const fail = () => {
    failed ||= !ready;
    if (failed) say("offline", cannotLoad);
  };
  const progress = () => {
    if (ready || failed) return;
    const megabytes = [...sizes.values()].reduce((sum, size) => sum + size, 0) / 1e6;
    say("loading", `Loading: ${megabytes.toFixed(1)} MB of about 17`);
    clearTimeout(timer);
    timer = setTimeout(() => ready || say("offline", cannotLoad), PATIENCE);
  };
  const count = async (response) => {
    const reader = response.body.getReader();
    for (let size = 0, part; !(part = await reader.read()).done; progress()) {
      size += part.value.length;
      sizes.set(response.url, Math.max(size, sizes.get(response.url) ?? 0));
    }
  };

  // Pyodide only logs some failed downloads, and Pyxel waits for ever for a failed picture.
  window.fetch = (...request) => realFetch(...request).then((response) => {
    if (!response.ok) fail();
    else if (!ready) count(response.clone()).catch(fail);
    return response;
  }, (error) => { fail(); throw error; });
  document.createElement = (...tag) => {
    const element = realCreate.apply(document, tag);
    if (element.tagName === "IMG") element.addEventListener("error", fail);
    return element;
  };
  addEventListener("error", (event) => event.target.rel === "icon" || fail(), true);
  addEventListener("polder-failed", fail);

  const watcher = new MutationObserver(() => {
    if (failed || !document.getElementById("pyxel-prompt")) return;
    ready = true;
    watcher.disconnect();
    note.remove();
    window.fetch = realFetch;
    delete document.createElement;
    dispatchEvent(new Event("polder-loaded"));
  });
  watcher.observe(document, {childList: true, subtree: true});
  progress();
}
