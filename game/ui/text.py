"""Measuring, wrapping and writing text, all in pixels. A line's `y` is the top of its capitals."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import pyxel

from ..palette.roles import INK, PAPER, PIKE
from ..screen import MIDDLE, WIDTH
from .font import ACCENT, font, glyphs, stand_in
from .font import CAPITAL as CAPITAL
from .font import DESCENDER as DESCENDER

LINE = CAPITAL + DESCENDER + 1
TAG_MARGIN = 2
QUIET = PIKE
CUT = "…"


@lru_cache(1024)
def shown(words: str) -> str:
    """In letters that the font has."""
    return "".join(map(stand_in, unicodedata.normalize("NFC", words)))


@lru_cache(1024)
def width(words: str, bold: bool = False) -> int:
    known = glyphs(bold)
    return max(0, sum(len(known[letter][0]) + 1 for letter in shown(words)) - 1)


@lru_cache(256)
def fit(words: str, room: int, bold: bool = False) -> str:
    """Cut short if it must be. It is for what users have named: our own words are made to fit."""
    if width(words, bold) <= room:
        return words
    return _head(words, room - width(CUT, bold) - 1, bold).rstrip() + CUT


@lru_cache(256)
def lines(words: str, room: int, bold: bool = False) -> Sequence[str]:
    """Broken between words, or within one that is wider than the room."""
    done, rest = [], " ".join(shown(words).split())
    while rest:
        line = _head(rest, room, bold) or rest[0]
        if line != rest and rest[len(line)] != " " and " " in line:
            line = line[: line.rindex(" ")]
        done.append(line.rstrip())
        rest = rest[len(line) :].lstrip()
    return done


def few_lines(words: str, room: int, most: int = 2, bold: bool = False) -> Sequence[str]:
    """No more than that many, with the last cut short if a user's words are too long."""
    whole = lines(words, room, bold)
    if len(whole) <= most:
        return whole
    return [*whole[: most - 1], fit(" ".join(whole[most - 1 :]), room, bold)]


def height(words: str, room: int, bold: bool = False) -> int:
    return LINE * len(lines(words, room, bold))


def _head(words: str, room: int, bold: bool) -> str:
    """As much of the start as there is room for."""
    known, words, used = glyphs(bold), shown(words), -1
    for count, letter in enumerate(words):
        if (used := used + len(known[letter][0]) + 1) > room:
            return words[:count]
    return words


def write(x: int, y: int, words: str, colour: int = PAPER, bold: bool = False) -> None:
    pyxel.text(x, y - ACCENT, shown(words), colour, font(bold))


def centred(y: int, words: str, colour: int = PAPER, x: int = MIDDLE, bold: bool = False) -> None:
    pyxel.text(x - width(words, bold) // 2, y - ACCENT, shown(words), colour, font(bold))


def heading(y: int, words: str, colour: int = PAPER, x: int = MIDDLE) -> None:
    centred(y, words, colour, x, bold=True)


def right(x: int, y: int, words: str, colour: int = PAPER, bold: bool = False) -> None:
    write(x - width(words, bold), y, words, colour, bold)


def paragraph(x: int, y: int, room: int, words: str, colour: int = PAPER) -> None:
    for number, line in enumerate(lines(words, room)):
        write(x, y + number * LINE, line, colour)


def tag(x: int, y: int, words: str, colour: int = PAPER, bold: bool = False) -> None:
    """Centred on a dark plate, kept on the screen, and legible over anything."""
    wide = width(words, bold)
    left = max(TAG_MARGIN, min(x - wide // 2, WIDTH - wide - TAG_MARGIN))
    pyxel.rect(left - TAG_MARGIN, y - 1, wide + 2 * TAG_MARGIN, LINE, INK)
    write(left, y, words, colour, bold)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
