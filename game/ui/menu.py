"""Targets laid out in a column, and drawn as rows of words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import pyxel

from ..palette.roles import GOLD, INK, PAPER
from . import sprites, text
from .focus import Focus, Target
from .layout import FINGER, Box, Part

T = TypeVar("T")
BIG_ROW = text.LINE + 3
HAT_ROOM = 14  # on each side of a big row
MARGIN = 2  # at each end of a small one


def neighbour(choices: Sequence[T], value: Any, step: int) -> T:
    """The next choice, round and round. A number between two choices goes to the one that way."""
    if value in choices:
        return choices[(choices.index(value) + step) % len(choices)]
    below = sum(isinstance(value, int) and choice < value for choice in choices)  # type: ignore[operator]
    return choices[(below - (step < 0)) % len(choices)]


class Layout(NamedTuple):
    top: int
    left: int
    width: int
    pitch: int = BIG_ROW
    big: bool = True  # centred headings, and not rows of plain text with values

    @classmethod
    def within(cls, box: Box, pitch: int = BIG_ROW, big: bool = True) -> "Layout":
        return cls(box.y, box.x, box.width, pitch, big)

    def row(self, index: int) -> Box:
        return Box(self.left, self.top + index * self.pitch, self.width, self.pitch)

    def place(self, targets: Sequence[Target]) -> list[Target]:
        """One under another. A target that has a box already stays there."""
        return [
            target if target.box.width else as_row(target, self.row(index))
            for index, target in enumerate(targets)
        ]


@dataclass
class Menu(Focus):
    layout: Layout

    def draw(self) -> None:
        """A target with no label is left for its screen to draw."""
        focused = self.target
        for target in self.targets:
            if target.label and self.layout.big:
                draw_big(target, target is focused)
            elif target.label:
                draw_row(target, target is focused, self._cursor.typed)


def room_for(targets: Sequence[Target], pitch: int = BIG_ROW) -> Part:
    """What a menu of big rows takes up."""
    widest = max(text.width(target.label, bold=True) for target in targets)
    return Part(widest + 2 * HAT_ROOM, pitch * len(targets))


def as_row(target: Target, box: Box) -> Target:
    """In a box, with its left arrow and its slider's track where `draw_row` draws them."""
    target = Target(**vars(target))  # several times as quick as `replace`
    target.box = box
    if target.value and target.adjust:
        target.less = _less(target.label, str(target.value()), box)
    if target.slider:
        target.track = _track(box)
    return target


def draw_big(target: Target, focused: bool) -> None:
    """A centred heading, between two of Pip's hats if it has the focus."""
    x, y = target.box.middle
    text.heading(target.box.text_y, target.label, GOLD if focused else PAPER, x)
    for side in (-1, 1) if focused else ():
        sprites.HAT.draw(x + side * (text.width(target.label, bold=True) + HAT_ROOM) // 2, y)


def draw_row(target: Target, focused: bool, typed: str = "") -> None:
    if focused:
        pyxel.rect(*target.box, GOLD)
    write_row(target, focused, typed)


def write_row(target: Target, focused: bool, typed: str = "") -> None:
    """Its label on the left and its value on the right, with any slider between them."""
    row = target.box
    value = f"{typed}_" if focused and typed else _value(target, focused)
    line, y = row.inset(MARGIN, 0), min(row.text_y, row.bottom - text.LINE + 1)
    text.write(line.x, y, text.fit(target.label, line.width), INK if focused else PAPER)
    end = line.right
    if focused and target.adjust:
        end = _value_middle(target.label, row, value) + (text.width(value) + 1) // 2
    text.right(end, y, value, INK if focused else GOLD)
    if target.slider:
        target.slider.draw(target.track, focused)


def _value(target: Target, focused: bool) -> str:
    if not target.value:
        return ""
    value = _fitted(target.label, str(target.value()), target.box)
    return f"<{value}>" if focused and target.adjust else value


def _fitted(label: str, value: str, row: Box) -> str:
    return text.fit(value, row.width - text.width(f"{label} <>") - 2 * MARGIN)


@lru_cache(64)
def _less(label: str, value: str, row: Box) -> Box:
    value = f"<{_fitted(label, value, row)}>"
    wide = max(text.width(value) // 2 + 2 * MARGIN, FINGER)
    return row._replace(x=_value_middle(label, row, value) - wide, width=wide)


@lru_cache(64)
def _track(row: Box) -> Box:
    return row.split_left(row.width // 4)[1].split_right(3 * FINGER)[0]


def _value_middle(label: str, row: Box, value: str) -> int:
    """A short value stands a finger from the end if its label allows, so each arrow can be hit."""
    half = (text.width(value) + 1) // 2
    least = row.x + text.width(label) + 2 * MARGIN + half
    return min(row.right - MARGIN - half, max(row.right - FINGER, least))
