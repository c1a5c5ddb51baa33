"""A list of things to choose or adjust, by pad, keys or mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import pyxel

from ..input.controls import Button, Controls
from ..palette.roles import GOLD, INK, PAPER
from ..rules.units import Point
from ..sound.audio import Audio, Click
from . import sprites, text
from .layout import FINGER, Box, Part
from .slider import Slider

T = TypeVar("T")
BIG_ROW = text.LINE + 3
HAT_ROOM = 14  # on each side of a big row
MARGIN = 2  # at each end of a small one
MOST_DIGITS = 4


@dataclass
class Item:
    """With `choose` it is a button. With `value` and `adjust` it is a setting.

    A `slider` lets its number be dragged or typed too. Its track is the middle of a wide row.
    """

    label: str
    choose: Callable[[], object] | None = None
    value: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    help: str = ""
    repeats: bool = False
    slider: Slider | None = None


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

    def track(self, index: int) -> Box:
        """Of a slider: clear of a short label, and of the value with its arrows."""
        row = self.row(index)
        return row.split_left(row.width // 4)[1].split_right(3 * FINGER)[0]


def room_for(items: Sequence[Item], pitch: int = BIG_ROW) -> Part:
    """What a menu of big rows takes up."""
    widest = max(text.width(item.label, bold=True) for item in items)
    return Part(widest + 2 * HAT_ROOM, pitch * len(items))


@dataclass
class Cursor:
    row: int = 0
    typed: str = ""  # a number that has not been entered yet
    sliding: bool = False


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
        if self.follow_typing() or self.follow_pointer():
            pass
        elif confirm(Button.CONFIRM):
            self.use(1)
        elif controls.down:
            self._cursor.row = (self.index + controls.down) % len(self.items)
            self._audio.click(Click.MOVE)
        elif controls.across and self.item.adjust:
            self.use(controls.across)

    def follow_typing(self) -> bool:
        """Tell whether it took this frame's key. Ask before Back, since Backspace erases here."""
        controls, cursor, item = self._controls, self._cursor, self.item
        if not item.slider:
            return False
        if digits := controls.digits():
            cursor.typed = (cursor.typed + digits)[:MOST_DIGITS]
            return True
        if cursor.typed and pyxel.btnp(pyxel.KEY_BACKSPACE):
            cursor.typed = cursor.typed[:-1]
            return True
        if cursor.typed and (controls.click or any(map(controls.pressed, Button))):
            typed, cursor.typed = cursor.typed, ""
            item.slider.take(item.label, typed)
            self._audio.click(Click.MOVE)
            return controls.pressed(Button.CONFIRM)
        return bool(cursor.typed)

    def row_at(self, point: Point) -> int | None:
        row = (point[1] - self.layout.top) // self.layout.pitch
        return row if 0 <= row < len(self.items) and self.layout.row(row).holds(point) else None

    def follow_pointer(self) -> bool:
        """Tell whether an item was clicked or dragged."""
        controls, cursor = self._controls, self._cursor
        if not cursor.sliding:
            if not (pointer := controls.pointed_at) or (row := self.row_at(pointer)) is None:
                return False
            cursor.row = row
            if not controls.click:
                return False
            if self._step_back_box().holds(pointer):
                self.use(-1)
            elif not self.item.slider or pointer[0] >= self._step_back_box().right:
                self.use(1)
            else:
                cursor.sliding = self.layout.track(row).inset(-FINGER // 2).holds(pointer)
        if cursor.sliding and self.item.slider:
            self.item.slider.drag(self.layout.track(self.index), controls.mouse[0])
        cursor.sliding &= controls.dragging  # only now: a slow frame holds a move and its release
        return True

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
        end = self._value_middle(item, row) + (text.width(value) + 1) // 2
        text.right(
            end if selected and item.adjust else line.right, y, value, INK if selected else GOLD
        )
        if item.slider:
            item.slider.draw(self.layout.track(0)._replace(y=row.y), selected)

    def _step_back_box(self) -> Box:
        """The left half of the selected value, and no narrower than a finger."""
        item, row = self.item, self.layout.row(self.index)
        half = text.width(self._value(item, selected=True)) // 2
        wide = max(half + 2 * MARGIN, FINGER) if item.value else 0
        return row._replace(x=self._value_middle(item, row) - wide, width=wide)

    def _value_middle(self, item: Item, row: Box) -> int:
        """While it is selected. A short one stands a finger from the end, if its label allows."""
        half = (text.width(self._value(item, selected=True)) + 1) // 2
        least = row.x + text.width(item.label) + 2 * MARGIN + half
        return min(row.right - MARGIN - half, max(row.right - FINGER, least))

    def _value(self, item: Item, selected: bool) -> str:
        if not item.value:
            return ""
        if selected and self._cursor.typed:
            return self._cursor.typed + "_"
        room = self.layout.width - text.width(f"{item.label} <>") - 2 * MARGIN
        value = text.fit(str(item.value()), room)
        return f"<{value}>" if selected and item.adjust else value
