"""A page of the course as a picture: maps, code, stack, gauge, and the key to their colours."""

from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import pairwise

import pyxel

from ...fill import FRESH, OPEN, WALL, Grid
from ...palette import roles
from ...rules.units import Point
from ...ui import layout, sprites, text
from ...ui.layout import GAP, Box
from ..film import FLOODED, UNCOPIED, Film, Shot
from ..page import CoursePage, Shows
from ..scripts import Act, Script, lit_by
from . import instruments
from .lab_view import SMALL_LETTER, SMALL_LINE

LARGEST_CELL = 16
SWATCH = 8
STACK_WIDTH, CODE_WIDTH = 26, 110


class Sign(Enum):
    """Its word in the key, and its colour. Only the two kinds of trouble share one."""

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
    WRONG = "wrong", roles.CRAB
    START = "start", roles.REED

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
    if not page.shows & (Shows.CODE | Shows.PEAKS):
        return picture, picture, picture
    rest, stack = picture, picture
    if Shows.STACK in page.shows:
        rest, stack = picture.split_right(STACK_WIDTH, GAP // 2)
    maps, code = rest.split_right(CODE_WIDTH, GAP)
    if Shows.MAP_B in page.shows:
        maps = maps.split_top(text.LINE + GAP)[1].columns(2)[0]
    return maps, code, stack


def side_box(page: CoursePage, picture: Box) -> Box:
    return _rooms(page, picture)[1]


def draw_picture(page: CoursePage, film: Film, picture: Box, lit: Point | None = None) -> None:
    """`lit` is a cell that is pointed at, on the map or in the stack."""
    grid, shot = film.experiment.grid, film.shot
    room, code, _ = _rooms(page, picture)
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
    if page.pump.flood == "recursive":
        _draw_path([cell_box(grid, box, call) for call in shot.seeds])
    for sign, (x, y) in _overlays(page, shot):
        cell = cell_box(grid, box, (x, y))
        if sign is Sign.MARK:
            for edge in (box.x - GAP, box.right):
                pyxel.rect(edge, cell.y, GAP - 1, cell.height, sign.colour)
        elif sign is not Sign.CALL or (x, y) == shot.seeds[-1]:
            draw_sign(sign, cell)
    for index in film.wrong if film.over else ():
        y, x = divmod(index, grid.width)
        if (x, y) not in shot.spilt and index not in grid.keepers:
            draw_sign(Sign.WRONG, cell_box(grid, box, (x, y)))
    if start := film.shots[0].at:
        draw_sign(Sign.START, cell_box(grid, box, start))
    if lit:
        draw_light(cell_box(grid, box, lit))
    if Shows.CODE in page.shows:
        _draw_code(film.script, lit_by(film.script, shot.act), code)
    if Shows.STACK in page.shows:
        _draw_stack(page, shot, picture, lit)
    if Shows.GAUGE in page.shows:
        parts = instruments.gauge(film.stack, spilling=shot.act is Act.SPILL)
        if page.pump.flood == "recursive":
            made = shot.a.count(FLOODED) + (shot.act is Act.CALL)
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
    queue, box = page.pump.flood == "queue", _rooms(page, picture)[2]
    rows = box.rows(box.height // text.LINE)[:: 1 if queue else -1]
    room = len(rows) - 1 if len(shot.seeds) < len(rows) else len(rows) - 2
    entries: list[Point | str] = [*(shot.seeds[:room] if queue else shot.seeds[-room:])]
    if len(shot.seeds) > room:
        entries.insert(room if queue else 0, f"+{len(shot.seeds) - room}")
    entries.insert(0, "front" if queue else "stack")
    return list(zip(rows, entries, strict=False))


def _draw_stack(page: CoursePage, shot: Shot, picture: Box, lit: Point | None) -> None:
    for place, entry in stack_places(page, shot, picture):
        if isinstance(entry, str):
            text.centred(place.y + 1, entry, text.QUIET, place.middle[0])
            continue
        face = roles.PAPER if entry == lit else _entry(page).colour
        pyxel.rect(*place._replace(height=place.height - 1), face)
        text.centred(place.y + 1, f"{entry[0]},{entry[1]}", roles.INK, place.middle[0])


def _draw_code(script: Script, lit: int | None, box: Box) -> None:
    for number, line in enumerate(script):
        row = box._replace(y=box.y + number * text.LINE, height=text.LINE)
        if number == lit:
            pyxel.rect(*row, roles.PAPER)
        text.write(row.x + 1, row.y + 1, line.code, roles.INK if number == lit else roles.PAPER)


def _draw_path(cells: list[Box]) -> None:
    """From each call to the one that it made."""
    roomy = bool(cells) and cells[0].width > SWATCH
    for edge, colour in [(2, roles.INK)] * roomy + [(1, Sign.CALL.colour)]:
        for one, other in pairwise(cells):
            (x, y), (right, bottom) = sorted((one.middle, other.middle))
            link = Box(x - 1, y - 1, right - x + 1, bottom - y + 1)
            pyxel.rect(*link.inset(-edge), colour)


def cell_box(grid: Grid, box: Box, at: Point) -> Box:
    side = box.width // grid.width
    return Box(box.x + at[0] * side, box.y + at[1] * side, side, side)


def cell_at(box: Box, grid: Grid, x: int, y: int, nearest: bool = False) -> Point | None:
    side = box.width // grid.width
    if nearest:
        x, y = max(box.x, min(x, box.right - 1)), max(box.y, min(y, box.bottom - 1))
    return ((x - box.x) // side, (y - box.y) // side) if box.holds((x, y)) else None


def signs(page: CoursePage, grid: Grid, shots: Iterable[Shot], wrong: bool = False) -> list[Sign]:
    """Those that are seen in these shots."""
    seen = {Sign.KEEPER} if grid.keepers else set()
    seen |= {Sign.WRONG} if wrong else set()
    seen |= {Sign.START} if page.start else set()
    # The last shot of each act shows all that the earlier ones do, and is far less to look at.
    first, *rest = shots
    for shot in (first, *{shot.act: shot for shot in rest}.values()) if page.map else ():
        cells = shot.a + (shot.b if Shows.CODE in page.shows else b"")
        seen |= {_GROUND.get(cell, Sign.FLOODED) for cell in set(cells) - {UNCOPIED}}
        seen |= {sign for sign, _ in _overlays(page, shot)}
    return [sign for sign in Sign if sign in seen]


def draw_key(key: Sequence[Sign], box: Box) -> None:
    """If they do not all fit, the first are left out, since earlier pages have shown them."""
    widths = [SWATCH + 2 + text.width(sign.word) for sign in key]
    while sum(widths) + GAP * (len(key) - 1) > box.width:
        key, widths = key[1:], widths[1:]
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
    elif sign is Sign.WRONG:
        badge = cell.centre(SWATCH, SWATCH)._replace(width=SWATCH - 1, height=SWATCH - 1)
        left, top, right, bottom = badge.x + 1, badge.y + 1, badge.right - 2, badge.bottom - 2
        pyxel.rect(*badge, sign.colour)
        pyxel.line(left, top, right, bottom, roles.INK)
        pyxel.line(left, bottom, right, top, roles.INK)
    elif sign is Sign.START:
        side = max(SWATCH, cell.width - GAP)
        flag = Box(cell.x, cell.y, side - 1, side // 2 + 1)
        for edge, cloth, pole in ((0, roles.INK, roles.INK), (1, sign.colour, roles.PAPER)):
            pyxel.rect(*flag.inset(edge), cloth)
            pyxel.rect(*Box(cell.x, cell.y, 3, side + 1).inset(edge), pole)
    elif sign is Sign.MARK:
        pyxel.rect(*cell.centre(GAP - 1, cell.height), sign.colour)
    else:
        _draw_ground(sign.colour, cell.x, cell.y, cell.width)


def _draw_ground(colour: int, x: int, y: int, side: int) -> None:
    """A wall is bricks and land has a tuft, to tell them from water in a palette of few colours."""
    pyxel.rect(x, y, side, side, roles.INK if colour == roles.EARTH else roles.DEEP)
    pyxel.rect(x, y, side - 1, side - 1, colour)
    half = side // 2
    if colour == roles.EARTH:
        pyxel.rect(x, y, side - 1, 1, roles.SAND)
        pyxel.rect(x, y + half - 1, side - 1, 1, roles.INK)
        pyxel.rect(x, y + half, side - 1, 1, roles.SAND)
        pyxel.rect(x + half - 1, y + half, 1, side - half, roles.INK)
    elif colour == roles.GRASS:
        for across, down in ((-2, -1), (-1, 0), (0, -1)):
            pyxel.pset(x + half + across, y + half + down, roles.INK)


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
            width = SMALL_LETTER * len(str(value)) + 1
            plate = Box(x - 1 + (side - width + 2) // 2, y, width - 1, SMALL_LINE)
            instruments.draw_small(plate, str(value), sign.colour, roles.INK)
    for keeper in grid.keepers:
        if cells[keeper] != UNCOPIED:
            draw_sign(Sign.KEEPER, cell_box(grid, box, (keeper % grid.width, keeper // grid.width)))
