"""A puzzle's map, on which walls are drawn and rubbed out by mouse, finger or pad."""

from ...fill import OPEN, WALL, Grid
from ...input.controls import Button, Controls
from ...rules.units import Point, line
from ...ui.layout import Box


class Board:
    """A stroke does to every cell what it did to its first. Keepers and the start stay open."""

    def __init__(self, controls: Controls, grid: Grid, box: Box, start: Point | None) -> None:
        self.cursor: Point | None = None  # set while the pad is drawing
        self._controls, self._grid, self._box = controls, grid, box
        self._fixed = {*grid.keepers, *([start[1] * grid.width + start[0]] if start else [])}
        self._stroke: tuple[Point, int] | None = None  # its last cell, and what it writes

    def update(self) -> bool:
        """Tell whether a stroke is under way."""
        controls, grid, box = self._controls, self._grid, self._box
        if controls.click:
            self.cursor = None
        if self.cursor:
            x, y = self.cursor[0] + controls.across, self.cursor[1] + controls.down
            begins, held = controls.pressed(Button.CONFIRM), Button.CONFIRM in controls.held
            at = self.cursor = max(0, min(x, grid.width - 1)), max(0, min(y, grid.height - 1))
        else:
            side = box.width // grid.width
            at = (controls.mouse[0] - box.x) // side, (controls.mouse[1] - box.y) // side
            begins, held = bool(controls.click and box.holds(controls.click)), controls.dragging
        if begins:
            self._stroke = at, WALL if grid.cells[at[1] * grid.width + at[0]] == OPEN else OPEN
        elif self.cursor and not held:
            self._stroke = None
        if not self._stroke:
            return False
        last, value = self._stroke
        for x, y in line(last, at):
            inside = 0 <= x < grid.width and 0 <= y < grid.height
            if inside and y * grid.width + x not in self._fixed:
                grid.cells[y * grid.width + x] = value
        self._stroke = (at, value) if held else None  # a mouse's release still counts
        return True
