"""A postcard's paper and stamp, and the pictures of polders that go on it."""

import pyxel

from ..modes.run import PICTURE
from ..palette.roles import DEEP, EARTH, FOAM, GRASS, LEAF, PAPER, REED, SAND, SEA
from ..rules.sea import field
from ..ui.layout import Box
from ..ui.sheets import pixels
from ..ui.sprites import Sprite
from .farewell import ART, FLOWERS
from .thumbnails import LAND_OF_REGION

STAMP = Sprite(128, 208, 30, 34, ART)
CARD, POSTMARK = Sprite(0, 0, 244, 198, ("woodwork", 2)), Sprite(72, 218, 21, 21, ("woodwork", 2))
BED = 4  # the height of a stripe of tulips
MOUNT = 3  # round each picture
WEAVE = 8  # the width of a pattern


def draw_card(card: Box) -> None:
    pyxel.rect(card.x + 3, card.y + 3, card.width, card.height, DEEP)
    pyxel.rect(*card, SEA)  # for the stripes of its airmail edge
    CARD.draw_at(card.x, card.y)
    STAMP.draw(card.right - 22, card.y + 23)
    POSTMARK.draw(card.right - 42, card.y + 27)


def picture_places(count: int, room: Box) -> list[Box]:
    """As large as that many pictures can be, in rows that are each centred."""

    def width_in(columns: int) -> int:
        tall = room.height // -(-count // columns) - 2 * MOUNT
        return min(room.width // columns - 2 * MOUNT, tall * PICTURE[0] // PICTURE[1])

    if not count:
        return []
    columns = max(range(1, count + 1), key=width_in)
    width = width_in(columns)
    places = []
    for number, row in enumerate(room.rows(-(-count // columns))):
        across = min(columns, count - number * columns)
        cells = row.centre(across * (width + 2 * MOUNT), row.height).columns(across)
        places += [cell.centre(width, width * PICTURE[1] // PICTURE[0]) for cell in cells]
    return places


def polder_picture(samples: str, region: int, width: int, height: int) -> pyxel.Image:
    """A won sea as fields between dikes, from the samples that an Expedition saved."""
    image, grid = pyxel.Image(width, height), _without_paths(samples)
    across, down = PICTURE
    columns = [x * across // width for x in range(width)]
    rows = [bytes(row[column] for column in columns) for row in grid]
    painted = bytearray()
    for y in range(height):
        cells = rows[y * down // height]
        line = bytearray(cells)
        for x in range(WEAVE):
            colours = bytes(_colour(cell, x, y, region) for cell in range(10)).ljust(256)
            line[x::WEAVE] = cells[x::WEAVE].translate(colours)
        painted += line
    pixels(image)[:] = painted
    _paint_dikes(image, grid)
    return image


def _without_paths(samples: str) -> list[list[int]]:
    """A sample hits a footpath only by chance, so each of those takes a neighbour's place."""
    across, cells = PICTURE[0], [*map(int, samples)]
    paths = {at for at, cell in enumerate(cells) if cell in (field.PATH, field.DIKE)}
    for at in sorted(paths):
        cells[at] = cells[at - 1 if at - across in paths or at < across else at - across]
    return [cells[at : at + across] for at in range(0, len(cells), across)]


def _colour(cell: int, x: int, y: int, region: int) -> int:
    if cell == field.TULIPS:
        bed, row = divmod(y, BED)
        flowering = (x % 2 == 0, True, x % 4 != 3, False)[row]
        return FLOWERS[bed % len(FLOWERS)] if flowering else LEAF
    if cell == field.PASTURE:
        return PAPER if (x, y % 9) == (3, 4) else REED if y % 4 < 2 else GRASS
    if cell == field.REEDS:
        return REED if x % 2 and (y + x) % 4 < 2 else LEAF
    if cell == field.SEA:
        return FOAM if y % 6 == 2 and (x + y // 6 * 3) % WEAVE < 2 else SEA
    return FOAM if cell == field.PUDDLE else LAND_OF_REGION[region]


def _paint_dikes(image: pyxel.Image, grid: list[list[int]]) -> None:
    """A line wherever two kinds of ground meet."""
    xs = [-(-column * image.width // PICTURE[0]) for column in range(PICTURE[0] + 1)]
    ys = [-(-row * image.height // PICTURE[1]) for row in range(PICTURE[1] + 1)]
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            x, y = xs[column], ys[row]
            if row and cell != grid[row - 1][column]:
                image.rect(x, y, xs[column + 1] - x, 1, EARTH if cell == field.SEA else SAND)
            if column and cell != cells[column - 1]:
                image.rect(x, y, 1, ys[row + 1] - y, EARTH if cell == field.SEA else SAND)
