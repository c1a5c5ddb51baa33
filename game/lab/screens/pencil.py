"""Drawing walls and placing keepers, by mouse, finger or pad."""

from collections.abc import Callable

import pyxel

from ...fill import OPEN, WALL, Grid
from ...input.controls import Button, Controls
from ...rules.units import Point, line

CellAt = Callable[[Grid, int, int, bool], Point | None]  # under a pixel, or else nearest to it


class Pencil:
    """A stroke that starts on a wall rubs walls out, unless that wall is a frame round the map.

    A page of the course has `pieces`, which are cells that stay open, and there it puts no keepers.
    If they are `movable`, one is dragged, or chosen and then given its place.
    """

    def __init__(
        self,
        controls: Controls,
        cell_at: CellAt,
        pieces: list[int] | None = None,
        movable: bool = False,
    ) -> None:
        self.cursor: Point | None = None  # set while the pad is drawing
        self.stroke: tuple[Point, int] | None = None  # its last cell, and what it writes
        self.carried: int | None = None  # which of the pieces is being moved
        self.puts_keepers = False  # for a finger, which has no second button
        self._controls, self._cell_at = controls, cell_at
        self._pieces, self._movable, self._lifted_from = pieces or [], movable, 0

    def update(self, grid: Grid) -> bool:
        """Tell whether the map was drawn on."""
        controls = self._controls
        # A quick hand has moved on in the very frame in which it lets go.
        letting_go = pyxel.btnr(pyxel.MOUSE_BUTTON_LEFT)
        dragging = (controls.dragging or letting_go) and self.stroke is not None
        at = self._cell_at(grid, *controls.mouse, dragging)
        begins, held = bool(controls.click), controls.dragging
        keeper = pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT)
        if self.cursor and not (at and (held or dragging or keeper)):
            x, y = self.cursor[0] + controls.across, self.cursor[1] + controls.down
            at = self.cursor = max(0, min(x, grid.width - 1)), max(0, min(y, grid.height - 1))
            begins, held = controls.pressed(Button.BUILD), Button.BUILD in controls.held
            keeper = controls.pressed(Button.EXTRA)
        if self.puts_keepers:
            keeper, begins = keeper or begins, False
        keeper = keeper and not self._pieces
        if at is None or not (held or dragging):
            self.stroke = None
        index = at[1] * grid.width + at[0] if at else None
        if self._carry(grid, index, begins, held) or at is None or index is None:
            return False
        if keeper:
            grid.cells[index] = OPEN
            grid.keepers = sorted(set(grid.keepers) ^ {index})
        if begins:
            on_frame = not self._pieces and _on_frame(grid, at)
            self.stroke = at, WALL if on_frame or grid.cells[index] == OPEN else OPEN
        if self.stroke:
            for x, y in line(self.stroke[0], at):
                if y * grid.width + x not in self._pieces:
                    grid.cells[y * grid.width + x] = self.stroke[1]
            grid.keepers = [keeper for keeper in grid.keepers if grid.cells[keeper] == OPEN]
            self.stroke = (at, self.stroke[1]) if held else None
            return True
        return keeper

    def _carry(self, grid: Grid, index: int | None, begins: bool, held: bool) -> bool:
        """Tell whether the hand is moving a piece, and so does not draw."""
        pieces = self._pieces
        if self.carried is None:
            if self._movable and begins and index is not None and index in pieces:
                self.carried, self._lifted_from = pieces.index(index), index
            return self.carried is not None
        pressing = begins or held or pyxel.btnr(pyxel.MOUSE_BUTTON_LEFT)
        if pressing and index is not None and grid.cells[index] == OPEN and index not in pieces:
            pieces[self.carried] = index
        moved = pieces[self.carried] != self._lifted_from
        if (moved and not held) or (begins and index in (None, self._lifted_from)):
            self.carried = None
        return True


def _on_frame(grid: Grid, at: Point) -> bool:
    cells, width = grid.cells, grid.width
    rim = cells[:width] + cells[-width:] + cells[::width] + cells[width - 1 :: width]
    return OPEN not in rim and not (0 < at[0] < width - 1 and 0 < at[1] < grid.height - 1)
