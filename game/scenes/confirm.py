"""A question before something that cannot be undone."""

from collections.abc import Callable

from ..input.controls import Button
from ..palette.roles import GOLD
from ..view import text
from .menu import Item, Layout
from .stage import MenuScene, Stage


class Confirm(MenuScene):
    """It opens on No, so that a double press does no harm."""

    layout = Layout(104)

    def __init__(
        self, stage: Stage, question: str, act: Callable[[], None], under: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._question, self._act, self._draw_under = question, act, under

    def items(self) -> list[Item]:
        return [Item("No", self._decline), Item("Yes", self._accept)]

    def update(self) -> None:
        if self.controls.pressed(Button.BACK):
            self._decline()
        else:
            self.menu.update()

    def draw(self) -> None:
        self._draw_under()
        text.panel(44, 78, 168, 56, GOLD)
        text.heading(87, self._question, GOLD)
        self.menu.draw()

    def _decline(self) -> None:
        self.stage.close(wipe=False)

    def _accept(self) -> None:
        self.stage.close(wipe=False)
        self._act()
