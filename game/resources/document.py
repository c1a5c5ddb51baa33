"""Finding, reading and checking a resource file."""

import io
import json
import re
import zipfile
import zlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ..system.files import PolderError, parse_toml, read_bytes

T = TypeVar("T")
Tile = tuple[int, int]
Rows = list[list[int]]
Document = dict[str, Any]

BUILT_IN = "resources.pyxres"
ART = Path(__file__).resolve().parent.with_name("art")
MEMBER = "pyxel_resource.toml"
NOT_A_COPY = "not a copy of Polder's resource file"
HOW_TO_COPY = f"To make one, copy Polder's {BUILT_IN} and open the copy with pyxel edit"
MOST_UNPACKED = 8 * 1024 * 1024
SIDE = 256  # of an image in pixels, and of a tilemap in tiles
FIRST_SOUNDS = 64  # all that the first layout had
LATER_ART = 1  # the image with every sprite that the first layout lacked
BOSS_ART = 2
LAYOUT = 4
# From layout 4 on, every unused tilemap is filled with the tile (n, n), where n is this plus the
# layout. It is far outside the image, so it shows as nothing and Pyxel's editor cannot pick it.
MARK_BASE = 240
THIRD_STAMP = [10, 12, 10, 12, 7, 14, 7, 14]  # the last pixels of the bosses' image in layout 3
ICON_TOP, ICON_SIDE = 32, 16
MOST_IN_A_BANK = 1024
MOST_PLAIN_LINES = 10_000
BANKS = ("images", "tilemaps", "sounds", "musics")

_PICTURE = re.compile(r"^data *= *(\[[\d\[\],\s]*\])", re.MULTILINE)
_HEADINGS = {f"[[{bank}]]": bank for bank in BANKS}
_BYTE = range(256)
_SOUND_PARTS = {"notes": range(-1, 60), "tones": range(4), "volumes": range(8), "effects": range(6)}


class Area(NamedTuple):
    image: int
    x: int = 0
    y: int = 0
    width: int = SIDE
    height: int = SIDE


class Addition(NamedTuple):
    """Art that came with a layout, in a place that the game had not read before."""

    layout: int
    area: Area
    replaces: Area | None = None  # the older art that it replaces


PUDDLES = Area(LATER_ART, 128, 16, 64, 16)  # their icon, bird and lily
ADDITIONS = (
    Addition(2, Area(LATER_ART)),
    Addition(3, PUDDLES),
    Addition(3, Area(BOSS_ART)),
    Addition(3, Area(BOSS_ART, 0, 128, 144, 36), Area(LATER_ART, 32, 32, 96, 24)),  # Whiskers
    Addition(3, Area(BOSS_ART, 144, 128, 48, 36), Area(LATER_ART, 32, 32, 32, 24)),
    *(
        Addition(3, Area(BOSS_ART, x, 168, 2 * side, side), Area(LATER_ART, 128, 32, 48, 24))
        for x, side in ((0, 40), (80, 32), (144, 26))  # the Waterwolf
    ),
    Addition(4, Area(0, 160, 0, 8, 8)),  # the heron's tile
)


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
    return sorted(path.stem for path in ART.glob("*.pyxres"))


def has_coasts(document: Document) -> bool:
    """A main file has, whatever it is called. The further files have no tiles."""
    return any(map(any, document["tilemaps"][0]["data"]))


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
        document = _parse_plain(text) or _parse(text)
        check_document(document)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise PolderError(f"{path}: damaged, or not yet saved whole") from error
    except (ValueError, LookupError, TypeError) as error:
        raise PolderError(f"{path}: damaged ({error}), or {NOT_A_COPY}. {HOW_TO_COPY}") from error
    return document


def check_document(document: Document) -> None:
    need(document["format_version"] in range(1, 5), "its format is too new")
    for bank, least in (("images", 1), ("tilemaps", 1), ("sounds", FIRST_SOUNDS), ("musics", 8)):
        need(len(document[bank]) >= least, f"it has too few {bank}")
        need(len(document[bank]) <= MOST_IN_A_BANK, f"it has too many {bank}")
    for bank, values, longest in (("images", range(16), SIDE), ("tilemaps", _BYTE, 2 * SIDE)):
        for picture in document[bank]:
            rows = picture["data"]
            need(picture["width"] == picture["height"] == SIDE, f"its {bank} are not 256x256")
            fine = 0 < len(rows) <= SIDE and all(
                0 < len(row) <= longest and _within(row, values) for row in rows
            )
            need(fine, f"its {bank} have a bad row or colour")
    images = range(len(document["images"]))
    need(_within([tilemap["imgsrc"] for tilemap in document["tilemaps"]], images), "no such image")
    for number, sound in enumerate(document["sounds"]):
        fine = all(_within(sound[part], values) for part, values in _SOUND_PARTS.items())
        need(fine and _within([sound["speed"]], range(1, 1000)), f"sound {number} is out of range")
    for number, music in enumerate(document["musics"]):
        fine = all(_within(channel, range(len(document["sounds"]))) for channel in music["seqs"])
        need(fine, f"music {number} names a sound that is not there")


