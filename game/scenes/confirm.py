"""A question before something that cannot be undone."""

from collections.abc import Callable

from ..palette.roles import GOLD
from ..ui import layout, sprites
from ..ui.focus import Target, button
from ..ui.layout import Box, Part
from ..view import places
from .dialog import Dialog
from .stage import Stage

PICTURE = 120, 44


def ask(stage: Stage, question: str, act: Callable[[], None]) -> None:
    """Over the scene that is open. `act` is for a Yes."""
    stage.open(Confirm(stage, question, act, stage.scene.draw), wipe=False)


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
        return [button("No", self.back), button("Yes", self._accept)]

    def draw(self) -> None:
        self._draw_under()
        self.draw_dialog()

    def _draw_pip(self, box: Box) -> None:
        places.draw_lookout(self.stage.backdrop, box)
        places.draw_large(sprites.PIP_DOWN, box.middle[0], box.bottom)
        places.draw_large(sprites.QUERY, box.middle[0] + 22, box.y + 19)

    def back(self) -> None:
        self.stage.close(wipe=False)

    def _accept(self) -> None:
        self.stage.close(wipe=False)
        self._act()
