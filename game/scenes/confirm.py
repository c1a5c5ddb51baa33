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
Effect = Callable[[], None]


def ask(stage: Stage, question: str, act: Effect) -> None:
    """Over the scene that is open. `act` is for a Yes."""
    stage.open(Confirm(stage, question, "No", {"Yes": act}, stage.scene.draw))


class Confirm(Dialog):
    """It opens on its `refusal`, so that a double press does no harm."""

    edge = GOLD
    is_overlay = True

    def __init__(
        self, stage: Stage, question: str, refusal: str, answers: dict[str, Effect], under: Effect
    ) -> None:
        super().__init__(stage)
        self._question, self._draw_under = question, under
        self._refusal, self._answers = refusal, answers

    def above(self) -> list[Part]:
        return [Part(*PICTURE, self._draw_pip), layout.gap(), layout.title(self._question, GOLD)]

    def items(self) -> list[Target]:
        answers = (button(words, self.stage.closing(act)) for words, act in self._answers.items())
        return [button(self._refusal, self.back), *answers]

    def draw(self) -> None:
        self._draw_under()
        self.draw_dialog()

    def _draw_pip(self, box: Box) -> None:
        places.draw_lookout(self.stage.backdrop, box)
        places.draw_large(sprites.PIP_DOWN, box.middle[0], box.bottom)
        places.draw_large(sprites.QUERY, box.middle[0] + 22, box.y + 19)
