"""A number in a menu, which can be dragged along a track or typed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pyxel

from ..palette.roles import DEEP, FOAM, INK
from ..system.files import PolderError
from .layout import Box

KNOB = 5, 10  # its width and height


class Slider(NamedTuple):
    """A finger can drag it in a scene that `takes_strokes`. Elsewhere it taps the track."""

    value: int
    set: Callable[[int], object]
    stops: Sequence[int]  # along the track, rising
    limits: range  # of what may be typed

    def drag(self, track: Box, x: int) -> None:
        last = len(self.stops) - 1
        stop = self.stops[max(0, min(round((x - track.x) * last / (track.width - 1)), last))]
        if stop != self.value:
            self.set(stop)

    def take(self, label: str, digits: str) -> None:
        """Raises PolderError."""
        if int(digits) not in self.limits:
            even = "an even number " if self.limits.step == 2 else ""
            raise PolderError(f"{label} must be {even}from {self.limits[0]} to {self.limits[-1]}")
        self.set(int(digits))

    def draw(self, track: Box, selected: bool) -> None:
        passed = sum(stop < self.value for stop in self.stops[:-1])
        x = track.x + passed * (track.width - 1) // max(1, len(self.stops) - 1)
        pyxel.rect(*track.centre(track.width, 2), DEEP)
        pyxel.rect(*track._replace(x=x, width=1).centre(*KNOB), INK if selected else FOAM)
