"""The one painter of maps, for the course, the Lab and the race."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import pyxel

from ...fill import Grid
from ...palette import roles
from ...rules.masks import grow, paint, where
from ...rules.units import Point
from ...screen import WIDTH
from ...ui.layout import GAP, Box
from ...ui.sheets import pixels
from ..shot import Shot, point_of
from .signs import DETAIL_FROM, GROUNDS, KINDS, SWATCH, Sign, draw_sign, overlays, tile_rows

ZOOMS = (1, 2, 4, 8)
FITS = (1, 2, 3, 4, 5, 6, 8, 14, 20)
SHORES_FROM = 3  # pixels a cell
LONGEST_PATH = 256  # calls

_SEED, _WRONG = GROUNDS.index(roles.GOLD), GROUNDS.index(roles.CRAB)


class MapWindow:
    """A window on a map. When the map does not fit, the window follows `look_at`."""

    def __init__(self, box: Box, zoom: int | None = None) -> None:
        self.box, self.zoom = box, zoom  # with no zoom, the map is fitted to the window
        self.first = (0, 0)  # the cell at the window's top left

    def scale(self, grid: Grid) -> int:
        most = min(self.box.width // grid.width, self.box.height // grid.height)
        return self.zoom or max((zoom for zoom in FITS if zoom <= most), default=1)

    def place(self, grid: Grid) -> Box:
        """Of the cells that are shown."""
        zoom, (across, down) = self.scale(grid), self._shown(grid)
        return self.box.centre(across * zoom, down * zoom)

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
        place, zoom = self.place(grid), self.scale(grid)
        if nearest:
            x, y = max(place.x, min(x, place.right - 1)), max(place.y, min(y, place.bottom - 1))
        if not place.holds((x, y)):
            return None
        return (x - place.x) // zoom + self.first[0], (y - place.y) // zoom + self.first[1]

    def cell_boxes(self, grid: Grid, cells: Sequence[Point]) -> list[Box]:
        place, zoom = self.place(grid), self.scale(grid)
        left, top = place.x - self.first[0] * zoom, place.y - self.first[1] * zoom
        return [Box(left + x * zoom, top + y * zoom, zoom, zoom) for x, y in cells]

    def cell_box(self, grid: Grid, cell: Point) -> Box:
        return self.cell_boxes(grid, [cell])[0]

    def draw(self, grid: Grid, cells: bytes | bytearray, shot: Shot) -> None:
        """The rows that `cells` has, with the grid's keepers, under the shot's signs.

        On small cells a seed or a wrong cell is only a colour.
        """
        place, zoom, kinds = self.place(grid), self.scale(grid), cells.translate(KINDS)
        if zoom < DETAIL_FROM:
            kinds = bytearray(kinds)
            if shot.wrong:
                kinds[:] = paint(kinds, (int.from_bytes(shot.wrong), _WRONG))
            for x, y in shot.seeds:
                kinds[y * grid.width + x] = _SEED
            shot = shot._replace(seeds=(), wrong=b"")
        self._draw_ground(grid, kinds, place, zoom)
        pyxel.clip(*self.box)
        if SHORES_FROM <= zoom < DETAIL_FROM:
            _draw_shores(place)
        keepers = [point_of(grid, at) for at in grid.keepers[:WIDTH] if at < len(cells)]
        for box in self.cell_boxes(grid, keepers):
            draw_sign(Sign.KEEPER, box)
        if shot.calls:
            _draw_path(self.cell_boxes(grid, shot.seeds[-LONGEST_PATH:]))
        for sign, points in overlays(grid, shot):
            for box in self.cell_boxes(grid, self._in_sight(grid, points, sign is Sign.MARK)):
                if sign is Sign.MARK:
                    for x in (max(self.box.x, place.x - GAP), min(place.right, self.box.right - 3)):
                        pyxel.rect(x, box.y, GAP - 1, zoom, sign.colour)
                else:
                    draw_sign(sign, box)
        pyxel.clip()

    def _in_sight(self, grid: Grid, cells: Sequence[Point], rows: bool) -> list[Point]:
        (left, top), (across, down) = self.first, self._shown(grid)
        return [
            (x, y)
            for x, y in dict.fromkeys(cells)
            if top <= y < top + down and (rows or left <= x < left + across)
        ]

    def _draw_ground(self, grid: Grid, kinds: bytes | bytearray, place: Box, zoom: int) -> None:
        """Each pixel of a row is numbered by its tile and its column there, and then coloured."""
        screen, (columns, rows) = pixels(pyxel.screen), tile_rows(zoom)
        (left, top), (across, down) = self.first, self._shown(grid)
        at = place.y * WIDTH + place.x
        for row in range(top, min(top + down, len(kinds) // grid.width)):
            first = row * grid.width + left
            shown = kinds[first : first + across]
            numbers = b"".join([columns[kind] for kind in shown]) if zoom > 1 else shown
            for colours in rows:
                screen[at : at + place.width] = numbers.translate(colours)
                at += WIDTH

    def _shown(self, grid: Grid) -> Point:
        zoom = self.scale(grid)
        return min(grid.width, self.box.width // zoom), min(grid.height, self.box.height // zoom)


def _draw_path(cells: list[Box]) -> None:
    """From each call to the one that it made."""
    roomy = bool(cells) and cells[0].width > SWATCH
    for edge, colour in [(2, roles.INK)] * roomy + [(1, Sign.CALL.colour)]:
        for one, other in pairwise(cells):
            (x, y), (right, bottom) = sorted((one.middle, other.middle))
            link = Box(x - 1, y - 1, right - x + 1, bottom - y + 1)
            pyxel.rect(*link.inset(-edge), colour)


def _draw_shores(place: Box) -> None:
    """Edge the walls on the screen, which some palettes make as dark as the ground."""
    band = pixels(pyxel.screen)[place.y * WIDTH : place.bottom * WIDTH]
    colours = bytes(band)
    wet = where(colours, roles.INK, roles.DEEP, roles.SEA)
    shores = where(colours, roles.EARTH) & (grow(wet, WIDTH) | _rim(place.height))
    band[:] = paint(colours, (shores, roles.SAND))


@cache
def _rim(height: int) -> int:
    """The mask of a band's top and bottom rows."""
    return int.from_bytes(b"\1" * WIDTH + bytes(WIDTH * (height - 2)) + b"\1" * WIDTH)
