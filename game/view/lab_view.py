"""An experiment's picture: the map with its seeds and marks, and the stack's instruments."""

import pyxel

from ..fill import FRESH, WALL, Grid
from ..fill.claim import KEPT, LAST_ID
from ..lab.experiment import HISTORY, Experiment
from ..palette import roles
from ..rules.units import Point
from . import sprites, text
from .gauge import draw_gauge, stack_words
from .sprites import pixels

WINDOW = 4, 12, 172, 140
INSTRUMENTS_TOP = 156
ZOOMS = (1, 2, 4, 8)
REGION_COLOURS = (roles.FOAM, roles.JELLY, roles.PIKE)
LABELS_SHOWN, SEEDS_OUTLINED = 24, 1000
CANVAS = 256

_COLOURS = bytes(
    [roles.SEA]
    + [REGION_COLOURS[region % len(REGION_COLOURS)] for region in range(LAST_ID)]
    + [{KEPT: roles.DEEP, FRESH: roles.GRASS, WALL: roles.EARTH}[cell] for cell in range(KEPT, 256)]
)
# Dots tell walls and claims from water when a palette has too few colours to.
_DOTS = {roles.EARTH: roles.SAND, roles.GRASS: roles.LEAF}
_LEGEND = (
    (roles.SEA, "open"),
    (roles.FOAM, "surveyed"),
    (roles.GRASS, "claimed"),
    (roles.GOLD, "seed"),
    (roles.CRAB, "marked row"),
)


