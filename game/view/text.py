"""Lettering and panels. Small text is Pyxel's own; headings use the font in the resources."""

from collections.abc import Sequence
from functools import lru_cache
from textwrap import wrap

import pyxel

from ..coasts.tilemap import glyph_tile
from ..palette.roles import INK, PAPER, PIKE, SAND
from ..rules.units import TILE
from .screen import HEIGHT, MIDDLE, WIDTH
from .sprites import CLEAR, SHEET

LETTER, LINE = 4, 8  # of small text
LARGE_LINE = 6  # before it is doubled
QUIET = PIKE

_GLYPHS = {chr(code): glyph_tile(chr(code)) for code in range(ord("!"), ord("_") + 1)}


def big(x: int, y: int, words: str, colour: int = PAPER) -> None:
    pyxel.pal(PAPER, colour)
    for place, letter in enumerate(words.upper()):
        if tile := _GLYPHS.get(letter):
            pyxel.blt(x + place * TILE, y, SHEET, tile[0] * TILE, tile[1] * TILE, TILE, TILE, CLEAR)
    pyxel.pal()


def times(x: int, y: int, words: str, colour: int) -> None:
    """Big, with a multiplication sign for the "x". The font has only capitals."""
    big(x, y, words.replace("x", " "), colour)
    left = x + words.index("x") * TILE + 1
    pyxel.line(left, y + 2, left + 4, y + 6, colour)
    pyxel.line(left, y + 6, left + 4, y + 2, colour)


def heading(y: int, words: str, colour: int = PAPER, x: int = MIDDLE) -> None:
    big(x - len(words) * TILE // 2, y, words, colour)


def centred(y: int, words: str, colour: int = PAPER, x: int = MIDDLE) -> None:
    pyxel.text(x - len(words) * LETTER // 2, y, words, colour)


def right(x: int, y: int, words: str, colour: int = PAPER) -> None:
    pyxel.text(x - len(words) * LETTER, y, words, colour)


def tag(x: int, y: int, words: str, colour: int = PAPER) -> None:
    """Centred on a dark plate, kept on the screen, and legible over anything."""
    width = len(words) * LETTER
    left = max(2, min(x - width // 2, WIDTH - width - 1))
    pyxel.rect(left - 2, y - 1, width + 3, 7, INK)
    pyxel.rect(left - 1, y - 2, width + 1, 9, INK)
    pyxel.text(left, y, words, colour)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def plain(words: str) -> str:
    """What the font lacks becomes a question mark."""
    return words.encode("ascii", "replace").decode()


@lru_cache(64)
def lines(words: str, width: int) -> Sequence[str]:
    """Wrapped to a width in pixels."""
    return wrap(plain(words), width // LETTER)


def paragraph(x: int, y: int, width: int, words: str, colour: int = PAPER) -> None:
    for number, line in enumerate(lines(words, width)):
        pyxel.text(x, y + number * LINE, line, colour)


def panel(x: int, y: int, width: int, height: int, edge: int = SAND) -> None:
    pyxel.rect(x + 1, y, width - 2, height, INK)
    pyxel.rect(x, y + 1, width, height - 2, INK)
    pyxel.rect(x + 2, y + 1, width - 4, height - 2, edge)
    pyxel.rect(x + 1, y + 2, width - 2, height - 4, edge)
    pyxel.rect(x + 2, y + 2, width - 4, height - 4, INK)


def footer(words: str, back: bool = False) -> None:
    pyxel.rect(0, HEIGHT - 10, WIDTH, 10, INK)
    centred(HEIGHT - 8, words, QUIET)
    if back:
        panel(0, HEIGHT - 13, 28, 13)
        pyxel.text(6, HEIGHT - 9, "Back", PAPER)


@lru_cache(4)
def _page(words: str, width: int, colour: int) -> pyxel.Image:
    wrapped = lines(words, width)
    image = pyxel.Image(width, len(wrapped) * LARGE_LINE)
    image.cls(CLEAR)
    for number, line in enumerate(wrapped):
        image.text(0, number * LARGE_LINE, line, colour)
    return image


def large(x: int, y: int, width: int, words: str, colour: int = PAPER) -> None:
    """A paragraph at twice the size, for the back of a room."""
    page = _page(words, width // 2, colour)
    left, top = x + page.width // 2, y + page.height // 2  # Pyxel scales about the middle
    pyxel.blt(left, top, page, 0, 0, page.width, page.height, CLEAR, scale=2)
