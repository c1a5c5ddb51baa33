"""The plain font and the bold one. `tools/font.py` writes their files."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import pyxel

from ..resources.document import ART

Glyph = tuple[str, ...]  # rows of "#" and ".", from the top of a capital's accent

ACCENT, CAPITAL, DESCENDER = 2, 7, 2  # rows
ROWS = ACCENT + CAPITAL + DESCENDER
BOX = "□"
LOOK_ALIKE = {"‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', "—": "–", "đ": "d", "Đ": "Ð"}  # noqa: RUF001

_GLYPH = re.compile(r"ENCODING (\d+)\n.*\nBBX (\d+) .*\nBITMAP\n([0-9A-F\n]*)\nENDCHAR")
_DOTS = str.maketrans("01", ".#")


def font_file(bold: bool) -> Path:
    return ART / ("bold.bdf" if bold else "plain.bdf")


@cache
def font(bold: bool) -> pyxel.Font:
    return pyxel.Font(str(font_file(bold)))


@cache
def glyphs(bold: bool) -> dict[str, Glyph]:
    return {
        chr(int(code)): tuple(_dots(row)[: int(width)] for row in rows.split())
        for code, width, rows in _GLYPH.findall(font_file(bold).read_text("ascii"))
    }


@cache
def _dots(row: str) -> str:
    return f"{int(row, 16):016b}".translate(_DOTS)


def stand_in(letter: str) -> str:
    """The letter itself if the font has it, else what it is without its accents, else a box."""
    known = glyphs(False)
    if (letter := LOOK_ALIKE.get(letter, letter)) in known:
        return letter
    parts = unicodedata.normalize("NFKD", " " if letter.isspace() else letter)
    unseen = ("Mn", "Cf")  # accents, and marks such as the soft hyphen
    bare = [part for part in parts if unicodedata.category(part) not in unseen]
    return "".join(bare) if all(part in known for part in bare) else BOX
