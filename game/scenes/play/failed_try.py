"""A puzzle's try has failed. The puddles stay in view, and one press tries again."""

from collections.abc import Callable

from ...input.controls import Button
from ...palette.roles import GOLD, INK
from ...screen import FIELD_HEIGHT
from ...ui import layout, text
from ...ui.focus import Target
from ...ui.layout import SCREEN
from ...ui.planks import draw_planks
from ...view.farewell import SAD
from ..live_sea import LiveSea
from ..stage import FocusScene, Stage

HEADLINE = SCREEN.split_top(text.LINE + 5)[0]
AGAIN, LEAVE = SCREEN.split_top(FIELD_HEIGHT)[1].columns(2)
PEEPING = 16, FIELD_HEIGHT - 6  # Pip's head shows over the buttons


class FailedTry(FocusScene):
    """It lies over the game, and covers only the edges of the screen."""

    opens_deaf = True
    has_back = False
    help_boxes = (HEADLINE,)

    def __init__(
        self,
        stage: Stage,
        view: LiveSea,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._view = view
        self._again, self._leave = stage.closing(again), stage.closing(leave)

    def targets(self) -> list[Target]:
        return [
            Target("try-again", "Try again", self._again, box=AGAIN),
            Target("leave", "Leave", self._leave, box=LEAVE),
        ]

    def update(self) -> None:
        self._view.update()
        if self.controls.pressed(Button.BACK):
            self._leave()
        else:
            self.focus.update()

    def draw(self) -> None:
        self._view.show(status=False)
        layout.panel(HEADLINE.inset(-2, 0), INK)
        text.centred(HEADLINE.text_y, self._verdict(), GOLD)
        SAD.draw(*PEEPING)
        draw_planks(self.focus)

    def _verdict(self) -> str:
        world = self._view.world
        if world.deaths:
            return "This try is over. It costs nothing"
        leaked = world.field.puddles * 100 // world.field.first_sea
        why = f"{leaked}% leaked" if leaked else "Out of timber"
        return f"{why}. You drained {world.percent}%, and need {world.target}%"
