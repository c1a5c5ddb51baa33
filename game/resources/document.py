"""Finding, reading and checking a resource file."""

import io
import json
import re
import zipfile
import zlib
from collections import Counter
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from ..system.files import PolderError, read_bytes

T = TypeVar("T")
Tile = tuple[int, int]
Document = dict[str, Any]

BUILT_IN = "resources.pyxres"
ART = Path(__file__).resolve().parent.with_name("art")
MEMBER = "pyxel_resource.toml"
NOT_A_COPY = "not a copy of Polder's resource file"
HOW_TO_COPY = f"To make one, copy Polder's {BUILT_IN} and open the copy with pyxel edit"
MOST_UNPACKED = 8 * 1024 * 1024
SIDE = 256  # of an image in pixels, and of a tilemap in tiles
SLOT = 32  # tiles from one coast to the next, across and down
FONT_ROW = 1  # ASCII from the space to the underscore fills this row of tiles and the next
LAND = 1, 0  # its tile
KINDS_IN_A_COAST = 4  # of tiles, at the least: sea, land, Pip and a letter of its name
FEWEST = {"images": 1, "tilemaps": 1, "sounds": 64, "musics": 8}  # in each bank
MOST_IN_A_BANK = 1024
MOST_ENTRIES = 10_000

_COMMENT = re.compile("#.*")
_ENTRY = re.compile(r"\n[ \t]*(?:\[\[([a-z]+)\]\]|([a-z_]+)[ \t]*=)")
_NO_SPACES = dict.fromkeys(b" \t\r\n")
_COLOURS, _BYTES = bytes(range(16)), bytes(range(256))
_SOUND_PARTS = {"notes": range(-1, 60), "tones": range(4), "volumes": range(8), "effects": range(6)}


@cache
def bundled(name: str) -> Path:
    """A data file: inside the package when installed, and beside it in a checkout."""
    inside = Path(__file__).resolve().parent.with_name(name)
    return inside if inside.exists() else inside.parent.with_name(name)


@cache
def art_file(name: str) -> Path:
    """One of the further resource files, which hold what the main one has no room for."""
    return ART / f"{name}.pyxres"


@cache
def art_names() -> list[str]:
    """Not the `._` files, which macOS leaves beside others on a USB stick."""
    return sorted(path.stem for path in ART.glob("[!.]*.pyxres"))


def has_coasts(document: Document) -> bool:
    """A main file has, whatever it is called. A few stray tiles in an art file are no coast."""
    if not any(map(any, data := document["tilemaps"][0]["data"])):
        return False
    tiles = Counter(chain.from_iterable(tile_rows(data)))
    return tiles[LAND] >= 2 * SLOT and len(tiles) >= KINDS_IN_A_COAST


def read_document(path: Path) -> Document:
    return unpack(read_bytes(path), path)


def unpack(data: bytes, path: Path) -> Document:
    """The TOML inside a resource file, checked well enough that Pyxel can load and play it."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if MEMBER not in archive.namelist():  # as in the files of Pyxel 1
                raise PolderError(f"{path}: {NOT_A_COPY}. {HOW_TO_COPY}")
            need(archive.getinfo(MEMBER).file_size <= MOST_UNPACKED, "it is too large")
            text = archive.read(MEMBER).decode()
        document = _parse(text)
        check_document(document, path)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise PolderError(f"{path}: damaged, or not yet saved whole") from error
    except (ValueError, LookupError, TypeError) as error:
        raise PolderError(f"{path}: damaged ({error}), or {NOT_A_COPY}. {HOW_TO_COPY}") from error
    return document


def check_document(document: Document, path: Path | str = "the text") -> None:
    need(document["format_version"] in range(1, 5), "its format is too new")
    for bank, least in FEWEST.items():
        need(len(document[bank]) >= least, f"it has too few {bank}")
        need(len(document[bank]) <= MOST_IN_A_BANK, f"it has too many {bank}")
    for bank, values, longest in (("images", _COLOURS, SIDE), ("tilemaps", _BYTES, 2 * SIDE)):
        for number, picture in enumerate(document[bank]):
            rows = picture["data"]
            need(picture["width"] == picture["height"] == SIDE, f"its {bank} are not 256x256")
            fine = 0 < len(rows) <= SIDE and all(0 < len(row) <= longest for row in rows)
            need(fine, f"its {bank} have a bad row")
            if stray := b"".join(map(bytes, rows)).translate(None, values):
                x, y = next(
                    (row.index(stray[0]), y) for y, row in enumerate(rows) if stray[0] in row
                )
                raise PolderError(
                    f"{path}: pixel {x},{y} of image {number} has colour {stray[0]}, "
                    "and Polder has only 0 to 15"
                )
    images = range(len(document["images"]))
    need(_within([tilemap["imgsrc"] for tilemap in document["tilemaps"]], images), "no such image")
    for part, allowed in _SOUND_PARTS.items():
        used = chain.from_iterable(sound[part] for sound in document["sounds"])
        need(_within([*used], allowed), f"a sound's {part} are out of range")
    speeds = [sound["speed"] for sound in document["sounds"]]
    need(_within(speeds, range(1, 1000)), "a sound's speed is out of range")
    for number, music in enumerate(document["musics"]):
        fine = all(_within(channel, range(len(document["sounds"]))) for channel in music["seqs"])
        need(fine, f"music {number} names a sound that is not there")


def glyph_tile(character: str) -> Tile:
    row, column = divmod(ord(character) - ord(" "), SLOT)
    return column, FONT_ROW + row


def tile_rows(data: list[list[int]]) -> list[list[Tile]]:
    rows = [padded(row, 2 * SIDE) for row in data]
    return padded([list(zip(row[::2], row[1::2], strict=True)) for row in rows], SIDE)


def padded(items: list[T], length: int) -> list[T]:
    """Pyxel leaves off what only repeats the last item of a row, or the last row."""
    return (items + items[-1:] * (length - len(items)))[:length]


def _parse(text: str) -> Document:
    """The TOML of a resource file is lists of tables, whose values are numbers and arrays.

    Those are JSON too, but for a last comma, and JSON's reader is thirty times as fast as TOML's.
    """
    before, *parts = _ENTRY.split("\n" + _COMMENT.sub("", text), MOST_ENTRIES)
    need(not before.strip(), "it is not TOML")
    texts = ",".join(text if text.strip() else "null" for text in parts[2::3])
    values = json.loads(f"[{texts}]".translate(_NO_SPACES).replace(",]", "]"))
    document: Document = {}
    table = document
    for bank, key, value in zip(parts[::3], parts[1::3], values, strict=True):
        if bank and value is None and isinstance(document.setdefault(bank, []), list):
            document[bank].append(table := {})
        elif bank or key in table:
            raise ValueError(f"{bank or key} is set twice")
        else:
            table[key] = value
    return document


def _within(values: list[int], allowed: range) -> bool:
    return set(map(type, values)) <= {int} and all(map(allowed.__contains__, set(values)))


def need(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)
