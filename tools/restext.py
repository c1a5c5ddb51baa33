"""Take resources.pyxres to editable text, and back.

    python tools/restext.py unpack resources.pyxres resources.toml
    python tools/restext.py pack resources.toml resources.pyxres

A picture has one character a pixel or tile. A short row goes on as its last character, and the
last row repeats to the bottom. Pixels are hexadecimal colour slots, with `.` for the sea's, which
is also the transparent one. The [tiles] table says which tile each character stands for.
"""

import argparse
import json
import sys
import tomllib
import zipfile
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.coasts.tilemap import MARKS
from game.resources.document import (
    FEWEST,
    MEMBER,
    SIDE,
    Document,
    Tile,
    check_document,
    glyph_tile,
    padded,
    read_document,
    tile_rows,
)
from game.system.files import PolderError, read_text, replacing, user_path, write_text

T = TypeVar("T")
PIXELS = "01.3456789abcdef"
SCALE = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"]
NOTES = ["r"] + [f"{name}{octave}" for octave in range(5) for name in SCALE]
LETTERS = {"tones": "tspn", "volumes": "01234567", "effects": "nsvfhq"}
BLANKS: dict[str, tuple[int, Document]] = {
    "images": (3, {"rows": "."}),
    "tilemaps": (8, {"image": 0, "rows": "_"}),
    "sounds": (64, {"speed": 30, "notes": "", **dict.fromkeys(LETTERS, "")}),
    "musics": (8, {"channels": []}),
}


def to_text(document: Document) -> str:
    tilemaps = [tile_rows(tilemap["data"]) for tilemap in document["tilemaps"]]
    legend = _legend({tile for rows in tilemaps for row in rows for tile in row})
    lines = ["[tiles]"]
    lines += [f'"{mark}" = {list(tile)}' for tile, mark in legend.items()]
    for image in document["images"]:
        rows = ["".join(PIXELS[pixel] for pixel in row) for row in image["data"]]
        lines += ["", "[[images]]", *_picture(rows)]
    for tilemap, tiles in zip(document["tilemaps"], tilemaps, strict=True):
        rows = ["".join(legend[tile] for tile in row) for row in tiles]
        lines += ["", "[[tilemaps]]", f"image = {tilemap['imgsrc']}", *_picture(rows)]
    for number, sound in enumerate(document["sounds"]):
        lines += ["", f"[[sounds]] # {number}", f"speed = {sound['speed']}"]
        lines.append(f'notes = "{" ".join(NOTES[note + 1] for note in sound["notes"])}"')
        for part, letters in LETTERS.items():
            lines.append(f'{part} = "{"".join(letters[value] for value in sound[part])}"')
    for number, music in enumerate(document["musics"]):
        lines += ["", f"[[musics]] # {number}", f"channels = {music['seqs']}"]
    return "\n".join(lines) + "\n"


def from_text(text: str) -> Document:
    """A bank that is left out or short is made up with blanks, as Pyxel's editor expects."""
    source = tomllib.loads(text)
    source.setdefault("tiles", {"_": [0, 0]})
    for bank, (least, blank) in BLANKS.items():
        entries = source.setdefault(bank, [])
        entries += [blank] * (least - len(entries))
    size = {"width": SIDE, "height": SIDE}
    document: Document = {"format_version": 1, "images": [], "tilemaps": [], "sounds": []}
    for image in source["images"]:
        rows = [[_find(PIXELS, pixel) for pixel in row.lower()] for row in _rows(image["rows"])]
        document["images"].append({**size, "data": _trimmed([_trimmed(row) for row in rows])})
    marks, tiles = list(source["tiles"]), list(source["tiles"].values())
    for tilemap in source["tilemaps"]:
        rows = [
            _trimmed([n for mark in padded(list(row), SIDE) for n in tiles[_find(marks, mark)]])
            for row in _rows(tilemap["rows"])
        ]
        document["tilemaps"].append({**size, "imgsrc": tilemap["image"], "data": _trimmed(rows)})
    for sound in source["sounds"]:
        parts = {
            part: [_find(letters, letter) for letter in "".join(sound[part].lower().split())]
            for part, letters in LETTERS.items()
        }
        notes = [_find(NOTES, note) - 1 for note in sound["notes"].lower().split()]
        document["sounds"].append({"notes": notes, **parts, "speed": sound["speed"]})
    document["musics"] = [{"seqs": music["channels"]} for music in source["musics"]]
    check_document(document)
    return document


def write_document(document: Document, path: Path) -> None:
    lines = [f"format_version = {document['format_version']}"]
    for bank in FEWEST:
        for entry in document[bank]:
            lines += ["", f"[[{bank}]]", *(f"{key} = {json.dumps(entry[key])}" for key in entry)]
    with zipfile.ZipFile(path, "w") as archive:
        # A ZipInfo has a fixed date, so the same document always gives the same bytes.
        archive.writestr(zipfile.ZipInfo(MEMBER), "\n".join(lines) + "\n", zipfile.ZIP_DEFLATED)


def _legend(used: set[Tile]) -> dict[Tile, str]:
    """Coast tiles are lower case and writing is upper case. Other tiles get spare letters."""
    legend = {(column, 0): mark.lower() for column, mark in MARKS.items()}
    legend |= {glyph_tile(mark): mark for mark in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,!?-:%"}
    legend[glyph_tile(" ")] = "_"
    spare: Iterator[str] = map(chr, count(0x100))
    return legend | {tile: next(spare) for tile in sorted(used - set(legend))}


def _picture(rows: list[str]) -> list[str]:
    return ["rows = '''", *_trimmed(["".join(_trimmed(row)) for row in rows]), "'''"]


def _rows(picture: str) -> list[str]:
    rows = picture.split()
    if len(rows) > SIDE or any(len(row) > SIDE for row in rows):
        raise ValueError(f"a picture is larger than {SIDE}x{SIDE}")
    return rows


def _trimmed(items: Sequence[T]) -> list[T]:
    end = len(items)
    while end > 1 and items[end - 1] == items[end - 2]:
        end -= 1
    return list(items[:end])


def _find(allowed: Sequence[str], item: str) -> int:
    if item not in allowed:
        raise ValueError(f"{item!r} is not one of {' '.join(allowed)}")
    return allowed.index(item)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["unpack", "pack"])
    parser.add_argument("source", type=user_path)
    parser.add_argument("result", type=user_path)
    args = parser.parse_args()
    try:
        if args.action == "unpack":
            write_text(args.result, to_text(read_document(args.source)))
        else:
            document = from_text(read_text(args.source))
            with replacing(args.result) as draft:
                write_document(document, draft)
    except (PolderError, OSError) as error:
        sys.exit(str(error))
    except KeyError as error:
        sys.exit(f"{args.source}: {error} is missing")
    except (ValueError, TypeError, AttributeError) as error:
        sys.exit(f"{args.source}: {error}")


if __name__ == "__main__":
    main()
