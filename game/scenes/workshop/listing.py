"""A list to choose from, a page at a time, with a picture of the coast under the cursor."""

from abc import abstractmethod
from typing import NamedTuple

import pyxel

from ...input.controls import Button
from ...palette.roles import FOAM
from ...rules.level import Level
from ...view import text
from ...view.thumbnails import coast_picture
from ..menu import Item, Layout
from ..stage import MenuScene, Stage

LAYOUT = Layout(top=32, left=12, width=128, pitch=12, big=False)
PAGE = 12


class Row(NamedTuple):
    item: Item
    coast: Level | None = None


class Listing(MenuScene):
    title = ""
    layout = LAYOUT

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._page = 0
        self._picture: tuple[Level, pyxel.Image] | None = None

    @abstractmethod
    def rows(self) -> list[Row]: ...

    def shown(self) -> list[Row]:
        rows = self.rows()
        pages = -(-len(rows) // PAGE)
        page = self._page % pages
        turner = Row(Item("Page", value=lambda: f"{page + 1} of {pages}", adjust=self._turn))
        return rows if pages == 1 else [*rows[page * PAGE :][:PAGE], turner]

    def items(self) -> list[Item]:
        return [row.item for row in self.shown()]

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.menu.update()
        coast = self.shown()[self.menu.index].coast
        if coast is not (self._picture and self._picture[0]):
            self._picture = (coast, coast_picture(coast, 3)) if coast else None

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        text.panel(4, 6, 248, 202)
        text.heading(15, self.title, FOAM)
        self.menu.draw()
        if self._picture:
            coast, picture = self._picture
            pyxel.blt(148, LAYOUT.top, picture, 0, 0, picture.width, picture.height)
            text.paragraph(148, LAYOUT.top + 84, 96, coast.hint, text.QUIET)
        text.centred(195, self.menu.item.help)
        self.footer("{build}: choose    {back}: back")

    def _turn(self, step: int) -> None:
        self._page += step
        self.cursor.row = PAGE
