// What Pyxel leaves undone on a page: the browser's keys, silence, drops, and a lost picture.
(notify) => {
  const MOST_FILES = 500, MOST_BYTES = 32 * 2 ** 20;  // in one drop, which is kept in memory
  const {pyodide, canvas} = window.pyxelContext;
  const engine = pyodide._module;
  let stopped = false;

  // Pyxel would swallow the keys that reload, zoom, leave the page and open the browser's tools.
  // It would also take AltGr for Alt, and download a GIF when a French # is typed.
  const isTheBrowsers = (event) => {
    if (["F5", "F11", "F12", "AltGraph"].includes(event.key)) return true;
    if (event.getModifierState("AltGraph")) return false;  // Windows calls it Ctrl and Alt
    const latin = /^[ -~]$/.test(event.key);
    const mark = latin ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    const marks = event.shiftKey ? /^[rlij+=_\d-]$/ : /^[rl+=\d-]$/;
    return (event.ctrlKey || event.metaKey) && marks.test(mark);
  };
  for (const kind of ["keydown", "keypress", "keyup"]) addEventListener(kind, (event) => {
    if (stopped || (kind !== "keyup" && isTheBrowsers(event))) event.stopImmediatePropagation();
  }, true);

  // A Mac's browsers report no key's release while Cmd is down, so Pyxel would think it held.
  const held = new Map();
  const release = ({key, code, keyCode, location}) => document.dispatchEvent(
    new KeyboardEvent("keyup", {key, code, keyCode, location, bubbles: true}));
  addEventListener("keydown", (event) => {
    if (["Meta", "Shift", "Control", "Alt"].includes(event.key)) return;
    if (event.metaKey && !event.repeat && held.has(event.code)) release(event);
    held.set(event.code, event);
  }, true);
  addEventListener("keyup", (event) => {
    held.delete(event.code);
    if (event.key === "Meta") held.forEach(release);
  }, true);

  // A hidden tab gets no frame in which the game could stop its music.
  const followSight = () => {
    const audio = engine.SDL2?.audioContext;
    if (!audio) return;
    const silent = () => stopped || document.hidden;
    audio.onstatechange = () => audio.state === "running" && silent() && followSight();
    (silent() ? audio.suspend() : audio.resume()).catch(() => {});
  };
  addEventListener("visibilitychange", followSight);
  setTimeout(followSight);  // the player may have left while the game was starting

  // Pyxel cannot draw again once the browser has taken its WebGL context.
  canvas.addEventListener("webglcontextlost", () => {
    stopped = true;
    engine._emscripten_pause_main_loop();
    canvas.style.visibility = "hidden";  // or it is a white sheet
    followSight();
    dispatchEvent(new Event("polder-away"));
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const dialog = make("dialog", {id: "polder-lost", onclose: () => dialog.showModal()});
    dialog.append(
      make("p", {textContent: "The browser has lost the picture, so the game has stopped."}),
      make("button", {textContent: "Reload", onclick: () => location.reload()}),
    );
    for (const kind of ["touchstart", "touchmove", "touchend"]) {
      dialog.addEventListener(kind, (event) => event.stopPropagation());
    }
    document.body.append(dialog);
    dialog.showModal();
  });

  // Pyxel's own handler takes a folder for a file, and dies of it.
  const filesIn = async (folder) => {
    const reader = folder.createReader(), entries = [];
    for (let more = true; more && entries.length <= MOST_FILES;) {
      const batch = await new Promise((...settle) => reader.readEntries(...settle));
      entries.push(...batch.filter((entry) => entry.isFile));
      more = batch.length > 0;
    }
    return Promise.all(entries.map((entry) => new Promise((...settle) => entry.file(...settle))));
  };
  let drops = 0;
  const take = async (dropped) => {
    const files = dropped.isDirectory ? await filesIn(dropped) : [dropped];
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    if (files.length > MOST_FILES || bytes > MOST_BYTES) {
      return notify(`${dropped.name} is too large`);
    }
    const home = `/tmp/dropped/${++drops}`, path = `${home}/${dropped.name}`;
    const folder = dropped.isDirectory ? path : home;
    pyodide.FS.mkdirTree(folder);
    for (const file of files) {
      pyodide.FS.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    }
    pyodide.runPython(
      "import pyxel; vars(pyxel).setdefault('_dropped_files', []).append(path)",
      {globals: pyodide.toPy({path})});
  };
  const isForTheGame = (event) =>
    event.dataTransfer.types.includes("Files") && event.target.type !== "file";
  addEventListener("dragover", (event) => isForTheGame(event) && event.preventDefault(), true);
  addEventListener("drop", (event) => {
    if (!isForTheGame(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    for (const item of event.dataTransfer.items) {
      const entry = item.webkitGetAsEntry();
      const dropped = entry?.isDirectory ? entry : item.getAsFile();
      if (dropped) take(dropped).catch(() => notify(`The browser cannot read ${dropped.name}`));
    }
  }, true);
}
