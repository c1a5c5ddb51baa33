"""The pictures in `letters` made into two of Pyxel's fonts: a plain one and a bold one."""

import re
import tempfile
import unicodedata
from functools import cache
from pathlib import Path

import pyxel

from . import letters

Glyph = tuple[str, ...]  # rows of "#" and ".", from the top of a capital's accent

ACCENT, CAPITAL, DESCENDER = 2, 7, 2  # rows
ROWS = ACCENT + CAPITAL + DESCENDER
SPACE = 2  # columns. One more follows every letter
BOX = "□"


@cache
def glyphs(bold: bool) -> dict[str, Glyph]:
    found = _read(letters.PLAIN) | {" ": ("." * SPACE,) * ROWS}
    if bold:
        found = {letter: _thickened(glyph) for letter, glyph in found.items()} | _read(letters.BOLD)
    for letter in letters.ACCENTED + letters.ACCENTED.upper():
        base, accent = list(unicodedata.normalize("NFD", letter))
        found[letter] = _accented(
            found[base.replace("i", "\N{LATIN SMALL LETTER DOTLESS I}")], accent
        )
    return found


def stand_in(letter: str) -> str:
    """The letter itself if the font has it, else what it is without its accents, else a box."""
    known = glyphs(False)
    if (letter := letters.LOOK_ALIKE.get(letter, letter)) in known:
        return letter
    parts = unicodedata.normalize("NFKD", " " if letter.isspace() else letter)
    unseen = ("Mn", "Cf")  # accents, and marks such as the soft hyphen
    bare = [part for part in parts if unicodedata.category(part) not in unseen]
    return "".join(bare) if all(part in known for part in bare) else BOX


@cache
def font(bold: bool) -> pyxel.Font:
    """Pyxel reads a font only from a BDF file."""
    lines = ["STARTFONT 2.1", f"FONTBOUNDINGBOX 8 {ROWS} 0 {-DESCENDER}"]
    for letter, glyph in glyphs(bold).items():
        width = len(glyph[0])
        bits = (row.replace("#", "1").replace(".", "0").ljust(16, "0") for row in glyph)
        lines += [f"STARTCHAR {ord(letter)}", f"ENCODING {ord(letter)}", f"DWIDTH {width + 1} 0"]
        lines += [f"BBX {width} {ROWS} 0 {-DESCENDER}", "BITMAP"]
        lines += [*(f"{int(row, 2):04X}" for row in bits), "ENDCHAR"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "polder.bdf")
        path.write_text("\n".join([*lines, "ENDFONT", ""]))
        return pyxel.Font(str(path))


def _read(pictures: str) -> dict[str, Glyph]:
    found = {}
    for block in pictures.strip().split("\n\n"):
        for letter, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            blank = "." * len(rows[0])
            found[letter] = (*[blank] * ACCENT, *rows, *[blank] * DESCENDER)[:ROWS]
    return found


def _thickened(glyph: Glyph) -> Glyph:
    """Each stroke gains a pixel on its right, unless that would join it to the next."""
    return tuple(re.sub(r"#\.(?!#)", "##", row + ".") for row in glyph)


def _accented(glyph: Glyph, accent: str) -> Glyph:
    width = len(glyph[0])

    def centred(mark: Glyph) -> list[str]:
        if mark == ("#.#",):
            mark = ("#" + "." * (width - 2) + "#",) if width % 2 == 0 else mark
        return [row.center(width, ".")[:width] for row in mark]

    if accent in letters.BELOW:
        return (*glyph[:-DESCENDER], *centred(letters.BELOW[accent]))
    blank, rows = "." * width, list(glyph)
    if rows[ACCENT] != blank:  # a capital gives up a row, to stand clear of its accent
        del rows[
            next((y for y in range(ACCENT, ROWS // 2) if rows[y] == rows[y + 1]), ROWS // 2 + 1)
        ]
    while rows[0] == blank:
        del rows[0]
    return (*[blank] * ROWS, *centred(letters.ABOVE[accent]), blank, *rows)[-ROWS:]
