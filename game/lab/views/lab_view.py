"""An experiment's picture: the map, with its seeds and marks."""

import pyxel

from ...fill import FRESH, WALL, Grid, Phase
from ...fill.claim import KEPT, LAST_ID
from ...palette import roles
from ...rules.units import Point
from ...screen import WIDTH
from ...ui import sprites
from ...ui.layout import Box
from ...ui.sheets import pixels
from ...ui.sprites import CLEAR
from ..experiment import Experiment

ZOOMS = (1, 2, 4, 8)
FITS = (1, 2, 3, 4, 5, 6, 8, 14, 20)
REGION_COLOURS = (roles.FOAM, roles.JELLY, roles.PIKE)
LABELS_SHOWN, SEEDS_SHOWN, SEEDS_OUTLINED = 24, 4000, 400
SHORES_FROM, DOTS_FROM, GRID_FROM = 3, 4, 8  # pixels a cell
CANVAS = WIDTH
SMALL_LETTER, SMALL_LINE = pyxel.FONT_WIDTH, pyxel.FONT_HEIGHT + 1

_COLOURS = bytes(
    [roles.SEA]
    + [REGION_COLOURS[region % len(REGION_COLOURS)] for region in range(LAST_ID)]
    + [{KEPT: roles.DEEP, FRESH: roles.GRASS, WALL: roles.EARTH}[cell] for cell in range(KEPT, 256)]
)
# Dots tell walls and claims from water when a palette has too few colours to.
DOTS = {roles.EARTH: roles.SAND, roles.GRASS: roles.LEAF}
_DOTS = bytes(DOTS.get(colour, CLEAR) for colour in range(256))
_IS_WALL = bytes(colour == roles.EARTH for colour in range(256))
_IS_FILLED = bytes(colour not in (roles.INK, roles.DEEP, roles.SEA) for colour in range(256))
_SHORE = bytes([CLEAR, roles.SAND]).ljust(256)


