"""What differs between a window on a desktop and a page in a browser."""

import atexit
import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from .files import write_text
from .save_places import BrowserStorage, SavePlace

WITHOUT_PAD = """
img[id^="pyxel-gamepad"] { display: none; }
canvas#canvas { height: 100% !important; }
html { touch-action: none; overscroll-behavior: none; }
"""


class Phase(Enum):
    DOWN = "touchstart"
    MOVE = "touchmove"
    UP = "touchend"
    CANCEL = "touchcancel"


class Touch(NamedTuple):
    """In the page's pixels, from the top left of Pyxel's canvas."""

    phase: Phase
    finger: int
    x: float
    y: float
    canvas: tuple[float, float]  # its width and height


@dataclass(frozen=True)
class Build:
    """One export. Several can share a browser's storage, so each keeps its own options."""

    title: str = "Polder"
    key: str = ""  # empty for a build with nothing baked in
    baked: tuple[str, ...] = ()  # the names of the settings that it changes
    campaign: str = ""  # its code. It is no setting, so that a link to one coast leaves it be


class Host:
    """A desktop. Pyxel gives us neither its clipboard nor its focus."""

    can_quit = True
    has_clipboard = False
    has_touch = False

    def __init__(self, save_place: SavePlace, build: Build = Build()) -> None:
        self.save_place, self.build = save_place, build

    def lost_focus(self) -> bool:
        """Since it was last asked."""
        return False

    def on_leaving(self, act: Callable[[], None]) -> None:
        """`act` is called, between frames, when there may be no more of them."""
        atexit.register(act)

    def pasted(self) -> str:
        """Since it was last asked."""
        return ""

    def touches(self) -> list[Touch]:
        """Since it was last asked."""
        return []

    def show_pad(self, shown: bool) -> None:
        """Pyxel's on-screen pad. Without it the picture has the whole page."""

    def link(self, values: Mapping[str, object]) -> str:
        """What starts the game with these settings."""
        return " ".join(
            ["polder", *(f"--{name.replace('_', '-')} {value}" for name, value in values.items())]
        )

    def copy(self, text: str) -> None:
        """With no clipboard, the terminal is where text can be copied from."""
        print(text, flush=True)

    def offer_file(self, name: str, text: str) -> str:
        """Returns where it has gone. It never replaces another file. Raises PolderError."""
        stem, suffix = name.rsplit(".", 1)
        paths = (
            Path.home() / f"{stem}{f'-{number}' * (number > 1)}.{suffix}" for number in count(1)
        )
        path = next(path for path in paths if not path.exists())
        write_text(path, text)
        return str(path)

    def ask_for_paste(self) -> None:
        """Give the player a way to paste that needs no keyboard."""


class Page(Host):
    can_quit = False  # it would freeze the page
    has_clipboard = True

    def __init__(self, window: Any, build: Build) -> None:
        super().__init__(BrowserStorage(window), build)
        self.has_touch = bool(window.document.getElementById("pyxel-gamepad-cross")) or bool(
            window.matchMedia("(pointer: coarse)").matches
        )
        self._window = window
        self._proxy = importlib.import_module("pyodide.ffi").create_proxy
        self._blurred, self._pasted = False, ""
        for name in ("blur", "visibilitychange"):
            window.addEventListener(name, self._proxy(self._on_blur))
        window.addEventListener("paste", self._proxy(self._on_paste))
        self._touches: list[Touch] = []
        for phase in Phase:
            window.addEventListener(phase.value, self._proxy(self._on_touch), True)
        self._pad_style = window.document.createElement("style")
        window.document.head.append(self._pad_style)

    def lost_focus(self) -> bool:
        blurred, self._blurred = self._blurred, False
        return blurred

    def on_leaving(self, act: Callable[[], None]) -> None:
        for name in ("pagehide", "visibilitychange"):
            self._window.addEventListener(name, self._proxy(lambda _event: act()))

    def pasted(self) -> str:
        text, self._pasted = self._pasted, ""
        return text

    def touches(self) -> list[Touch]:
        touches, self._touches = self._touches, []
        return touches

    def show_pad(self, shown: bool) -> None:
        style = "" if shown else WITHOUT_PAD
        if self._pad_style.textContent != style:
            self._pad_style.textContent = style
            self._window.dispatchEvent(self._window.Event.new("resize"))  # Pyxel refits on this

    def link(self, values: Mapping[str, object]) -> str:
        page = str(self._window.location.href).partition("#")[0].partition("?")[0]
        return f"{page}?{urlencode(values)}"

    def copy(self, text: str) -> None:
        """A frame, or a page without HTTPS, may be refused the clipboard. Then it is shown."""

        def show(_refusal: object = None) -> None:
            self._window.prompt("Copy this:", text)

        if clipboard := getattr(self._window.navigator, "clipboard", None):
            clipboard.writeText(text).catch(show)
        else:
            show()

    def offer_file(self, name: str, text: str) -> str:
        link = self._window.document.createElement("a")
        link.href, link.download = "data:application/octet-stream," + quote(text), name
        link.click()
        return f"your downloads, as {name}"

    def ask_for_paste(self) -> None:
        answer = self._window.prompt("Paste it here:", "")
        self._pasted = answer if isinstance(answer, str) else ""

    def _on_blur(self, _event: object) -> None:
        self._blurred = True

    def _on_touch(self, event: Any) -> None:
        box = self._window.document.getElementById("canvas").getBoundingClientRect()
        for index in range(event.changedTouches.length):
            touch = event.changedTouches.item(index)
            x, y = touch.clientX - box.left, touch.clientY - box.top
            self._touches.append(
                Touch(Phase(event.type), touch.identifier, x, y, (box.width, box.height))
            )

    def _on_paste(self, event: Any) -> None:
        self._pasted = str(event.clipboardData.getData("text"))
