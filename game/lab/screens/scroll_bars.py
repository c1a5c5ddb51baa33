"""Panning a map that is larger than its window, by mouse or finger."""

import pyxel

from ...fill import Grid
from ...input.controls import Controls
from ...palette.roles import DEEP, GOLD, PAPER
from ...ui import text
from ...ui.layout import Box
from ..views.maps import MapWindow

THICKNESS, LEAST_THUMB = 12, 8
WHEEL = 16  # pixels a notch


class ScrollBars:
    """A drag on the map draws, so the bars take their room from the window, when it needs them.

    An axis is 0 for across and 1 for down.
    """

    def __init__(self, controls: Controls, view: MapWindow) -> None:
        self.panned = False  # the window has been put somewhere, and does not follow the fill
        self.bars: dict[int, Box] = {}
        self._controls, self._view, self._whole = controls, view, view.box
        self._held: tuple[int, int] | None = None  # an axis, and where its thumb was gripped

    def update(self, grid: Grid) -> None:
        controls, view = self._controls, self._view
        self._lay_out(grid)
        for axis, bar in self.bars.items():
            if controls.click and bar.holds(controls.click):
                thumb = self._thumb(grid, axis)
                grip = controls.click[axis] - thumb[axis]
                self._held = axis, grip if 0 <= grip < thumb[2 + axis] else thumb[2 + axis] // 2
        if self._held and self._held[0] in self.bars:
            axis, grip = self._held
            bar = self.bars[axis]
            travel = bar[2 + axis] - self._thumb(grid, axis)[2 + axis]
            along = controls.mouse[axis] - grip - bar[axis]
            self._pan(grid, axis, round(along * view.hidden(grid)[axis] / max(1, travel)))
        if not controls.dragging:
            self._held = None
        if self.bars and pyxel.mouse_wheel and self._whole.holds(controls.mouse):
            axis = min(self.bars) if pyxel.btn(pyxel.KEY_SHIFT) else max(self.bars)
            self._pan(grid, axis, view.first[axis] - pyxel.mouse_wheel * WHEEL // view.scale(grid))

    def draw(self, grid: Grid) -> None:
        for axis, bar in self.bars.items():
            pyxel.rect(*bar.inset(1), DEEP)
            pyxel.rectb(*bar.inset(1), text.QUIET)
            held = self._held and self._held[0] == axis
            pyxel.rect(*self._thumb(grid, axis).inset(3), GOLD if held else PAPER)

    def _lay_out(self, grid: Grid) -> None:
        view = self._view
        view.box, self.bars = self._whole, {}
        if any(view.hidden(grid)):
            upper, across = self._whole.split_bottom(THICKNESS)
            view.box, down = upper.split_right(THICKNESS)
            bars = across._replace(width=view.box.width), down
            self.bars = {axis: bars[axis] for axis in (0, 1) if view.hidden(grid)[axis]}

    def _thumb(self, grid: Grid, axis: int) -> Box:
        place = [*self.bars[axis]]
        length, hidden = place[2 + axis], self._view.hidden(grid)[axis]
        cells = (grid.width, grid.height)[axis]
        place[2 + axis] = max(LEAST_THUMB, length * (cells - hidden) // cells)
        place[axis] += (length - place[2 + axis]) * self._view.first[axis] // max(1, hidden)
        return Box(*place)

    def _pan(self, grid: Grid, axis: int, first: int) -> None:
        place = [*self._view.first]
        place[axis] = max(0, min(first, self._view.hidden(grid)[axis]))
        self._view.first, self.panned = (place[0], place[1]), True