class MapWindow:
    """A window on a map. When the map does not fit, the window follows `look_at`."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.box = Box(x, y, width, height)
        self.side: str | None = None  # "A" or "B". None shows the map that is being worked on
        self.zoom: int | None = None  # None fits the map to the window
        self._canvas = pyxel.Image(CANVAS, CANVAS)
        self._dots = pyxel.Image(CANVAS, CANVAS)
        self.first = (0, 0)  # the cell at the window's top left

    def scale(self, grid: Grid) -> int:
        _, _, width, height = self.box
        fits = [
            zoom for zoom in FITS if zoom * grid.width <= width and zoom * grid.height <= height
        ]
        return self.zoom or max(fits, default=1)

    def side_shown(self, experiment: Experiment) -> str:
        claim = experiment.claim
        surveying = claim.steps and claim.phase is not Phase.PAINT and not claim.done
        return self.side or ("B" if surveying else "A")

    def hidden(self, grid: Grid) -> Point:
        """How many columns and rows do not fit."""
        across, down = self._shown(grid)
        return grid.width - across, grid.height - down

    def look_at(self, grid: Grid, cell: Point | None) -> None:
        """With no cell, stay put as far as the map allows."""
        cell = cell or (self.first[0] + 1, self.first[1] + 1)
        x, y = (
            max(0, min(first if 0 < at - first < shown - 1 else at - shown // 2, size - shown))
            for first, at, shown, size in zip(
                self.first, cell, self._shown(grid), (grid.width, grid.height), strict=True
            )
        )
        self.first = x, y

    def cell_at(self, grid: Grid, x: int, y: int, nearest: bool = False) -> Point | None:
        (left, top), zoom, (across, down) = self._corner(grid), self.scale(grid), self._shown(grid)
        column, row = (x - left) // zoom, (y - top) // zoom
        if nearest:
            column, row = max(0, min(column, across - 1)), max(0, min(row, down - 1))
        inside = 0 <= column < across and 0 <= row < down
        return (column + self.first[0], row + self.first[1]) if inside else None

    def draw(self, experiment: Experiment, cursor: Point | None = None) -> None:
        claim, grid = experiment.claim, experiment.grid
        zoom, (across, down), (left, top) = self.scale(grid), self._shown(grid), self._corner(grid)
        first_x, first_y = self.first
        shown = claim.b if self.side_shown(experiment) == "B" and claim.steps else claim.a
        colours = shown.cells.translate(_COLOURS)
        working = experiment.overflowed or not experiment.over
        seeds = claim.stack.seeds(SEEDS_SHOWN) if working else []
        for x, y in seeds:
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
        if zoom >= GRID_FROM:
            for x in range(across + 1):
                pyxel.rect(left + (first_x + x) * zoom, top, 1, grid.height * zoom, roles.DEEP)
            for y in range(down + 1):
                pyxel.rect(left, top + (first_y + y) * zoom, grid.width * zoom, 1, roles.DEEP)
        if zoom >= SHORES_FROM:
            self._draw_shores(self._corner(grid)[1], down * zoom)
        if zoom >= DOTS_FROM:
            self._draw_dots(grid)
            for x, y in seeds[-SEEDS_OUTLINED:]:
                pyxel.rectb(left + x * zoom, top + y * zoom, zoom + 1, zoom + 1, roles.INK)
        for y in claim.flood.marked_rows() if working else ():
            searched = claim.flood.searching and y == claim.flood.at[1]
            edge = self._corner(grid)[0]
            for x in range(0, across * zoom, 4) if searched else (0, across * zoom - 3):
                pyxel.rect(edge + x, top + y * zoom + zoom // 4, 3, max(1, zoom // 2), roles.CRAB)
        if shown is claim.b:
            self._draw_ids(shown, claim.region, (left, top))
        for keeper in grid.keepers[:CANVAS]:
            y, x = divmod(keeper, grid.width)
            x, y = left + x * zoom + zoom // 2, top + y * zoom + zoom // 2
            sprites.EEL_HEAD.draw(x, y, 2)
            if claim.a.cells[keeper] == FRESH:
                sprites.ALARM.draw(x, y - 10)
        if at := cursor or (claim.flood.at if claim.steps and working else None):
            x, y = left + at[0] * zoom, top + at[1] * zoom
            pyxel.rectb(x - 2, y - 2, zoom + 4, zoom + 4, roles.INK)
            pyxel.rectb(x - 1, y - 1, zoom + 2, zoom + 2, roles.PAPER)
        pyxel.clip()

    def _draw_shores(self, top: int, height: int) -> None:
        """Edge the walls on the screen, which some palettes make as dark as the ground."""
        band = bytes(pixels(pyxel.screen)[top * WIDTH : (top + height) * WIDTH])
        walls, filled = (int.from_bytes(band.translate(table)) for table in (_IS_WALL, _IS_FILLED))
        inland = filled << 8 & filled >> 8 & filled << 8 * WIDTH & filled >> 8 * WIDTH
        pixels(self._dots)[: len(band)] = (walls & ~inland).to_bytes(len(band)).translate(_SHORE)
        pyxel.blt(0, top, self._dots, 0, 0, WIDTH, height, CLEAR)

    def _draw_dots(self, grid: Grid) -> None:
        """Over the cells that are on the canvas."""
        zoom, (across, down), (left, top) = self.scale(grid), self._shown(grid), self._corner(grid)
        canvas, dots, width = pixels(self._canvas), pixels(self._dots), across * zoom
        self._dots.cls(CLEAR)
        for row in range(down):
            start, colours = row * zoom * CANVAS, canvas[row * CANVAS : row * CANVAS + across]
            dots[start : start + width : zoom] = bytes(colours).translate(_DOTS)
        pyxel.blt(left + zoom // 2, top + zoom // 2, self._dots, 0, 0, width, down * zoom, CLEAR)

    def _draw_ids(self, grid: Grid, regions: int, origin: Point) -> None:
        """Each on its region's first cell, if there is room to show it whole."""
        zoom, (across, down) = self.scale(grid), self._shown(grid)
        window = Box(*self._corner(grid), across * zoom, down * zoom)
        plates: list[Box] = []
        for region in range(1, 1 + min(regions, LABELS_SHOWN)):
            if (index := grid.cells.find(region)) < 0:
                continue
            y, x = divmod(index, grid.width)
            width = SMALL_LETTER * len(str(region)) + 1
            plate = Box(origin[0] + x * zoom + 1, origin[1] + y * zoom + 1, width, SMALL_LINE)
            corners = (plate.x, plate.y), (plate.right - 1, plate.bottom - 1)
            if all(map(window.holds, corners)) and not any(map(plate.meets, plates)):
                plates.append(plate)
                pyxel.rect(*plate, roles.INK)
                pyxel.text(plate.x + 1, plate.y + 1, str(region), roles.PAPER)

    def _shown(self, grid: Grid) -> Point:
        zoom = self.scale(grid)
        return min(grid.width, self.box.width // zoom), min(grid.height, self.box.height // zoom)

    def _corner(self, grid: Grid) -> Point:
        (x, y, width, height), (across, down), zoom = self.box, self._shown(grid), self.scale(grid)
        return x + (width - across * zoom) // 2, y + (height - down * zoom) // 2
