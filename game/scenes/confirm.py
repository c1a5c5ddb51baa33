"""A question before something that cannot be undone."""

from collections.abc import Callable

from ..input.controls import Button
from ..palette.roles import GOLD
from ..ui import layout, sprites
from ..ui.focus import Target
from ..ui.layout import Box, Part
from ..view import places
from .dialog import Dialog
from .stage import Stage

PICTURE = 120, 44


class Confirm(Dialog):
    """It opens on No, so that a double press does no harm."""

    edge = GOLD

    def __init__(
        self, stage: Stage, question: str, act: Callable[[], None], under: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._question, self._act, self._draw_under = question, act, under

    def above(self) -> list[Part]:
        return [Part(*PICTURE, self._draw_pip), layout.gap(), layout.title(self._question, GOLD)]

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

    def _draw_pip(self, box: Box) -> None:
        places.draw_lookout(self.stage.backdrop, box)
        places.draw_large(sprites.PIP_DOWN, box.middle[0], box.bottom)
        places.draw_large(sprites.QUERY, box.middle[0] + 22, box.y + 19)

    def _decline(self) -> None:
        self.stage.close(wipe=False)

    def _accept(self) -> None:
        self.stage.close(wipe=False)
        self._act()
