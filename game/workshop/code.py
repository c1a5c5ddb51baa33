"""A coast as a share code: `c`, the format's version, a dash, and URL-safe Base64.

In version 1 the bytes are a raw deflate stream, and then the low three bytes of its CRC-32. The
stream holds the values of FIELDS, one to a line, and then a line of all the tiles, with a space
for each that is the same as the one above it. Above the first row is land.
"""

import base64
import re
import zlib

from ..files import PolderError
from ..rules.level import LAND_TILE, Level
from ..rules.units import COLUMNS, ROWS
from .text_form import from_text

VERSION = 1
FIELDS = ("name", "hint", "goal", "target", "pace", "par", "timber", "region", "storm", "muskrats")
LONGEST_CODE, MOST_UNPACKED = 2000, 2000
CHECK_BYTES = 3
RAW = -15  # zlib's way to ask for no header

_CODE = re.compile(
    r"(?:[^\s]*[?&]coast=|(?:polder)?--coast=?)?(c\d{1,3}-[^&#./\\]*)(?:[&#].*)?|([\w-]{100,})"
)


def find_code(text: str) -> str | None:
    """The code in a link, a command line or a mail that has wrapped it, even a damaged one."""
    match = _CODE.fullmatch("".join(text.split()))
    return (match[1] or match[2]) if match else None


def to_code(level: Level) -> str:
    values = [getattr(level, name) for name in FIELDS]
    tiles = "".join(level.tiles)
    changes = (
        " " if tile == above else tile
        for tile, above in zip(tiles, LAND_TILE * COLUMNS + tiles, strict=False)
    )
    lines = [
        *(str(int(v) if isinstance(v, bool) else v) for v in values),
        "".join(changes).rstrip(),
    ]
    packed = zlib.compress("\n".join(lines).encode(), 9, RAW)
    return f"c{VERSION}-" + base64.urlsafe_b64encode(packed + _check(packed)).decode().rstrip("=")


def from_code(code: str) -> Level:
    if len(code) > LONGEST_CODE:
        raise PolderError(f"that coast's code is too long: the limit is {LONGEST_CODE} characters")
    version, _, letters = code[1:].partition("-")
    if version.isdecimal() and int(version) > VERSION:
        raise PolderError("that coast's code is from a newer Polder, or is damaged")
    try:
        data = base64.b64decode(letters + "=" * (-len(letters) % 4), "-_", validate=True)
        packed = data[:-CHECK_BYTES]
        if version != str(VERSION) or data[-CHECK_BYTES:] != _check(packed):
            raise ValueError("its checksum is wrong")
        return _unpack(zlib.decompressobj(RAW).decompress(packed, MOST_UNPACKED).decode())
    except (ValueError, zlib.error, PolderError) as error:
        raise PolderError("that coast's code is damaged; was all of it copied?") from error


def _unpack(text: str) -> Level:
    *values, changes = text.split("\n")
    tiles = [LAND_TILE] * COLUMNS
    for change in changes.ljust(COLUMNS * ROWS):
        tiles.append(tiles[-COLUMNS] if change == " " else change)
    rows = ["".join(tiles[at : at + COLUMNS]) for at in range(COLUMNS, len(tiles), COLUMNS)]
    return from_text("\n".join([*map(":".join, zip(FIELDS, values, strict=True)), *rows]))


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4)[-CHECK_BYTES:]
