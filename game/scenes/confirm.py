"""A question before something that cannot be undone."""

from collections.abc import Callable

from ..input.controls import Button
from ..palette.roles import GOLD
from ..ui import layout
from ..ui.focus import Target
from ..ui.layout import Part
from .dialog import Dialog
from .stage import Stage


class Confirm(Dialog):
    """It opens on No, so that a double press does no harm."""

    edge = GOLD

    def __init__(
        self, stage: Stage, question: str, act: Callable[[], None], under: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._question, self._act, self._draw_under = question, act, under

    def above(self) -> list[Part]:
        return [layout.title(self._question, GOLD)]

    def items(self) -> list[Target]:
        return [Target("no", "No", self._decline), Target("yes", "Yes", self._accept)]

    def update(self) -> None:
        if self.controls.pressed(Button.BACK):
            self._decline()
        else:
            self.menu.update()

    def draw(self) -> None:
        self._draw_under()
        self.draw_dialog()

    def _decline(self) -> None:
        self.stage.close(wipe=False)

    def _accept(self) -> None:
        self.stage.close(wipe=False)
        self._act()
