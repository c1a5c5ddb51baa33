"""Finding and checking resources.pyxres, and reading its coasts, without Pyxel."""

import io
import re
import tomllib
import zipfile
import zlib
from pathlib import Path
from typing import Any, TypeVar

from .files import PolderError, read_bytes
from .rules.coast import coast_fault
from .rules.level import LAND_TILE, USUAL_TARGET, Level
from .rules.units import COLUMNS, ROWS

T = TypeVar("T")
Tile = tuple[int, int]
Document = dict[str, Any]

MEMBER = "pyxel_resource.toml"
MOST_UNPACKED = 8 * 1024 * 1024
SIDE = 256  # of an image in pixels, and of a tilemap in tiles
SLOT = 32  # tiles from one coast to the next, across and down
NAME_ROW, RULES_ROW, HINT_ROWS = 26, 27, (28, 29)
MARKS = ".#+PEKUJGFB"  # what the first tiles of image 0 stand for
FONT_ROW = 1  # ASCII from the space to the underscore fills this row of tiles and the next
LIMITS = {"TARGET": range(1, 100), "PACE": range(10, 301)}

_BYTE = range(256)
_SOUND_PARTS = {"notes": range(-1, 60), "tones": range(4), "volumes": range(8), "effects": range(6)}


def bundled(name: str) -> Path:
    """A data file: inside the package when installed, and beside it in a checkout."""
    inside = Path(__file__).resolve().with_name(name)
    return inside if inside.exists() else inside.parent.with_name(name)


def read_document(path: Path) -> Document:
    """The TOML inside a resource file, checked well enough that Pyxel can load and play it."""
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(path))) as archive:
            _need(archive.getinfo(MEMBER).file_size <= MOST_UNPACKED, "it is too large")
            document = tomllib.loads(archive.read(MEMBER).decode())
        check_document(document)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
        LookupError,
        TypeError,
    ) as error:
        raise PolderError(f"{path}: damaged, or not Polder's resource file ({error})") from error
    return document


def check_document(document: Document) -> None:
    _need(document["format_version"] in range(1, 5), "its format is too new")
    for bank, least in (("images", 1), ("tilemaps", 1), ("sounds", 64), ("musics", 8)):
        _need(len(document[bank]) >= least, f"it has too few {bank}")
    for bank, values, longest in (("images", range(16), SIDE), ("tilemaps", _BYTE, 2 * SIDE)):
        for picture in document[bank]:
            rows = picture["data"]
            _need(picture["width"] == picture["height"] == SIDE, f"its {bank} are not 256x256")
            fine = all(0 < len(row) <= longest and _within(row, values) for row in rows)
            _need(fine and 0 < len(rows) <= SIDE, f"its {bank} have a bad row or colour")
    images = range(len(document["images"]))
    _need(_within([tilemap["imgsrc"] for tilemap in document["tilemaps"]], images), "no such image")
    for number, sound in enumerate(document["sounds"]):
        fine = all(_within(sound[part], values) for part, values in _SOUND_PARTS.items())
        _need(fine and _within([sound["speed"]], range(1, 1000)), f"sound {number} is out of range")
    for number, music in enumerate(document["musics"]):
        fine = all(_within(channel, range(64)) for channel in music["seqs"])
        _need(fine, f"music {number} names a sound that is not there")


def read_coasts(path: Path) -> list[Level]:
    """Each slot of tilemap 0 that has anything drawn in it, in reading order."""
    tiles = tile_rows(read_document(path)["tilemaps"][0]["data"])
    coasts: list[Level] = []
    for top in range(0, SIDE, SLOT):
        for left in range(0, SIDE, SLOT):
            slot = [row[left : left + COLUMNS] for row in tiles[top : top + SLOT]]
            if any(tile != (0, 0) for row in slot[:ROWS] for tile in row):
                name = _words(slot[NAME_ROW]).title() or f"Coast {len(coasts) + 1}"
                try:
                    coasts.append(_coast(name, slot))
                    _need(name not in [c.name for c in coasts[:-1]], "has another coast's name")
                except ValueError as fault:
                    where = f'coast "{name}" (tile {left},{top})'
                    raise PolderError(f"{path}: {where} {fault}") from fault
    if not coasts:
        raise PolderError(f"{path}: tilemap 0 has no coasts")
    return coasts


def tile_rows(data: list[list[int]]) -> list[list[Tile]]:
    rows = [padded(row, 2 * SIDE) for row in data]
    return padded([list(zip(row[::2], row[1::2], strict=True)) for row in rows], SIDE)


def padded(items: list[T], length: int) -> list[T]:
    """Pyxel leaves off what only repeats the last item of a row, or the last row."""
    return (items + items[-1:] * (length - len(items)))[:length]


def glyph_tile(character: str) -> Tile:
    row, column = divmod(ord(character) - ord(" "), COLUMNS)
    return column, FONT_ROW + row


_GLYPHS = {glyph_tile(chr(code)): chr(code) for code in range(ord(" "), ord("_") + 1)}
_MARKS = {(column, 0): mark for column, mark in enumerate(MARKS)}


def _coast(name: str, slot: list[list[Tile]]) -> Level:
    rules = _words(slot[RULES_ROW])
    numbers = {"TARGET": USUAL_TARGET, "PACE": 100}
    for word, digits in re.findall(r"([^ \d]+|\d+) ?(\d*)", rules):
        if word != "STORM":
            _need(word in LIMITS and digits, f'has rules "{rules}"; use TARGET n, PACE n or STORM')
            limits = LIMITS[word]
            _need(int(digits) in limits, f"needs a {word} from {limits[0]} to {limits[-1]}")
            numbers[word] = int(digits)
    level = Level(
        name=name,
        tiles=tuple("".join(_MARKS.get(tile, LAND_TILE) for tile in row) for row in slot[:ROWS]),
        hint=" ".join(_words(slot[row]) for row in HINT_ROWS).strip().capitalize(),
        target=numbers["TARGET"],
        pace=numbers["PACE"],
        storm="STORM" in rules,
    )
    if fault := coast_fault(level):
        raise ValueError(fault)
    return level


def _words(row: list[Tile]) -> str:
    return " ".join("".join(_GLYPHS.get(tile, " ") for tile in row).split())


def _within(values: list[int], allowed: range) -> bool:
    return all(type(value) is int and value in allowed for value in values)


def _need(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)
