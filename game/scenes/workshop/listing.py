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
from ..stage import Scene, Stage

LAYOUT = Layout(top=32, left=12, width=128, pitch=12, big=False)
PAGE = 12


class Row(NamedTuple):
    item: Item
    coast: Level | None = None


class Listing(Scene):
    title = ""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.menu = self.make_menu(LAYOUT)
        self._shown: list[Row] = []
        self._page = 0
        self._picture: tuple[Level, pyxel.Image] | None = None

    @abstractmethod
    def rows(self) -> list[Row]: ...

    def enter(self) -> None:
        rows = self.rows()
        pages = -(-len(rows) // PAGE)
        self._page %= pages
        self._shown = rows[self._page * PAGE :][:PAGE]
        if pages > 1:
            self._shown.append(
                Row(Item("Page", value=lambda: f"{self._page + 1} of {pages}", adjust=self._turn))
            )
        self.menu.items = [row.item for row in self._shown]
        self.menu.index = min(self.menu.index, len(self._shown) - 1)

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.menu.update()
        coast = self._shown[self.menu.index].coast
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
        self.menu.index = PAGE
        self.enter()
