"""Long menus with rows for a finger: a tab at a time, or in columns. Up and down run through."""

from collections.abc import Mapping, Sequence
from functools import partial

import pyxel

from ...input.controls import Controls
from ...palette.roles import DEEP, GOLD, INK, PAPER
from ...sound.audio import Audio, Click
from ...ui import text
from ...ui.focus import Cursor, Target, id_of
from ...ui.layout import GAP, Box
from ...ui.menu import Layout, Menu, as_row, draw_row
from .timeline import TARGET

ROW = TARGET


class TabMenu(Menu):
    """Each tab's name is a row too. Left and right change tabs, except on a setting."""

    def __init__(
        self,
        controls: Controls,
        audio: Audio,
        box: Box,
        tabs: Mapping[str, Sequence[Target]],
        cursor: Cursor,
    ) -> None:
        items: list[Target] = []
        self._tabs: list[range] = []  # the rows of each
        for name, rows in tabs.items():
            self._tabs.append(range(len(items), len(items) + 1 + len(rows)))
            items += [
                Target(
                    id_of(name), name, partial(_step_in, cursor), help="Left, right: change tab"
                ),
                *rows,
            ]
        self._shown = next(tab for tab in self._tabs if cursor.row in tab)
        self._names = box.split_top(ROW)[0]
        scrolled = box._replace(y=box.y - ROW * self._shown.start)
        super().__init__(controls, audio, Layout.within(scrolled, ROW, big=False), items, cursor)

    @property
    def name_boxes(self) -> list[Box]:
        return self._names.columns(len(self._tabs), gap=1)

    def update(self) -> None:
        controls = self._controls
        if controls.across and not (self.target.adjust or controls.down):
            self._open(self._tabs.index(self._shown) + controls.across)
        else:
            super().update()

    def follow_pointer(self) -> bool:
        pointer, click = self._controls.pointed_at, self._controls.click
        for number, box in enumerate(self.name_boxes):
            if click and box.holds(click):
                self._open(number)
                return True
        on_a_row = pointer and any(self.layout.row(row).holds(pointer) for row in self._shown[1:])
        return bool(on_a_row) and super().follow_pointer()

    def draw(self) -> None:
        for tab, box in zip(self._tabs, self.name_boxes, strict=True):
            face, ink = (DEEP, PAPER) if tab == self._shown else (INK, text.QUIET)
            if self.index == tab.start:
                face, ink = GOLD, INK
            pyxel.rect(*box, face)
            text.centred(box.text_y, self.targets[tab.start].label, ink, box.middle[0])
        pyxel.rect(
            *self._names._replace(y=self._names.bottom, height=ROW * len(self._shown[1:])), DEEP
        )
        for row in self._shown[1:]:
            draw_row(self.targets[row], row == self.index)

    def _open(self, number: int) -> None:
        self._cursor.row = self._tabs[number % len(self._tabs)].start
        self._audio.click(Click.MOVE)


class ColumnMenu(Menu):
    def __init__(
        self, controls: Controls, audio: Audio, box: Box, items: Sequence[Target], cursor: Cursor
    ) -> None:
        self._rows = box.height // ROW
        self._columns = box.columns(-(-len(items) // self._rows), GAP)
        items = [as_row(item, self.box_of(row)) for row, item in enumerate(items)]
        super().__init__(controls, audio, self._layout(cursor.row // self._rows), items, cursor)

    def box_of(self, row: int) -> Box:
        return self._layout(row // self._rows).row(row)

    def draw(self) -> None:
        for column in self._columns:
            pyxel.rect(*column, DEEP)
        for row, item in enumerate(self.targets):
            draw_row(item, row == self.index)

    def _layout(self, number: int) -> Layout:
        """The whole list, moved so that this column's rows are in their places."""
        column = self._columns[number]
        return Layout.within(column._replace(y=column.y - number * column.height), ROW, big=False)


def _step_in(cursor: Cursor) -> None:
    cursor.row += 1
