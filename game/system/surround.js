// What lies round the picture: a sea in the palette's colours, with a touch screen's buttons.
(hasTouch, offerInstall) => {
  const BUTTONS_NEED = 60;  // pixels beside or above the picture
  const ICONS = {
    pause: "M2 1h3v10h-3M7 1h3v10h-3",
    full: "M0 0h5v2h-3v3h-2M7 0h5v5h-2v-3h-3M0 7h2v3h3v2h-5M10 7h2v5h-5v-2h3",
    install: "M5 0h2v4h3v1h-1v1h-1v1h-1v1h-2v-1h-1v-1h-1v-1h-1v-1h3M0 8h2v2h8v-2h2v4h-12",
  };
  const RIPPLES = "M3 5h2v-1h3v1h2v1h-2v-1h-3v1h-2M23 19h2v-1h3v1h2v1h-2v-1h-3v1h-2M30 8h3v1h-3";
  const root = document.documentElement, canvas = document.getElementById("canvas");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const svg = (width, height, path, fill) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ` +
    `shape-rendering="crispEdges"><path d="${path}" fill="${fill}"/></svg>`;

  const room = make("div", {id: "polder-room"});  // the part of the page that the picture may fill
  const bar = make("div", {id: "polder-buttons"});
  const theme = make("meta", {name: "theme-color"});
  canvas.before(room);
  canvas.after(bar);
  document.head.append(theme, make("style", {textContent: `
    html { background: var(--deep) !important; }
    div#pyxel-screen { overflow: hidden; touch-action: none;
      background: var(--ripples) 0 0 / 120px 84px, var(--deep) !important; }
    #polder-room { position: absolute; inset: 0; }
    @media (orientation: portrait) { #polder-room { bottom: var(--for-pad, 0); } }
    canvas#canvas { inset: var(--top) auto auto var(--left); outline: none;
      width: var(--width) !important; height: var(--height) !important;
      box-shadow: 0 0 0 2px var(--ink), 0 0 0 6px var(--earth), 0 0 0 8px var(--ink); }
    #polder-buttons { display: none; position: absolute; gap: 8px;
      top: max(8px, env(safe-area-inset-top)); left: max(8px, env(safe-area-inset-left)); }
    #polder-buttons button { width: 44px; height: 44px; padding: 8px; border-radius: 0;
      border: 2px solid var(--sand); box-shadow: 0 0 0 2px var(--ink);
      background: var(--ink); color: var(--paper); }
    #polder-buttons button:active { color: var(--gold); }
    #polder-buttons button[aria-disabled=true] { border-color: var(--deep); color: var(--deep); }
    /* With no room beside the picture, the pause alone lies over its corner, and only in play. */
    #polder-buttons.cramped { top: 2px; left: 2px; opacity: 0.7; }
    #polder-buttons.cramped :is(button + button, [aria-disabled=true]) { display: none; }
    #polder-buttons svg { display: block; }`}));

  // Pyxel would scale the picture to the page's pixels, and the browser then to the screen's, which
  // leaves them uneven. So the canvas holds the picture unscaled, and the browser alone enlarges it.
  let pictureWidth, pictureHeight;
  const place = (box) => {
    for (const name in box) canvas.style.setProperty(`--${name}`, `${box[name]}px`);
  };
  const fit = () => {
    const {width, height} = room.getBoundingClientRect();
    const scale = Math.min(width / pictureWidth, height / pictureHeight);
    const left = (width - pictureWidth * scale) / 2, top = (height - pictureHeight * scale) / 2;
    place({left, top, width: pictureWidth * scale, height: pictureHeight * scale});
    bar.style.display = hasTouch ? "flex" : "none";
    bar.className = Math.max(left, top) < BUTTONS_NEED ? "cramped" : "";
    bar.style.flexDirection = left > top ? "column" : "row";
  };
  // At each resize SDL gives the canvas as many pixels as it then covers. Nothing is painted between.
  addEventListener("resize", () => {
    place({width: pictureWidth, height: pictureHeight});
    requestAnimationFrame(fit);
  }, true);

  const add = (icon, ariaLabel, onclick) => bar.appendChild(make("button",
    {ariaLabel, onclick, tabIndex: -1, innerHTML: svg(12, 12, ICONS[icon], "currentColor")}));
  const pause = () => dispatchEvent(new Event("polder-away"));
  const pauseButton = add("pause", "Pause", pause);
  pauseButton.onpointerdown = pause;  // no click comes while another finger is down
  if (document.fullscreenEnabled) add("full", "Full screen", () =>
    (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen())
      .catch(() => {}));
  // Only iOS has `standalone` on a touch screen, and only the offline export has a manifest.
  if (navigator.standalone === false && window.top === window &&
      document.querySelector("[rel=manifest]")) {
    add("install", "Install", () => { pause(); offerInstall(); });
  }
  // Pyxel would cancel the click, and a button with the focus would take the game's keys.
  for (const kind of ["touchstart", "touchmove", "touchend"]) {
    bar.addEventListener(kind, (event) => event.stopPropagation());
  }
  bar.onmousedown = (event) => event.preventDefault();

  return {
    allowPause(allowed) { pauseButton.ariaDisabled = String(!allowed); },

    show(width, height, json) {
      [pictureWidth, pictureHeight] = [width, height];
      dispatchEvent(new Event("resize"));
      const colours = JSON.parse(json);
      for (const name in colours) root.style.setProperty(`--${name}`, colours[name]);
      const ripples = encodeURIComponent(svg(40, 28, RIPPLES, colours.sea));
      root.style.setProperty("--ripples", `url("data:image/svg+xml,${ripples}")`);
      theme.content = colours.deep;
    },
  };
}
