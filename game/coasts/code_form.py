"""A coast as a share code.

In version 1 its text is the values of its `written_keys`, one to a line, and then a line of all the
tiles, with a space for each that is the same as the one above it. Above the first row is land.
"""

from ..rules.sea.coast import LAND_TILE, Coast
from ..rules.units import COLUMNS, ROWS
from ..system.share_codes import ShareCodes
from .keys import FIRST_KEYS, KEYS, written_keys
from .text_form import from_text

CODES = ShareCodes("coast", "c", longest=2000, most_unpacked=2000)


def to_code(coast: Coast) -> str:
    values = [getattr(coast, key.name) for key in written_keys(coast)]
    tiles = "".join(coast.tiles)
    changes = (
        " " if tile == above else tile
        for tile, above in zip(tiles, LAND_TILE * COLUMNS + tiles, strict=False)
    )
    lines = [str(int(value) if isinstance(value, bool) else value) for value in values]
    return CODES.pack("\n".join([*lines, "".join(changes).rstrip()]))


def from_code(code: str) -> Coast:
    return CODES.unpack(code, _unpack)


def _unpack(text: str) -> Coast:
    *values, changes = text.split("\n")
    names = list(KEYS)[: max(FIRST_KEYS, len(values))]
    tiles = [LAND_TILE] * COLUMNS
    for change in changes.ljust(COLUMNS * ROWS):
        tiles.append(tiles[-COLUMNS] if change == " " else change)
    rows = ["".join(tiles[at : at + COLUMNS]) for at in range(COLUMNS, len(tiles), COLUMNS)]
    return from_text("\n".join([*map(":".join, zip(names, values, strict=True)), *rows]))
