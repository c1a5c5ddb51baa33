"""The palette editor's other lists, and its question on leaving."""

from collections.abc import Callable

from ...scenes.confirm import Confirm
from ...scenes.page import rows_in
from ...scenes.stage import MenuScene, Stage
from ...ui.focus import Target, button
from ...ui.layout import Box
from ...ui.menu import Layout


class SideList(MenuScene):
    """In the place of the editor's menu."""

    def __init__(
        self, stage: Stage, box: Box, items: list[Target], under: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._box, self._items, self._draw_under = box, items, under

    @property
    def layout(self) -> Layout:
        return rows_in(self._box)

    def items(self) -> list[Target]:
        return self._items

    def back(self) -> None:
        self.stage.close(wipe=False)

    def draw(self) -> None:
        self._draw_under()
        self.menu.draw()
        self.footer("{build}: choose    {back}: back")


class Leaving(Confirm):
    """The question has a third answer: to leave, and give up the changes."""

    def __init__(
        self,
        stage: Stage,
        question: str,
        replace: Callable[[], None],
        discard: Callable[[], None],
        under: Callable[[], None],
    ) -> None:
        super().__init__(stage, question, replace, under)
        self._discard = discard

    def items(self) -> list[Target]:
        return [
            button("Go on editing", self.back),
            button("Replace it", self._accept),
            button("Keep the old one", self.stage.closing(self._discard)),
        ]