class MapView:
    """A window on a map. When the map does not fit, the window follows `look_at`."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.box = x, y, width, height
        self.show_b = True
        self.zoom: int | None = None  # None fits the map to the window
        self._canvas = pyxel.Image(CANVAS, CANVAS)
        self._first = (0, 0)  # the cell at the window's top left

    def scale(self, grid: Grid) -> int:
        _, _, width, height = self.box
        fits = [
            zoom for zoom in ZOOMS if zoom * grid.width <= width and zoom * grid.height <= height
        ]
        return self.zoom or max(fits, default=1)

    def look_at(self, grid: Grid, cell: Point | None) -> None:
        """With no cell, stay put as far as the map allows."""
        cell = cell or (self._first[0] + 1, self._first[1] + 1)
        x, y = (
            max(0, min(first if 0 < at - first < shown - 1 else at - shown // 2, size - shown))
            for first, at, shown, size in zip(
                self._first, cell, self._shown(grid), (grid.width, grid.height), strict=True
            )
        )
        self._first = x, y

    def cell_at(self, grid: Grid, x: int, y: int) -> Point | None:
        (left, top), zoom, (across, down) = self._corner(grid), self.scale(grid), self._shown(grid)
        column, row = (x - left) // zoom, (y - top) // zoom
        inside = 0 <= column < across and 0 <= row < down
        return (column + self._first[0], row + self._first[1]) if inside else None

    def draw(self, experiment: Experiment, cursor: Point | None = None) -> None:
        claim, grid = experiment.claim, experiment.grid
        zoom, (across, down), (left, top) = self.scale(grid), self._shown(grid), self._corner(grid)
        first_x, first_y = self._first
        shown = claim.b if self.show_b and claim.steps else claim.a
        colours = shown.cells.translate(_COLOURS)
        for x, y in claim.stack.seeds():
            colours[y * grid.width + x] = roles.GOLD
        canvas = pixels(self._canvas)
        for row in range(down):
            start = (first_y + row) * grid.width + first_x
            canvas[row * CANVAS : row * CANVAS + across] = colours[start : start + across]
        # Pyxel scales about the middle, and even sizes keep the middle on a whole pixel.
        width, height = across + across % 2, down + down % 2
        pyxel.clip(left, top, across * zoom, down * zoom)
        shift_x, shift_y = width * (zoom - 1) // 2, height * (zoom - 1) // 2
        pyxel.blt(left + shift_x, top + shift_y, self._canvas, 0, 0, width, height, scale=zoom)

        left, top = left - first_x * zoom, top - first_y * zoom
        if zoom >= 4:
            for y in range(first_y, first_y + down):
                for x in range(first_x, first_x + across):
                    if (dot := _DOTS.get(colours[y * grid.width + x])) is not None:
                        pyxel.pset(left + x * zoom + zoom // 2, top + y * zoom + zoom // 2, dot)
            for x, y in claim.stack.seeds(SEEDS_OUTLINED):
                pyxel.rectb(left + x * zoom, top + y * zoom, zoom + 1, zoom + 1, roles.INK)
        for y in claim.flood.marked_rows():
            searched = claim.flood.searching and y == claim.flood.at[1]
            edge = self._corner(grid)[0]
            for x in range(0, across * zoom, 4) if searched else (0, across * zoom - 3):
                pyxel.rect(edge + x, top + y * zoom + zoom // 4, 3, max(1, zoom // 2), roles.CRAB)
        for region in range(1, 1 + min(claim.region, LABELS_SHOWN) if shown is claim.b else 0):
            if (index := shown.cells.find(region)) >= 0:
                y, x = divmod(index, grid.width)
                text.tag(left + x * zoom + 5, top + y * zoom + 3, str(region))
        for keeper in grid.keepers[:CANVAS]:
            y, x = divmod(keeper, grid.width)
            x, y = left + x * zoom + zoom // 2, top + y * zoom + zoom // 2
            sprites.EEL_HEAD.draw(x, y, 2)
            if claim.a.cells[keeper] == FRESH:
                sprites.ALARM.draw(x, y - 10)
        if at := cursor or (claim.flood.at if claim.steps and not claim.done else None):
            x, y = left + at[0] * zoom, top + at[1] * zoom
            pyxel.rectb(x - 2, y - 2, zoom + 4, zoom + 4, roles.INK)
            pyxel.rectb(x - 1, y - 1, zoom + 2, zoom + 2, roles.PAPER)
        pyxel.clip()

    def _shown(self, grid: Grid) -> Point:
        zoom = self.scale(grid)
        return min(grid.width, self.box[2] // zoom), min(grid.height, self.box[3] // zoom)

    def _corner(self, grid: Grid) -> Point:
        (x, y, width, height), (across, down), zoom = self.box, self._shown(grid), self.scale(grid)
        return x + (width - across * zoom) // 2, y + (height - down * zoom) // 2


def draw_instruments(experiment: Experiment, top: int) -> None:
    """The legend, gauge, graph, counts and caption, down to the foot of the screen."""
    claim, stack = experiment.claim, experiment.claim.stack
    x = 4
    for colour, meaning in _LEGEND:
        pyxel.rect(x, top, 5, 5, colour)
        pyxel.pset(x + 2, top + 2, _DOTS.get(colour, colour))
        pyxel.rectb(x - 1, top - 1, 7, 7, text.QUIET)
        pyxel.text(x + 8, top, meaning, text.QUIET)
        x += 16 + text.LETTER * len(meaning)
    sprites.EEL_BODY.draw(x + 2, top + 2, 1)
    pyxel.text(x + 8, top, "keeper", text.QUIET)

    top += 9
    pyxel.text(4, top, stack_words(stack), roles.PAPER)
    draw_gauge(4, top + 7, 136, 7, stack, experiment.spilling)
    counts = f"Steps {claim.steps}  Overflows {stack.overflows}"
    pyxel.text(4, top + 17, counts, roles.PAPER)
    left, floor = 252 - HISTORY, top + 22
    pyxel.rect(left, top, HISTORY, 23, roles.DEEP)
    for column, depth in enumerate(experiment.depths):
        height = -(-depth * 16 // max(stack.peak, 2))
        colour = roles.CRAB if depth == stack.size else roles.GOLD
        pyxel.rect(left + column, floor + 1 - height, 1, height, colour)
    pyxel.text(left + 1, top + 1, "Depth over time", roles.PAPER)
    text.paragraph(4, top + 28, 248, experiment.caption, roles.GOLD)
