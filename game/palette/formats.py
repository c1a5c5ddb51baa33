"""Reading the colours out of the palette files that pixel artists trade."""

import re
from pathlib import Path

from ..files import PolderError, read_bytes, to_text
from . import png

MOST_COLOURS = 4096

Lines = list[tuple[int, str]]

_HEX = re.compile(r"(#|0x)?([0-9a-f]{1,8})\s*,?\s*(?:(?:;|//|#\s).*)?", re.IGNORECASE)
# A hash opens a comment unless what follows looks like a colour, even a mistyped one.
_COMMENT = re.compile(r";|//|#(?![0-9a-f]+\b|[a-z]*\d)", re.IGNORECASE)
_TRIPLE = re.compile(r"(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(?:\s.*)?", re.ASCII)


def read_colours(path: Path) -> list[int]:
    """In the file's order, without those that are wholly transparent."""
    data = read_bytes(path)
    try:
        if data.startswith(png.SIGNATURE):
            colours = png.colours_in(data)
        else:
            colours = _from_text(to_text(data, path), path.suffix.lower())
        if not colours:
            raise ValueError("empty: it has no colours")
        if len(colours) > MOST_COLOURS:
            raise ValueError(f"too many colours: the limit is {MOST_COLOURS}")
        if len(set(colours)) == 1:
            raise ValueError("only one colour: a palette needs two or more")
    except ValueError as error:
        raise PolderError(f"{path}: {error}") from error
    return colours


def _from_text(text: str, suffix: str) -> list[int]:
    lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    heading = lines[0][1].lower() if lines else ""
    if heading == "gimp palette":
        notes = ("#", "name:", "columns:", "channels:")
        return _triples([line for line in lines[1:] if not line[1].lower().startswith(notes)])
    if heading == "jasc-pal":
        return _jasc(lines)
    colours = [_hex(n, line, suffix) for n, line in lines if not _COMMENT.match(line)]
    return [colour for colour in colours if colour is not None]


def _jasc(lines: Lines) -> list[int]:
    if len(lines) < 3 or not re.fullmatch("[0-9]{1,9}", lines[2][1]):
        raise ValueError("line 3: a JASC palette needs its number of colours here")
    colours = _triples(lines[3:])
    if len(colours) < int(lines[2][1]):
        raise ValueError(f"cut short: it promises {lines[2][1]} colours and has {len(colours)}")
    return colours


def _triples(lines: Lines) -> list[int]:
    colours = []
    for number, line in lines:
        match = _TRIPLE.fullmatch(line)
        if not match or any(int(part) > 255 for part in match.groups()):
            raise ValueError(f"line {number}: {line[:30]!a} is not three numbers from 0 to 255")
        colours.append(int.from_bytes(map(int, match.groups())))
    return colours


def _hex(number: int, line: str, suffix: str) -> int | None:
    match = _HEX.fullmatch(line)
    prefix, digits = match.groups() if match else ("", "")
    if prefix == "#" and len(digits) == 3:
        return int("".join(digit * 2 for digit in digits), 16)
    if len(digits) == 6 or (0 < len(digits) < 6 and suffix == ".pyxpal"):  # Pyxel drops zeros
        return int(digits, 16)
    if len(digits) != 8:
        raise ValueError(f"line {number}: {line[:30]!a} is not a colour such as 2b74ae")
    if suffix not in (".txt", ".hex"):
        raise ValueError(
            f"line {number}: eight digits are ambiguous; name the file .txt for AARRGGBB "
            "or .hex for RRGGBBAA"
        )
    alpha, colour = (digits[:2], digits[2:]) if suffix == ".txt" else (digits[6:], digits[:6])
    return int(colour, 16) if int(alpha, 16) else None
