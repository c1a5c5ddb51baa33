"""A page of the course as a picture: maps, code, stack, gauge, and the key to their colours."""

from collections.abc import Sequence

import pyxel

from ...fill import FRESH, OPEN, WALL, Grid
from ...fill.record import Deed
from ...palette import roles
from ...rules.units import Point
from ...ui import layout, text
from ...ui.layout import GAP, Box
from ..film import FLOODED, Film
from ..page import CoursePage, Shows
from ..scripts import Script, lit_by
from ..shot import Shot, point_of
from . import instruments
from .instruments import SMALL_LETTER, SMALL_LINE
from .maps import MapWindow
from .signs import SWATCH, Sign, draw_sign, overlays

LARGEST_CELL = 16
STACK_WIDTH, CODE_WIDTH = 26, 110


_GROUND = {OPEN: Sign.OPEN, WALL: Sign.WALL, FRESH: Sign.LAND}
_ONE_INK = bytes(cell if cell in _GROUND else FLOODED for cell in range(256))


def map_window(page: CoursePage, grid: Grid, picture: Box) -> MapWindow:
    """On the only map, or on map A. It has a margin for the signs."""
    room = rooms(page, picture)[0]
    cell = min(LARGEST_CELL, room.width // grid.width, room.height // grid.height)
    return MapWindow(room.centre(cell * grid.width, cell * grid.height).inset(-GAP), cell)


def rooms(page: CoursePage, picture: Box) -> tuple[Box, Box, Box]:
    """For a map, the code and the stack."""
    if not page.shows & (Shows.CODE | Shows.PEAKS):
        return picture, picture, picture
    rest, stack = picture, picture
    if Shows.STACK in page.shows:
        rest, stack = picture.split_right(STACK_WIDTH, GAP // 2)
    maps, code = rest.split_right(CODE_WIDTH, GAP)
    if Shows.MAP_B in page.shows:
        maps = maps.split_top(text.LINE + GAP)[1].columns(2)[0]
    return maps, code, stack


def draw_picture(page: CoursePage, film: Film, picture: Box, lit: Point | None = None) -> None:
    """`lit` is a cell that is pointed at, on the map or in the stack."""
    grid, shot = film.grid, film.shot
    room, code, _ = rooms(page, picture)
    window, cells = map_window(page, grid, picture), shot.a
    if shot.b and page.goal:  # a puzzle has room for one map, so B shows through A
        pairs = zip(cells, shot.b + cells[len(shot.b) :], strict=True)
        cells = bytes(a if a == FRESH else b for a, b in pairs)
    window.draw(grid, cells.translate(_ONE_INK), _shown(page, shot))
    if Shows.MAP_B in page.shows:
        copy = MapWindow(window.box._replace(x=window.box.x + room.width), window.zoom)
        pyxel.rectb(*copy.place(grid), roles.DEEP)
        copy.draw(grid, shot.b.translate(_ONE_INK), Shot())
        if Shows.IDS in page.shows:
            _draw_ids(copy, grid, shot.b)
        for name, place in (("Map A", window.place(grid)), ("Map B", copy.place(grid))):
            text.centred(place.y - text.LINE, name, text.QUIET, place.middle[0])
    if film.start:
        draw_sign(Sign.START, window.cell_box(grid, film.start))
    if lit:
        draw_light(window.cell_box(grid, lit))
    if Shows.CODE in page.shows:
        _draw_code(film.script, lit_by(film.script, shot.act), code)
    if Shows.STACK in page.shows:
        _draw_stack(page, shot, picture, lit)
    if Shows.GAUGE in page.shows:
        parts = instruments.gauge(film.stack, spilling=shot.act is Deed.SPILL)
        if shot.calls:
            made = shot.a.count(FLOODED) + (shot.act is Deed.PUSH)
            parts.insert(0, layout.pair("Calls", f"{len(shot.seeds)} deep, {made} made"))
        height = len(parts) * text.LINE
        under = code if len(film.script) * text.LINE + height <= code.height else room
        layout.draw_parts(parts, under.split_bottom(height - 1)[1].inset(2, 0))


def draw_light(cell: Box) -> None:
    for margin, colour in enumerate((roles.INK, roles.GOLD, roles.GOLD, roles.INK), -1):
        pyxel.rectb(*cell.inset(-margin), colour)


def stack_places(page: CoursePage, shot: Shot, picture: Box) -> list[tuple[Box, Point | str]]:
    """A pile that grows upwards, or a queue with its front at the top. Words stand among seeds."""
    if Shows.STACK not in page.shows:
        return []
    queue, box = page.pump.flood == "queue", rooms(page, picture)[2]
    rows = box.rows(box.height // text.LINE)[:: 1 if queue else -1]
    entries = instruments.stack_entries(shot.seeds, len(shot.seeds), queue, len(rows))
    return list(zip(rows, entries, strict=False))


def _draw_stack(page: CoursePage, shot: Shot, picture: Box, lit: Point | None) -> None:
    for place, entry in stack_places(page, shot, picture):
        if isinstance(entry, str):
            text.centred(place.y + 1, entry, text.QUIET, place.middle[0])
            continue
        face = roles.PAPER if entry == lit else (Sign.CALL if shot.calls else Sign.SEED).colour
        pyxel.rect(*place._replace(height=place.height - 1), face)
        text.centred(place.y + 1, f"{entry[0]},{entry[1]}", roles.INK, place.middle[0])


def _draw_code(script: Script, lit: int | None, box: Box) -> None:
    for number, line in enumerate(script):
        row = box._replace(y=box.y + number * text.LINE, height=text.LINE)
        if number == lit:
            pyxel.rect(*row, roles.PAPER)
        text.write(row.x + 1, row.y + 1, line.code, roles.INK if number == lit else roles.PAPER)


def signs(page: CoursePage, grid: Grid, shots: Sequence[Shot]) -> list[Sign]:
    """Those that are seen in these shots."""
    seen = {Sign.KEEPER} if grid.keepers else set()
    seen |= {Sign.WRONG} if shots[-1].wrong else set()
    seen |= {Sign.START} if page.start else set()
    # The last shot of each act shows all that the earlier ones do, and is far less to look at.
    first, *rest = shots
    for shot in (first, *{shot.act: shot for shot in rest}.values()) if page.map else ():
        cells = shot.a + (shot.b if Shows.CODE in page.shows else b"")
        seen |= {_GROUND.get(cell, Sign.FLOODED) for cell in set(cells)}
        seen |= {sign for sign, cells in overlays(grid, _shown(page, shot)) if cells}
    return [sign for sign in Sign if sign in seen]


def draw_key(key: Sequence[Sign], box: Box) -> None:
    """If they do not all fit, the first are left out, since earlier pages have shown them."""
    widths = [SWATCH + 2 + text.width(sign.word) for sign in key]
    while sum(widths) + GAP * (len(key) - 1) > box.width:
        key, widths = key[1:], widths[1:]
    gap = min(2 * GAP, (box.width - sum(widths)) // max(1, len(key) - 1))
    x = box.middle[0] - (sum(widths) + gap * (len(key) - 1)) // 2
    for sign, width in zip(key, widths, strict=True):
        instruments.draw_entry(sign, x, box.y)
        x += width + gap


def _shown(page: CoursePage, shot: Shot) -> Shot:
    """Without the seeds, on a page that comes before they are explained."""
    return shot if Shows.SEEDS in page.shows else Shot(wrong=shot.wrong)


def _draw_ids(window: MapWindow, grid: Grid, cells: bytes) -> None:
    for index, value in enumerate(cells):
        if value not in _GROUND and index not in grid.keepers:
            x, y, side, _ = window.cell_box(grid, point_of(grid, index))
            width = SMALL_LETTER * len(str(value))
            plate = Box(x - 1 + (side - width + 1) // 2, y, width, SMALL_LINE)
            instruments.draw_small(plate, str(value), Sign.FLOODED.colour, roles.INK)
