"""A bar that is dragged to any step: by mouse, by finger, or with left and right."""

from typing import Protocol

import pyxel

from ...input.controls import Button, Controls
from ...palette.roles import DEEP, GOLD
from ...ui.layout import Box
from ...ui.text import QUIET

TARGET = 16  # the least height that answers to a finger
HANDLE_WIDTH, HANDLE_HEIGHT, TRACK = 5, 8, 2
NOTCHES = 40  # a held button crosses the bar in this many repeats


class Reel(Protocol):
    @property
    def position(self) -> int: ...

    @property
    def length(self) -> int: ...

    def seek(self, position: int) -> None: ...

    def step(self) -> None: ...

    def back(self) -> None: ...


class Timeline:
    """Its scene must set `takes_strokes`, or a finger can only tap it."""

    def __init__(self, controls: Controls, box: Box, lit: int = GOLD) -> None:
        self.box, self.target = box, box.centre(box.width, max(box.height, TARGET))
        self.held = False
        self._controls, self._lit = controls, lit
        self._track = box.centre(box.width - HANDLE_WIDTH, TRACK)
        self._asked: int | None = None

    def update(self, reel: Reel, focused: bool = False) -> bool:
        """Tell whether it is in use. Then the scene should pause, and leave the pointer alone."""
        controls, track = self._controls, self._track
        grabbed = bool(controls.click and self.target.holds(controls.click))
        if grabbed or self.held:
            self.held = controls.dragging  # the frame of the release still counts
            along = max(0, min(controls.mouse[0] - track.x, track.width))
            position = round(along * reel.length / track.width)
            if grabbed or position != self._asked:
                reel.seek(position)
            self._asked = position
            return True
        if not (focused and (way := controls.across)):
            return False
        tapped = controls.pressed(Button.LEFT) or controls.pressed(Button.RIGHT)
        before = reel.position
        if not tapped:
            reel.seek(before + way * (reel.length // NOTCHES))
        if reel.position == before:
            (reel.step if way > 0 else reel.back)()
        return True

    def draw(self, reel: Reel, focused: bool = False) -> None:
        track = self._track
        past = track.width * reel.position // max(1, reel.length)
        pyxel.rect(*track, DEEP)
        pyxel.rect(*track._replace(width=past), QUIET)
        handle = track._replace(x=track.x + past, width=1).centre(HANDLE_WIDTH, HANDLE_HEIGHT)
        in_use = focused or self.held
        pyxel.rect(*(handle.inset(0, -1) if in_use else handle), self._lit if in_use else QUIET)
