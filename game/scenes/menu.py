"""A list of things to choose or adjust, by pad, keys or mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import pyxel

from ..input.controls import Button, Controls
from ..palette.roles import GOLD, INK, PAPER
from ..view import sprites, text
from ..view.audio import Audio, Click
from ..view.screen import MIDDLE

T = TypeVar("T")
BIG_ROW, BIG_WIDTH = 11, 144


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
    left: int = MIDDLE - BIG_WIDTH // 2
    width: int = BIG_WIDTH
    pitch: int = BIG_ROW
    big: bool = True  # centred headings, and not rows of small text with values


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
        controls, (top, left, width, pitch, big) = self._controls, self.layout
        if not (pointer := controls.pointed_at):
            return False
        x, y = pointer
        row = (y - top + 2 * big) // pitch
        if not (left <= x < left + width and 0 <= row < len(self.items)):
            return False
        self._cursor.row = row
        if controls.click:
            half = (len(str(self.item.value())) + 2) * text.LETTER // 2 if self.item.value else 0
            self.use(-1 if -2 * half - text.LETTER <= x - left - width < -half else 1)
        return bool(controls.click)

    def use(self, step: int) -> None:
        item = self.item
        if item.adjust:
            item.adjust(step)
        elif item.choose:
            item.choose()
        self._audio.click(Click.MOVE if item.adjust or item.repeats else Click.CHOOSE)

    def draw(self) -> None:
        top, left, width, pitch, big = self.layout
        if big:
            self._draw_big(top)
        else:
            self._draw_rows(left, top, width, pitch)

    def _draw_big(self, top: int) -> None:
        """Centred headings, with Pip's hat beside the one selected."""
        for index, item in enumerate(self.items):
            y = top + index * BIG_ROW
            text.heading(y, item.label, GOLD if index == self.index else PAPER)
            if index == self.index:
                for side in (-1, 1):
                    sprites.HAT.draw(MIDDLE - 1 + side * (4 * len(item.label) + 8), y + 4)

    def _draw_rows(self, x: int, top: int, width: int, pitch: int) -> None:
        for index, item in enumerate(self.items):
            y, selected = top + index * pitch, index == self.index
            if selected:
                pyxel.rect(x, y, width, pitch, GOLD)
            y += (pitch - 5) // 2
            pyxel.text(x + 2, y, item.label, INK if selected else PAPER)
            if item.value:
                value = f"<{item.value()}>" if selected else f"{item.value()} "
                text.right(x + width, y, value, INK if selected else GOLD)
