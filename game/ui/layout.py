"""Laying a screen out from the measures of what is on it."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

import pyxel

from ..palette.roles import FOAM, GOLD, INK, PAPER, SAND, SEA
from ..rules.units import Point
from ..screen import FIELD_HEIGHT, HEIGHT, WIDTH
from . import text, timber
from .sprites import Sprite

PAD = 7  # from a panel's outer edge to what it holds
GAP = 4
FINGER = 16  # the least side of anything that is tapped
BACK = "Back"


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def text_y(self) -> int:
        """For one line, halfway down."""
        return self.y + (self.height - text.CAPITAL) // 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def encloses(self, other: "Box") -> bool:
        return self.holds(other[:2]) and self.holds((other.right - 1, other.bottom - 1))

    def meets(self, other: "Box") -> bool:
        (x, y, width, height), (left, top, wide, high) = self, other
        return x < left + wide and left < x + width and y < top + high and top < y + height

    def inset(self, across: int, down: int | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def split_top(self, height: int, gap: int = 0) -> tuple["Box", "Box"]:
        """That much of the top, and the rest."""
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height + gap, width, whole - height - gap)

    def split_bottom(self, height: int, gap: int = 0) -> tuple["Box", "Box"]:
        """The rest, and that much of the bottom."""
        return self.split_top(self.height - height - gap, gap)

    def split_left(self, width: int, gap: int = 0) -> tuple["Box", "Box"]:
        x, y, whole, height = self
        return Box(x, y, width, height), Box(x + width + gap, y, whole - width - gap, height)

    def split_right(self, width: int, gap: int = 0) -> tuple["Box", "Box"]:
        return self.split_left(self.width - width - gap, gap)

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        pitch = (self.width + gap) // count
        return [Box(self.x + n * pitch, self.y, pitch - gap, self.height) for n in range(count)]

    def rows(self, count: int, gap: int = 0) -> list["Box"]:
        pitch = (self.height + gap) // count
        return [Box(self.x, self.y + n * pitch, self.width, pitch - gap) for n in range(count)]

    def centre(self, width: int, height: int) -> "Box":
        """A box of this size in the middle."""
        x, y = self.middle
        return Box(x - width // 2, y - height // 2, width, height)


SCREEN, FIELD = Box(0, 0, WIDTH, HEIGHT), Box(0, 0, WIDTH, FIELD_HEIGHT)
ABOVE_FOOTER, FOOTER = SCREEN.split_bottom(text.LINE + 2)
BACK_BUTTON = SCREEN.split_bottom(text.LINE + 4)[1].split_left(text.width(BACK) + 2 * GAP)[0]
BACK_TARGET = SCREEN.split_bottom(FINGER)[1].split_left(BACK_BUTTON.width)[0]
PAGE = ABOVE_FOOTER.inset(GAP, 2)  # a panel that fills the screen
WIDEST = PAGE.width - 2 * PAD  # of what a panel can hold


class Part(NamedTuple):
    """Something measured, which is then given a box as wide as its column."""

    width: int
    height: int
    draw: Callable[[Box], None] = lambda box: None


def gap(height: int = GAP) -> Part:
    return Part(0, height)


def title(words: str, colour: int = FOAM) -> Part:
    return centred(words, colour, bold=True)._replace(
        height=text.height(words, WIDEST, bold=True) + GAP // 2
    )


def centred(words: str, colour: int = PAPER, room: int = WIDEST, bold: bool = False) -> Part:
    lines = text.lines(words, room, bold)

    def draw(box: Box) -> None:
        for number, line in enumerate(lines):
            text.centred(box.y + number * text.LINE, line, colour, box.middle[0], bold)

    widest = max((text.width(line, bold) for line in lines), default=0)
    return Part(widest, text.LINE * len(lines), draw)


def pair(label: str, value: str, colour: int = PAPER) -> Part:
    """One at each end of a line."""

    def draw(box: Box) -> None:
        text.write(box.x, box.y, label, colour)
        text.right(box.right, box.y, value, colour)

    return Part(text.width(label) + 2 * GAP + text.width(value), text.LINE, draw)


def pictured(sprite: Sprite, name: str, words: str, room: int = WIDEST, side: int = 20) -> Part:
    """A sprite on a square of sea, with a name and a paragraph beside it."""
    beside = room - side - GAP

    def draw(box: Box) -> None:
        square = Box(box.x, box.y, side, side)
        pyxel.rect(*square, SEA)
        sprite.draw(*square.middle)
        text.write(square.right + GAP, box.y, text.fit(name, beside, True), GOLD, bold=True)
        text.paragraph(square.right + GAP, box.y + text.LINE, beside, words)

    return Part(room, max(side, text.LINE + text.height(words, beside)) + GAP // 2, draw)


def places(parts: Sequence[Part], box: Box) -> list[Box]:
    """One under another, from the top."""
    tops = accumulate((part.height for part in parts), initial=box.y)
    return [Box(box.x, y, box.width, part.height) for part, y in zip(parts, tops, strict=False)]


def draw_parts(parts: Sequence[Part], box: Box) -> None:
    for part, place in zip(parts, places(parts, box), strict=True):
        part.draw(place)


def box_for(parts: Sequence[Part], within: Box = FIELD) -> Box:
    """Of a panel that just holds them, in the middle."""
    width, height = max(part.width for part in parts), sum(part.height for part in parts)
    return within.centre(width + 2 * PAD, height + 2 * PAD - text.DESCENDER)


def dialog(parts: Sequence[Part], box: Box | None = None, edge: int = SAND) -> None:
    box = box or box_for(parts)
    panel(box, edge)
    draw_parts(parts, box.inset(PAD))


def panel(box: Box, edge: int = SAND) -> None:
    timber.framed(*box, edge)


def footer(words: str, back: bool = False) -> None:
    """With `back`, it leaves room for the Back button."""
    pyxel.rect(*FOOTER, INK)
    room = FOOTER.split_left(BACK_BUTTON.width)[1] if back else FOOTER
    text.centred(FOOTER.text_y, words, text.QUIET, room.middle[0])
