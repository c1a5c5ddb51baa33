"""A list to choose from, a page at a time, with a picture of the coast under the cursor."""

from abc import abstractmethod
from typing import NamedTuple

from ..palette.roles import FOAM, PAPER
from ..rules.sea.coast import Coast
from ..rules.units import COLUMNS, ROWS
from ..ui import text
from ..ui.focus import Target
from ..ui.layout import GAP, Box
from ..view.thumbnails import draw_plan
from .page import BODY, FINGER, draw_page, draw_words, rows_in
from .stage import MenuScene

SCALE = 3  # of the picture
LIST, BESIDE = BODY.split_right(SCALE * COLUMNS, 2 * GAP)
PAGE = LIST.height // FINGER - 1  # rows, and one more to turn it
PICTURE, WORDS = BESIDE.split_top(SCALE * ROWS, GAP)
NAME = WORDS.split_top(3 * text.LINE)[0]


class Row(NamedTuple):
    item: Target
    coast: Coast | None = None


class Listing(MenuScene):
    title = ""
    layout = rows_in(LIST)
    _page = 0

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
            draw_plan(coast, PICTURE.x, PICTURE.y, SCALE)
            end = draw_words(NAME, coast.name, FOAM).y
            draw_words(WORDS.split_top(end - WORDS.y)[1], item.help or coast.hint, text.QUIET)
        else:
            draw_words(BESIDE.inset(0, GAP), item.help, PAPER)
        self.footer("{build}: choose    {back}: back")

    def _turn(self, step: int) -> None:
        self._page += step
        self.menu.move_to("page")
