// The browser's half of page.py: the clipboard, files, and a panel whose text can be selected.
// A frame may refuse the clipboard, prompts and downloads, and says so only of the first.
(notify, pasted, typed, covered, mostBytes) => {
  const HOW_TO_OPEN = "A friend can paste it into the game, under Code or link.";
  const framed = window.top !== window;
  const longestAddress = Math.max(8000, location.href.length);  // that the server will answer

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const button = (label, onclick) => make("button", {onclick}, label);
  const panel = make("dialog", {id: "polder-panel", onclose: () => panel.open || covered(false)});
  document.body.append(panel, make("style", {}, `
    :root { --ink: #14182e; --deep: #14182e; --paper: #f8f4e3; }  /* until a palette is set */
    dialog { box-sizing: border-box; width: min(34em, 92vw); max-width: none; padding: 12px 16px;
      border: 3px solid var(--sand); outline: 3px solid var(--ink); background: var(--ink);
      color: var(--paper); font: 16px/1.4 ui-monospace, Menlo, Consolas, monospace; }
    dialog::backdrop { background: var(--ink); opacity: 0.6; }
    dialog p { margin: 8px 0; }
    dialog textarea { display: block; box-sizing: border-box; width: 100%; padding: 6px;
      border: 0; border-radius: 0; resize: none; background: var(--deep); color: var(--paper);
      font: inherit; }
    dialog ::selection { background: var(--gold); color: var(--ink); }
    dialog :focus-visible { outline: 2px solid var(--gold); }
    dialog input { max-width: 100%; color: inherit; font: inherit; }
    dialog button, dialog ::file-selector-button { min-height: 44px; margin: 10px 10px 0 0;
      padding: 0 1em; border: 2px solid var(--gold); border-radius: 0; background: var(--ink);
      color: var(--gold); font: inherit; font-weight: bold; }
    dialog button:active { background: var(--gold); color: var(--ink); }
    #polder-panel:has([enterkeyhint]) { margin-top: 8px; }  /* clear of the phone's keyboard */`));

  const close = () => panel.close();
  const show = (...parts) => {
    panel.replaceChildren(...parts, button("Close", close));
    if (!panel.open) panel.showModal();
    covered(true);
    const box = panel.querySelector("textarea");
    box?.select();
    box?.scrollTo(0, 0);
  };

  // The newer way is refused in most frames, and the older one without a recent press.
  const write = async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      let written = false;
      const give = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
        written = true;
      };
      document.addEventListener("copy", give);
      written = document.execCommand("copy") && written;
      document.removeEventListener("copy", give);
      return written;
    }
  };
  const outcome = (written, name) => written
    ? `The ${name} is copied.`
    : `The browser would not copy the ${name}. Select it, and copy it yourself.`;
  const offered = (text, name, status) => [
    make("textarea", {value: text, readOnly: true, rows: 3, ariaLabel: `Copy the ${name}`}),
    button(`Copy the ${name}`, async () => {
      status.textContent = outcome(await write(text), name);
    }),
  ];

  // Pyxel would swallow the keys that paste, and all that is done in the panel.
  const isPaste = (event) => (event.ctrlKey || event.metaKey) &&
    (/^[ -~]$/.test(event.key) ? event.key.toLowerCase() === "v" : event.code === "KeyV");
  for (const kind of ["keydown", "keypress"]) addEventListener(kind, (event) => {
    if (panel.open || isPaste(event)) event.stopImmediatePropagation();
    if (panel.open && event.key === "Enter" && !event.repeat && event.target.readOnly) close();
  }, true);
  for (const kind of ["touchstart", "touchmove", "touchend"]) {
    panel.addEventListener(kind, (event) => event.stopPropagation());
  }
  addEventListener("paste", (event) => panel.open || pasted(event.clipboardData.getData("text")));
  // Pyxel's on-screen pad would stay pressed after the browser has taken a touch away.
  addEventListener("touchcancel", () => _virtualGamepadStates.fill(false));

  return {
    close,
    framed,
    keepStorage: () => { navigator.storage?.persist?.().catch(() => {}); },

    // The page round a frame may not pass a link on, so the code is offered too.
    async copy(link, code, hasAddress, name) {
      const bare = framed && code && !hasAddress;
      const written = await write(bare ? code : link);
      if (written && !(framed && code)) return notify(`The ${name} is copied`);
      const status = make("p", {role: "status"}, outcome(written, bare ? "code" : name));
      show(
        status,
        ...(bare ? [] : offered(link, name, status)),
        ...(code ? [make("p", {}, `This is its code. ${HOW_TO_OPEN}`)] : []),
        ...(code ? offered(code, "code", status) : []),
      );
    },

    setAddress(query, names) {
      const isOurs = (pair) => [...new URLSearchParams(pair).keys()].every(
        (key) => names.split(" ").includes(key.trim().toLowerCase().replace(/[- ]/g, "_")));
      const others = location.search.slice(1).split("&").filter((pair) => !isOurs(pair));
      const address = new URL(location.href);
      address.search = [query, ...others].filter(Boolean).join("&");
      if (address.href.length > longestAddress) address.search = others.join("&");
      if (address.href !== location.href) history.replaceState(history.state, "", address);
    },

    offerFile(name, text) {
      const href = URL.createObjectURL(new Blob([text], {type: "application/octet-stream"}));
      make("a", {href, download: name}).click();
      const status = make("p", {role: "status"},
        `The browser was asked to save ${name}. If it has not, this is the file's text.`);
      show(status, ...offered(text, "text", status));
    },

    offerInstall(save) {
      const status = make("p", {role: "status"},
        "Copy your save first: the installed game may not see the one in this browser.");
      show(
        ...(save ? [status, ...offered(save, "save", status)] : []),
        make("p", {}, "To install, choose Share, Add to Home Screen.",
          save ? " Then paste it under Options, Your save." : ""),
      );
    },

    askForText(title, problem, value, maxLength) {
      const box = make("textarea", {
        value, maxLength, rows: 2, ariaLabel: title,
        enterKeyHint: "done", autocapitalize: "off", spellcheck: false,
      });
      box.setAttribute("autocorrect", "off");
      const done = () => { typed(box.value, true); close(); };
      box.oninput = () => typed(box.value, false);
      box.addEventListener("beforeinput", (event) => {
        if (event.inputType !== "insertLineBreak") return;
        event.preventDefault();
        done();
      });
      const status = problem ? [make("p", {role: "status"}, problem)] : [];
      show(make("p", {}, make("b", {}, title)), ...status, box, button("Done", done));
      box.focus();
      box.setSelectionRange(value.length, value.length);
    },

    askForPaste() {
      const status = make("p", {role: "status"}, "Paste it here, or choose its file.");
      const box = make("textarea", {rows: 3, ariaLabel: "Paste it here"});
      const take = (text) => { close(); pasted(text); };
      const reader = Object.assign(new FileReader(), {onload: () => take(reader.result)});
      const onchange = ({target: {files: [file]}}) => {
        if (file?.size > mostBytes) status.textContent = "That file is too large.";
        else if (file) reader.readAsText(file);  // unlike file.text(), it knows UTF-16
      };
      const picker = make("p", {}, make("input", {type: "file", onchange}));
      show(status, box, picker, button("Done", () => take(box.value)));
    },
  };
}
