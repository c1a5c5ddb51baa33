"""A part of the screen that seldom changes, and is dear to draw."""

from collections.abc import Callable

import pyxel

from ..resources.in_use import ArtWatch
from .layout import Box


class Still:
    def __init__(self, box: Box) -> None:
        self._box, self._art = box, ArtWatch()
        self._copy = pyxel.Image(box.width, box.height)
        self._state: object = None

    def draw(self, state: tuple[object, ...], paint: Callable[[], None]) -> None:
        """`paint` must cover the whole box, and depend on nothing but `state` and the art."""
        x, y, width, height = self._box
        if self._art.changed() or state != self._state:
            self._state = state
            paint()
            self._copy.blt(0, 0, pyxel.screen, x, y, width, height)
        else:
            pyxel.blt(x, y, self._copy, 0, 0, width, height)
