"""A page of the course as a picture: maps, code, stack, gauge, and the key to their colours."""

from collections.abc import Iterable, Sequence
from enum import Enum

import pyxel

from ...fill import FRESH, OPEN, WALL, Grid
from ...palette import roles
from ...rules.units import Point
from ...ui import layout, sprites, text
from ...ui.layout import GAP, Box
from ..film import UNCOPIED, Film, Shot
from ..page import CoursePage, Shows
from ..scripts import Act, lit_by
from . import instruments
from .lab_view import DOTS, SMALL_LETTER, SMALL_LINE

LARGEST_CELL = 16
SWATCH = 8
GAUGE_HEIGHT = 2 * text.LINE
STACK_WIDTH = len("bottom") * SMALL_LETTER + 6


class Sign(Enum):
    """Its word in the key, and its colour, which means nothing else in the picture."""

    OPEN = "open", roles.SEA
    WALL = "wall", roles.EARTH
    FLOODED = "flooded", roles.FOAM
    LAND = "land", roles.GRASS
    SEED = "seed", roles.GOLD
    CALL = "call", roles.JELLY
    SPILT = "no room", roles.CRAB
    MARK = "mark", roles.PUFFER
    KEEPER = "keeper", roles.EEL
    HERE = "now", roles.PAPER

    def __init__(self, word: str, colour: int) -> None:
        self.word, self.colour = word, colour


_GROUND = {OPEN: Sign.OPEN, WALL: Sign.WALL, FRESH: Sign.LAND}


