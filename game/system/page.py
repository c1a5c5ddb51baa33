"""The host that is a page in a browser. Its other half is in the scripts beside it."""

import importlib
import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from .host import Build, Host, Touch, TouchPhase, Typed
from .save_places import MOST_SAVE_BYTES, BrowserStorage

WITHOUT_PAD = """
img[id^="pyxel-gamepad"] { display: none; }
html { touch-action: none; overscroll-behavior: none; }
"""
WITH_PAD = "html { --for-pad: 20%; }"


class PageHost(Host):
    can_quit = False  # it would freeze the page
    files_change = False
    link_name = "link"
    has_clipboard = has_latin_keys = True

    def __init__(self, window: Any, build: Build) -> None:
        super().__init__(BrowserStorage(window), build)
        self.has_touch = bool(window.document.getElementById("pyxel-gamepad-cross")) or bool(
            window.matchMedia("(pointer: coarse)").matches
        )
        self.is_ios_app = self.has_touch and bool(getattr(window.navigator, "standalone", False))
        self._window = window
        self._proxy = importlib.import_module("pyodide.ffi").create_proxy
        self._blurred, self._pasted = False, ""
        self._typed: Typed | None = None
        self._can_pause: bool | None = None
        for name in ("blur", "visibilitychange", "gamepaddisconnected", "polder-away"):
            window.addEventListener(name, self._proxy(self._on_blur))
        self._touches: list[Touch] = []
        for phase in TouchPhase:
            window.addEventListener(phase.value, self._proxy(self._on_touch), True)
        self._pad_style = window.document.createElement("style")
        window.document.head.append(self._pad_style)
        notify = self._proxy(lambda notice: self.notify(notice))
        calls = map(self._proxy, (self._on_paste, self._on_typing, self._on_cover))
        self._script = window.polderPage = self._run("page.js", notify, *calls, MOST_SAVE_BYTES)
        install = self._proxy(self._offer_install)
        self._surround = self._run("surround.js", self.has_touch, install)
        self._run("guards.js", notify)

    def lost_focus(self) -> bool:
        blurred, self._blurred = self._blurred, False
        return blurred

    def on_leaving(self, act: Callable[[], None]) -> None:
        for name in ("pagehide", "visibilitychange", "polder-away"):
            self._window.addEventListener(name, self._proxy(lambda _event: act()))

    def pasted(self) -> str:
        text, self._pasted = self._pasted, ""
        return text

    def touches(self) -> list[Touch]:
        touches, self._touches = self._touches, []
        return touches

    def show_pad(self, shown: bool) -> None:
        style = WITH_PAD if shown else WITHOUT_PAD
        if self._pad_style.textContent != style:
            self._pad_style.textContent = style
            self._window.dispatchEvent(self._window.Event.new("resize"))  # Pyxel refits on this

    def surround(self, width: int, height: int, colours: Mapping[str, int]) -> None:
        styles = {name: f"#{colour:06x}" for name, colour in colours.items()}
        self._surround.show(width, height, json.dumps(styles))

    def allow_pause(self, allowed: bool) -> None:
        if allowed != self._can_pause:
            self._can_pause = allowed
            self._surround.allowPause(allowed)

    def link(self, values: Mapping[str, object]) -> str:
        page = str(self._window.location.href).partition("#")[0].partition("?")[0]
        framed = self._script.framed  # and then its own address is no use to a friend
        page = self.build.address or ("" if framed else page)
        return f"{page}{'&' if '?' in page else '?'}{urlencode(values)}"

    def set_address(self, values: Mapping[str, object], names: Iterable[str]) -> None:
        self._script.setAddress(urlencode(values), " ".join(names))

    def copy(self, text: str, code: str = "", name: str = "result") -> None:
        self._script.copy(text, code, bool(self.build.address), name)

    def offer_file(self, name: str, text: str) -> None:
        self._script.offerFile(name, text)

    def ask_for_paste(self) -> None:
        self._script.askForPaste()

    def ask_for_text(self, title: str, problem: str, words: str, longest: int) -> None:
        self._typed = None
        self._script.askForText(title, problem, words, longest)

    def typed(self) -> Typed | None:
        typed, self._typed = self._typed, None
        return typed

    def uncover(self) -> None:
        self._script.close()

    def _run(self, script: str, *arguments: object) -> Any:
        """Each script is one function."""
        source = Path(__file__).with_name(script).read_text(encoding="utf-8")
        return self._window.eval(source)(*arguments)

    def _offer_install(self) -> None:
        save = None
        with suppress(OSError):  # the storage is blocked, so there is no save to take along
            save = self.save_place.read().save
        self._script.offerInstall(save)

    def _on_blur(self, _event: object) -> None:
        self._blurred = True

    def _on_touch(self, event: Any) -> None:
        landing = event.type == TouchPhase.DOWN.value
        if landing and (self.covered or event.target.closest("#polder-buttons")):
            return
        box = self._window.document.getElementById("polder-room").getBoundingClientRect()
        for index in range(event.changedTouches.length):
            touch = event.changedTouches.item(index)
            x, y = touch.clientX - box.left, touch.clientY - box.top
            self._touches.append(
                Touch(TouchPhase(event.type), touch.identifier, x, y, (box.width, box.height))
            )

    def _on_paste(self, text: str) -> None:
        self._pasted = text

    def _on_typing(self, words: str, done: bool) -> None:
        self._typed = Typed(words, done)

    def _on_cover(self, covered: bool) -> None:
        self.covered = covered
