"""A list to choose from, a page at a time, with a picture of the coast under the cursor."""

from abc import abstractmethod
from typing import NamedTuple

import pyxel

from ..palette.roles import FOAM, PAPER
from ..rules.sea.coast import Coast
from ..rules.units import COLUMNS
from ..ui import text
from ..ui.focus import Target
from ..ui.layout import GAP, Box
from ..view.thumbnails import coast_picture
from .page import BODY, FINGER, draw_page, draw_words, rows_in
from .stage import MenuScene, Stage

SCALE = 3  # of the picture
LIST, BESIDE = BODY.split_right(SCALE * COLUMNS, 2 * GAP)
PAGE = LIST.height // FINGER - 1  # rows, and one more to turn it
NAME_LINES = 3


class Row(NamedTuple):
    item: Target
    coast: Coast | None = None


class Listing(MenuScene):
    title = ""
    layout = rows_in(LIST)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._page = 0
        self._picture: tuple[Coast, pyxel.Image] | None = None

    @abstractmethod
    def rows(self) -> list[Row]: ...

    def shown(self) -> list[Row]:
        rows = self.rows()
        pages = -(-len(rows) // PAGE)
        page = self._page % pages
        turner = Row(
            Target("page", "Page", value=lambda: f"{page + 1} of {pages}", adjust=self._turn)
        )
        return rows if pages == 1 else [*rows[page * PAGE :][:PAGE], turner]

    def items(self) -> list[Target]:
        return [row.item for row in self.shown()]

    def show_row(self, index: int) -> None:
        """Turn to its page, and give it the focus."""
        self._page, self.cursor.row = divmod(index, PAGE)

    def hints(self) -> list[Box]:
        above, below = BESIDE.rows(2)
        return [*super().hints(), below if self.shown()[self.menu.index].coast else above]

    def draw(self) -> None:
        draw_page(self, self.title)
        menu = self.menu
        menu.draw()
        item, coast = self.shown()[menu.index]
        if coast:
            draw_words(self._draw_coast(coast), item.help or coast.hint, text.QUIET)
        else:
            draw_words(BESIDE.inset(0, GAP), item.help, PAPER)
        self.footer("{build}: choose    {back}: back")

    def _draw_coast(self, coast: Coast) -> Box:
        """Its picture and its name. Returns the room under them."""
        if not self._picture or self._picture[0] is not coast:
            self._picture = coast, coast_picture(coast, SCALE)
        picture = self._picture[1]
        frame, under = BESIDE.split_top(picture.height, GAP)
        pyxel.blt(frame.x, frame.y, picture, 0, 0, picture.width, picture.height)
        end = draw_words(under.split_top(NAME_LINES * text.LINE)[0], coast.name, FOAM).y
        return under.split_top(end - under.y)[1]

    def _turn(self, step: int) -> None:
        self._page += step
        self.menu.move_to("page")
