"""The Harbour's one slow drain, which stops three times to point at the stack's work."""

import pyxel

from ...input.controls import Button, Controls
from ...palette.roles import INK, PAPER
from ...rules.sea.drain import Drain
from ...rules.units import RIGHT, SECOND, UP, Direction, Point
from ...view.pump.show import PumpShow

LINES = (
    "This is a seed: a pool that must wait",
    "Seeds wait here, piled in a stack",
    "Last in, first out: the top seed goes next",
)
STOP = 7 * SECOND // 2  # for each line
LEAST_STOP = SECOND // 3  # so that a double press does not skip two
CLEAR_OF, ARROW = 6, 7  # from the middle of a bead to an arrow's tip, and the arrow's length


class StackLesson:
    """From its first line, the drain goes at half speed. A press ends a stop."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.line = ""  # while the drain is stopped
        self._told = 0  # lines
        self._slowed: Drain | None = None
        self._frames = 0  # since the last stop began

    def holds(self, drain: Drain, pump: PumpShow) -> bool:
        """Whether the drain stands still in this frame."""
        controls = self._controls
        self._frames += 1
        if self.line:
            hurried = controls.pressed(Button.BUILD) or controls.click
            if self._frames >= (LEAST_STOP if hurried else STOP):
                self.line = ""
        elif self._is_due(drain, pump):
            self.line, self._slowed, self._frames = LINES[self._told], drain, 0
            self._told += 1
        return bool(self.line) or (drain is self._slowed and self._frames % 2 == 0)

    def point(self, pump: PumpShow, words: Point) -> None:
        """From the line's `words` to the newest seed or to the stack, and last to the top bead."""
        x, y = pump.bead_place(0) if self._told == 2 else pump.waiting[-1]
        for shift, colour in ((1, INK), (-1, INK), (0, PAPER)):
            pyxel.line(words[0] + shift, words[1], x + shift, y + CLEAR_OF + ARROW, colour)
        _draw_arrow((x, y), UP)
        if self._told == len(LINES):
            _draw_arrow(pump.bead_place(len(pump.waiting) - 1), RIGHT)

    def _is_due(self, drain: Drain, pump: PumpShow) -> bool:
        if self._told == 0:
            return bool(pump.waiting) and len(drain.banks.surfaced) > 1
        if self._told == 1:
            return len(pump.waiting) > 1
        if self._told > 2 or len(pump.waiting) < 2 or not drain.turn:
            return False
        (x, y), grid = drain.turn, drain.flood.grid
        return grid.cells[y * grid.width + x] == drain.flood.target  # a seed on mud shows nothing


def _draw_arrow(thing: Point, way: Direction) -> None:
    dx, dy = way
    x, y = thing[0] - CLEAR_OF * dx, thing[1] - CLEAR_OF * dy
    back_x, back_y = x - ARROW * dx, y - ARROW * dy
    corners = back_x - ARROW * dy, back_y - ARROW * dx, back_x + ARROW * dy, back_y + ARROW * dx
    pyxel.tri(x, y, *corners, PAPER)
    pyxel.trib(x, y, *corners, INK)
