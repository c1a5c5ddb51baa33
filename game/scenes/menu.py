"""A list of things to choose or adjust, by pad, keys or mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import pyxel

from ..input.controls import Button, Controls
from ..palette.roles import GOLD, INK, PAPER
from ..view import sprites, text
from ..view.audio import Audio, Click
from ..view.layout import Box, Part

T = TypeVar("T")
BIG_ROW = text.LINE + 3
HAT_ROOM = 14  # on each side of a big row
MARGIN = 2  # at each end of a small one


@dataclass
class Item:
    """With `choose` it is a button. With `value` and `adjust` it is a setting."""

    label: str
    choose: Callable[[], object] | None = None
    value: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    help: str = ""
    repeats: bool = False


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


def room_for(items: Sequence[Item]) -> Part:
    """What a menu of big rows takes up."""
    widest = max(text.width(item.label, bold=True) for item in items)
    return Part(widest + 2 * HAT_ROOM, BIG_ROW * len(items))


@dataclass
class Cursor:
    row: int = 0


class Menu:
    def __init__(
        self,
        controls: Controls,
        audio: Audio,
        layout: Layout,
        items: Sequence[Item],
        cursor: Cursor,
    ) -> None:
        self._controls, self._audio, self._cursor = controls, audio, cursor
        self.layout, self.items = layout, items

    @property
    def index(self) -> int:
        return min(self._cursor.row, len(self.items) - 1)

    @property
    def item(self) -> Item:
        return self.items[self.index]

    def update(self) -> None:
        """One action in a frame, since an action may close the scene."""
        controls = self._controls
        confirm = controls.repeated if self.item.repeats else controls.pressed
        if self.follow_pointer():
            pass
        elif confirm(Button.CONFIRM):
            self.use(1)
        elif controls.down:
            self._cursor.row = (self.index + controls.down) % len(self.items)
            self._audio.click(Click.MOVE)
        elif controls.across and self.item.adjust:
            self.use(controls.across)

    def follow_pointer(self) -> bool:
        """Tell whether an item was clicked. On the left half of a value, a click steps back."""
        controls, layout = self._controls, self.layout
        if not (pointer := controls.pointed_at):
            return False
        row = (pointer[1] - layout.top) // layout.pitch
        if not (0 <= row < len(self.items) and layout.row(row).holds(pointer)):
            return False
        self._cursor.row = row
        if controls.click:
            wide = text.width(self._value(self.item, selected=True))
            from_end = layout.row(row).right - MARGIN - pointer[0]
            self.use(-1 if wide // 2 < from_end <= wide + 2 * MARGIN and self.item.value else 1)
        return bool(controls.click)

    def use(self, step: int) -> None:
        item = self.item
        if item.adjust:
            item.adjust(step)
        elif item.choose:
            item.choose()
        self._audio.click(Click.MOVE if item.adjust or item.repeats else Click.CHOOSE)

    def draw(self) -> None:
        draw_row = self._draw_big if self.layout.big else self._draw_plain
        for index, item in enumerate(self.items):
            draw_row(item, self.layout.row(index), index == self.index)

    def _draw_big(self, item: Item, row: Box, selected: bool) -> None:
        """A centred heading, between two of Pip's hats if it is selected."""
        x, y = row.middle
        text.heading(row.text_y, item.label, GOLD if selected else PAPER, x)
        for side in (-1, 1) if selected else ():
            sprites.HAT.draw(x + side * (text.width(item.label, bold=True) + HAT_ROOM) // 2, y)

    def _draw_plain(self, item: Item, row: Box, selected: bool) -> None:
        if selected:
            pyxel.rect(*row, GOLD)
        line, value = row.inset(MARGIN, 0), self._value(item, selected)
        y = min(row.text_y, row.bottom - text.LINE + 1)
        text.write(line.x, y, text.fit(item.label, line.width), INK if selected else PAPER)
        text.right(line.right, y, value, INK if selected else GOLD)

    def _value(self, item: Item, selected: bool) -> str:
        if not item.value:
            return ""
        room = self.layout.width - text.width(f"{item.label} <>") - 2 * MARGIN
        value = text.fit(str(item.value()), room)
        return f"<{value}>" if selected and item.adjust else value
