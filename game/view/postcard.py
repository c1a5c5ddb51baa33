"""A postcard's paper and stamp, and the pictures of polders that go on it."""

import pyxel

from ..modes.run import PICTURE
from ..palette.roles import DEEP, EARTH, SAND, SEA
from ..rules.masks import CELL, overlay, paint, where, without
from ..rules.sea import field
from ..ui.layout import Box
from ..ui.sheets import pixels
from ..ui.sprites import Sprite
from .farewell import ART
from .scenery.front import tiled
from .thumbnails import LAND_OF_REGION

STAMP = Sprite(128, 208, 30, 34, ART)
CARD, POSTMARK = Sprite(0, 0, 244, 198, ("woodwork", 2)), Sprite(72, 218, 21, 21, ("woodwork", 2))
GROUNDS = field.TULIPS, field.PASTURE, field.REEDS, field.SEA, field.PUDDLE
PATTERNS = {cell: Sprite(48 * n, 144, 48, 48, ("props", 1)) for n, cell in enumerate(GROUNDS)}
MOUNT = 3  # round each picture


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
    across, down = PICTURE
    columns = [x * across // width for x in range(width)]
    rows = [bytes(row[column] for column in columns) for row in _without_paths(samples)]
    cells = b"".join(rows[y * down // height] for y in range(height))
    painted = bytes([LAND_OF_REGION[region]]) * len(cells)
    inside = int.from_bytes((b"\0" + b"\1" * (width - 1)) * (height - 1))  # no first row or column
    for cell in set(cells):
        ground = where(cells, cell)
        if cell in PATTERNS:
            painted = overlay(painted, tiled(PATTERNS[cell], size=(width, height)), ground)
        dike = without(ground, ground >> CELL & ground >> CELL * width)  # its left and top edges
        painted = paint(painted, (dike & inside, EARTH if cell == field.SEA else SAND))
    image = pyxel.Image(width, height)
    pixels(image)[:] = painted
    return image


def _without_paths(samples: str) -> list[list[int]]:
    """A sample hits a footpath only by chance, so each of those takes a neighbour's place."""
    across, cells = PICTURE[0], [*map(int, samples)]
    paths = {at for at, cell in enumerate(cells) if cell in (field.PATH, field.DIKE)}
    for at in sorted(paths):
        cells[at] = cells[at - 1 if at - across in paths or at < across else at - across]
    return [cells[at : at + across] for at in range(0, len(cells), across)]