def map_box(page: CoursePage, grid: Grid, picture: Box) -> Box:
    """Of the only map, or of map A."""
    room = _rooms(page, picture)[0]
    cell = min(LARGEST_CELL, room.width // grid.width, room.height // grid.height)
    return room.centre(cell * grid.width, cell * grid.height)


def _rooms(page: CoursePage, picture: Box) -> tuple[Box, Box, Box]:
    """For a map, the code and the stack."""
    if Shows.CODE not in page.shows:
        return picture, picture, picture
    rest, stack = picture, picture
    if Shows.STACK in page.shows:
        rest, stack = picture.split_right(STACK_WIDTH, GAP // 2)
    maps, code = rest.split_right(instruments.CODE_WIDTH, GAP)
    if Shows.MAP_B in page.shows:
        maps = maps.split_top(text.LINE + GAP)[1].columns(2)[0]
    return maps, code, stack


def draw_picture(page: CoursePage, film: Film, picture: Box) -> None:
    grid, shot = film.experiment.grid, film.shot
    if page.figures:
        parts = [layout.pair(*figure) for figure in page.figures]
        layout.draw_parts(parts, picture.inset(GAP))
        return
    room, code, stack = _rooms(page, picture)
    box = map_box(page, grid, picture)
    cells = shot.a
    if shot.b and page.goal:  # a puzzle has room for one map, so B shows through A
        cells = bytes(
            a if a == FRESH or b == UNCOPIED else b for a, b in zip(cells, shot.b, strict=True)
        )
    _draw_map(page, grid, cells, box)
    if Shows.MAP_B in page.shows:
        copy = box._replace(x=box.x + room.width)
        _draw_map(page, grid, shot.b, copy)
        for name, place in (("Map A", box), ("Map B", copy)):
            text.centred(place.y - text.LINE, name, text.QUIET, place.middle[0])
    for sign, (x, y) in _overlays(page, shot):
        cell = cell_box(grid, box, (x, y))
        if sign is Sign.MARK:
            for edge in (box.x - GAP, box.right + 1):
                pyxel.rect(edge, cell.y, GAP - 1, cell.height, sign.colour)
        else:
            draw_sign(sign, cell)
    if Shows.CODE in page.shows:
        instruments.draw_code(page.script, lit_by(page.script, shot.act), code)
    if Shows.STACK in page.shows:
        instruments.draw_stack(shot.seeds, len(shot.seeds), page.pump.flood, stack)
    if Shows.GAUGE in page.shows:
        gauge = instruments.gauge(film.stack, spilling=shot.act is Act.SPILL)
        layout.draw_parts(gauge, code.split_bottom(GAUGE_HEIGHT)[1].inset(2, 0))


def cell_box(grid: Grid, box: Box, at: Point) -> Box:
    side = box.width // grid.width
    return Box(box.x + at[0] * side, box.y + at[1] * side, side, side)


def cell_at(box: Box, grid: Grid, x: int, y: int, nearest: bool = False) -> Point | None:
    side = box.width // grid.width
    if nearest:
        x, y = max(box.x, min(x, box.right - 1)), max(box.y, min(y, box.bottom - 1))
    return ((x - box.x) // side, (y - box.y) // side) if box.holds((x, y)) else None


def signs(page: CoursePage, grid: Grid, shots: Iterable[Shot]) -> list[Sign]:
    """Those that are seen in these shots."""
    seen = {Sign.KEEPER} if grid.keepers else set()
    for shot in shots if page.map else ():
        cells = shot.a + (shot.b if Shows.CODE in page.shows else b"")
        seen |= {_GROUND.get(cell, Sign.FLOODED) for cell in set(cells) - {UNCOPIED}}
        seen |= {sign for sign, _ in _overlays(page, shot)}
    return [sign for sign in Sign if sign in seen]


def draw_key(key: Sequence[Sign], box: Box) -> None:
    widths = [SWATCH + 2 + text.width(sign.word) for sign in key]
    gap = min(2 * GAP, (box.width - sum(widths)) // max(1, len(key) - 1))
    x = box.middle[0] - (sum(widths) + gap * (len(key) - 1)) // 2
    for sign, width in zip(key, widths, strict=True):
        draw_sign(sign, Box(x, box.y, SWATCH, SWATCH))
        text.write(x + SWATCH + 2, box.y, sign.word, text.QUIET)
        x += width + gap


def draw_sign(sign: Sign, cell: Box) -> None:
    """Shapes differ as well as colours, for a palette that has few."""
    if sign is Sign.HERE:
        pyxel.rectb(*cell.inset(-1), roles.INK)
        pyxel.rectb(*cell, sign.colour)
    elif sign is Sign.KEEPER:
        sprites.EEL_HEAD.draw(*cell.middle, 2)
    elif sign in (Sign.SEED, Sign.CALL):
        dot = cell.inset(cell.width // 5)
        pyxel.rect(*dot, roles.INK)
        pyxel.rect(*dot.inset(1), sign.colour)
    elif sign is Sign.SPILT:
        left, top, right, bottom = cell.x + 1, cell.y + 1, cell.right - 2, cell.bottom - 2
        pyxel.rect(*cell, roles.INK)
        pyxel.line(left, top, right, bottom, sign.colour)
        pyxel.line(left, bottom, right, top, sign.colour)
    elif sign is Sign.MARK:
        pyxel.rect(*cell.centre(GAP - 1, cell.height), sign.colour)
    else:
        _draw_ground(sign.colour, cell.x, cell.y, cell.width)


def _draw_ground(colour: int, x: int, y: int, side: int) -> None:
    pyxel.rect(x, y, side, side, roles.DEEP)
    pyxel.rect(x, y, side - 1, side - 1, colour)
    if colour in DOTS:
        pyxel.pset(x + side // 2, y + side // 2, DOTS[colour])


def _overlays(page: CoursePage, shot: Shot) -> list[tuple[Sign, Point]]:
    if Shows.SEEDS not in page.shows:
        return []
    return [
        *((_entry(page), seed) for seed in shot.seeds),
        *((Sign.SPILT, lost) for lost in shot.spilt),
        *((Sign.MARK, (0, row)) for row in shot.marks),
        *([(Sign.HERE, shot.at)] if shot.at and shot.at not in shot.spilt else []),
    ]


def _entry(page: CoursePage) -> Sign:
    return Sign.CALL if page.pump.flood == "recursive" else Sign.SEED


def _draw_map(page: CoursePage, grid: Grid, cells: bytes, box: Box) -> None:
    if UNCOPIED in cells:
        pyxel.rectb(*box, roles.DEEP)
    side, with_ids, flooded = box.width // grid.width, Shows.IDS in page.shows, Sign.FLOODED
    for index, value in enumerate(cells.partition(bytes([UNCOPIED]))[0]):
        row, column = divmod(index, grid.width)
        x, y, sign = box.x + column * side, box.y + row * side, _GROUND.get(value, flooded)
        _draw_ground(sign.colour, x, y, side)
        if with_ids and sign is flooded:
            plate = Box(x, y, side, side).centre(SMALL_LETTER + 1, SMALL_LINE)._replace(y=y)
            instruments.draw_small(plate, str(value), sign.colour, roles.INK)
    for keeper in grid.keepers:
        if cells[keeper] != UNCOPIED:
            draw_sign(Sign.KEEPER, cell_box(grid, box, (keeper % grid.width, keeper // grid.width)))