def layout_of(document: Document) -> int:
    """Layouts before the fourth have no mark that is safe from drawing, so their contents tell."""
    spare_rows = (row for tilemap in document["tilemaps"][1:] for row in tilemap["data"])
    if any(MARK_BASE + LAYOUT in row for row in spare_rows):
        return LAYOUT
    if len(document["sounds"]) == FIRST_SOUNDS:
        return 1
    if len(document["images"]) <= BOSS_ART:
        return 2
    images = list(map(_pixels, document["images"][: BOSS_ART + 1]))
    stamped = images[BOSS_ART][-1][-len(THIRD_STAMP) :] == THIRD_STAMP
    blank_in_second = (_cut(images, area) for area in (PUDDLES, Area(BOSS_ART)))
    drawn = all(len(set().union(*rows)) > 1 for rows in blank_in_second)
    return 3 if stamped or drawn or shares_art(document, BOSS_ART) else 2


def shares_art(document: Document, image: int) -> bool:
    """Whether any row of an image has the very drawing that the built-in file has there."""
    ours, theirs = (
        _pixels(file["images"][image]) for file in (read_document(bundled(BUILT_IN)), document)
    )
    return any(row == our and len(set(row)) > 1 for row, our in zip(theirs, ours, strict=True))


def completed(document: Document) -> Document:
    """An older file, with the art that was added after its layout.

    That comes from the built-in file, unless it replaces art that the user has redrawn.
    Then their drawing is scaled to fit. Sounds and tunes are left to `game.sound.library`.
    """
    built_in, layout = read_document(bundled(BUILT_IN)), layout_of(document)
    lacking = built_in["images"][len(document["images"]) :]
    whole = document | {"images": document["images"] + lacking}
    ours, theirs = (list(map(_pixels, file["images"])) for file in (built_in, whole))
    for since, area, old in ADDITIONS:
        if since > layout:
            redrawn = old and _cut(theirs, old) != _cut(ours, old)
            _paste(_cut(theirs, old) if old and redrawn else _cut(ours, area), theirs, area)
    images = [image | {"data": rows} for image, rows in zip(whole["images"], theirs, strict=True)]
    return whole | {"images": images}


def image_bytes(image: Document) -> bytes:
    rows = [bytes(row).ljust(SIDE, bytes(row[-1:])) for row in image["data"]]
    return b"".join(padded(rows, SIDE))


def _pixels(image: Document) -> Rows:
    return [padded(row, SIDE) for row in padded(image["data"], SIDE)]


def _cut(images: list[Rows], area: Area) -> Rows:
    image, x, y, width, height = area
    return [row[x : x + width] for row in images[image][y : y + height]]


def _paste(rows: Rows, images: list[Rows], area: Area) -> None:
    image, x, y, width, height = area
    for down in range(height):
        row = rows[down * len(rows) // height]
        images[image][y + down][x : x + width] = [row[n * len(row) // width] for n in range(width)]


def write_document(document: Document, path: Path) -> None:
    lines = [f"format_version = {document['format_version']}"]
    for bank in BANKS:
        for entry in document[bank]:
            lines += ["", f"[[{bank}]]", *(f"{key} = {json.dumps(entry[key])}" for key in entry)]
    with zipfile.ZipFile(path, "w") as archive:
        # A ZipInfo has a fixed date, so the same document always gives the same bytes.
        archive.writestr(zipfile.ZipInfo(MEMBER), "\n".join(lines) + "\n", zipfile.ZIP_DEFLATED)


def tile_rows(data: list[list[int]]) -> list[list[Tile]]:
    rows = [padded(row, 2 * SIDE) for row in data]
    return padded([list(zip(row[::2], row[1::2], strict=True)) for row in rows], SIDE)


def padded(items: list[T], length: int) -> list[T]:
    """Pyxel leaves off what only repeats the last item of a row, or the last row."""
    return (items + items[-1:] * (length - len(items)))[:length]


def _parse_plain(text: str) -> Document | None:
    """The layout that `write_document` gives, in which each value is JSON on a line of its own.

    All our files are read as the game starts, and TOML's reader would make the start slow.
    Returns None for any other layout.
    """
    lines = text.split("\n", MOST_PLAIN_LINES)
    document: Document = {}
    table = document
    try:
        for line in filter(None, lines):
            if line in _HEADINGS:
                document.setdefault(_HEADINGS[line], []).append(table := {})
                continue
            key, value = line.split(" = ")
            if key in table or key in _HEADINGS.values() or not key.isidentifier():
                return None
            table[key] = json.loads(value)
    except ValueError:
        return None
    return document


def _parse(text: str) -> Document:
    """The pictures are nearly all of the text, and JSON reads them thirty times as fast as TOML."""
    pictures = []

    def set_aside(match: re.Match[str]) -> str:
        pictures.append(json.loads("".join(match[1].split()).replace(",]", "]")))
        return f"data = {len(pictures) - 1}"

    document = parse_toml(_PICTURE.sub(set_aside, text))
    for picture in (*document["images"], *document.get("tilemaps", ())):
        if isinstance(picture["data"], int):
            picture["data"] = pictures[picture["data"]]
    return document


def _within(values: list[int], allowed: range) -> bool:
    return set(map(type, values)) <= {int} and all(map(allowed.__contains__, set(values)))


def need(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


def icon(document: Document) -> list[list[int]]:
    """Pip's face, as rows of colour slots."""
    rows = _pixels(document["images"][0])[ICON_TOP : ICON_TOP + ICON_SIDE]
    return [row[:ICON_SIDE] for row in rows]
