"""Sixty ticks a second on any desktop screen.

Pyxel keeps its time in 32-bit floats and rounds down the updates that it owes. So its rate depends
on the screen's, and on how long it has run. The clock adds and drops ticks to make up for that.
"""

import time
from collections.abc import Callable

import pyxel

from ..input.controls import PAD_CODES
from ..rules.units import SECOND
from .app import App

STALL = 5  # ticks. A longer gap counts as one, so the game does not rush to catch up
CLICKS = pyxel.MOUSE_BUTTON_LEFT, pyxel.MOUSE_BUTTON_RIGHT
# What Pyxel reports for one update only, as it is when nothing has happened.
NO_NEWS = {"input_keys": (), "input_text": "", "mouse_wheel": 0, "dropped_files": ()}
NO_PRESSES = dict.fromkeys(("btnp", "btnr"), lambda *_, **__: False)


class Clock:
    def __init__(self, app: App, seconds: Callable[[], float] = time.perf_counter) -> None:
        self.app, self._seconds = app, seconds
        self._last, self._owed = seconds(), 0.0  # ticks

    def update(self) -> None:
        """A tick that is too early is dropped, unless a press would be lost with it."""
        before, self._last = self._last, self._seconds()
        passed = (self._last - before) * SECOND
        self._owed += passed if passed <= STALL else 1
        if self._owed > -1 or _has_news():
            self._owed = max(self._owed - 1, -STALL)
            self.app.update()

    def draw(self) -> None:
        """Pyxel has now made all its updates for this picture, so any still owed are made here."""
        while self._owed >= 1:
            self._owed -= 1
            _without_news(self.app.update)
        self.app.draw()


def _has_news() -> bool:
    pressed = any(map(pyxel.btnp, (*CLICKS, *PAD_CODES))) or any(map(pyxel.btnr, CLICKS))
    return pressed or any(getattr(pyxel, name) for name in NO_NEWS)


def _without_news(update: Callable[[], None]) -> None:
    """Pyxel would report the last update's presses again, so they are hidden behind its names."""
    names = vars(pyxel)
    presses = {name: names[name] for name in NO_PRESSES}
    names |= NO_NEWS | NO_PRESSES
    try:
        update()
    finally:
        names |= presses
        for name in NO_NEWS:
            del names[name]
