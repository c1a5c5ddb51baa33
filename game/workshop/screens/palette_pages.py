"""The palette editor's other lists, and its question on leaving."""

from collections.abc import Callable

from ...input.controls import Button
from ...palette.roles import GOLD
from ...scenes.dialog import Dialog
from ...scenes.page import rows_in
from ...scenes.stage import MenuScene, Stage
from ...ui import layout
from ...ui.focus import Target
from ...ui.layout import Box, Part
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

    def update(self) -> None:
        if self.controls.pressed(Button.BACK):
            self.stage.close(wipe=False)
        else:
            self.menu.update()

    def draw(self) -> None:
        self._draw_under()
        self.menu.draw()
        self.footer("{build}: choose    {back}: back")


class Leaving(Dialog):
    """It opens on going back to the editor, so that a double press does no harm."""

    edge = GOLD

    def __init__(
        self, stage: Stage, question: str, answers: list[Target], under: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._question, self._answers, self._draw_under = question, answers, under

    def above(self) -> list[Part]:
        return [layout.title(self._question, GOLD)]

    def items(self) -> list[Target]:
        return [
            Target("go-on-editing", "Go on editing", lambda: self.stage.close(wipe=False)),
            *self._answers,
        ]

    def update(self) -> None:
        if self.controls.pressed(Button.BACK):
            self.stage.close(wipe=False)
        else:
            self.menu.update()

    def draw(self) -> None:
        self._draw_under()
        self.draw_dialog()
