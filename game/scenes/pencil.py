"""Drawing walls and placing keepers in the Lab, by mouse or by pad."""

import pyxel

from ..controls import Button, Controls
from ..fill import OPEN, WALL, Grid
from ..rules.units import Point
from ..view.lab_view import MapView


class Pencil:
    """A stroke that starts on water draws walls, and one that starts on a wall rubs them out."""

    def __init__(self, controls: Controls, view: MapView) -> None:
        self.cursor: Point | None = None  # set while the pad is drawing
        self._controls, self._view = controls, view
        self._stroke: tuple[Point, int] | None = None  # its last cell, and what it writes

    def update(self, grid: Grid) -> bool:
        """Tell whether the map was drawn on."""
        controls = self._controls
        at = controls.pointer and self._view.cell_at(grid, *controls.pointer)
        begins, held = pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT), pyxel.btn(pyxel.MOUSE_BUTTON_LEFT)
        keeper = pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT)
        if self.cursor and not (at and (held or keeper)):
            x, y = self.cursor[0] + controls.across, self.cursor[1] + controls.down
            at = self.cursor = max(0, min(x, grid.width - 1)), max(0, min(y, grid.height - 1))
            begins, held = controls.pressed(Button.BUILD), Button.BUILD in controls.held
            keeper = controls.pressed(Button.EXTRA)
        if at is None or not held:
            self._stroke = None
        if at is None:
            return False
        index = at[1] * grid.width + at[0]
        if keeper:
            grid.cells[index] = OPEN
            grid.keepers = sorted(set(grid.keepers) ^ {index})
        if begins:
            self._stroke = at, WALL if grid.cells[index] == OPEN else OPEN
        if self._stroke:
            _line(grid, self._stroke[0], at, self._stroke[1])
            self._stroke = at, self._stroke[1]
        return keeper or self._stroke is not None


def _line(grid: Grid, start: Point, end: Point, value: int) -> None:
    """A quick mouse skips cells, and a wall with gaps would leak."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = max(abs(dx), abs(dy), 1)
    for step in range(length + 1):
        x, y = start[0] + round(dx * step / length), start[1] + round(dy * step / length)
        if x < grid.width and y < grid.height:
            grid.cells[y * grid.width + x] = value
    grid.keepers = [keeper for keeper in grid.keepers if grid.cells[keeper] == OPEN]
