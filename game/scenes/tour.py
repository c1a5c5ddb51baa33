"""The Lab's guided tour."""

import pyxel

from ..controls import Button
from ..lab.tour import TOUR
from ..palette.roles import FOAM, INK
from ..rules.units import SECOND
from ..view import text
from ..view.audio import Click
from ..view.lab_view import INSTRUMENTS_TOP, WINDOW, MapView, draw_instruments
from .stage import Scene, Stage

LOOK_FIRST, LOOK_AFTER = SECOND, 5 * SECOND


class Tour(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._view = MapView(*WINDOW)
        self._wait = 0
        self._go_to(0)

    def update(self) -> None:
        step = self.controls.pressed(Button.CONFIRM) or self.controls.page_turn
        if self.close_on(Button.BACK):
            return
        if self.index + step == len(TOUR):
            self.stage.close()
        elif step:
            self.stage.audio.click(Click.MOVE)
            self._go_to(max(0, self.index + step))
        elif self._wait:
            self._wait -= 1
            self.experiment.run(0)
        elif self.experiment.claim.done:
            self._go_to(self.index)
        else:
            self.experiment.run(TOUR[self.index].speed)
            self._wait = LOOK_AFTER if self.experiment.claim.done else 0

    def draw(self) -> None:
        stop = TOUR[self.index]
        pyxel.cls(INK)
        text.big(4, 2, stop.title, FOAM)
        text.right(254, 4, f"{self.index + 1} of {len(TOUR)}", text.QUIET)
        self._view.draw(self.experiment)
        text.paragraph(179, 15, 76, stop.words)
        rig = f"{stop.rig.algorithm}, {stop.rig.flood}, {stop.rig.overflow}"
        text.paragraph(179, 135, 76, rig, text.QUIET)
        draw_instruments(self.experiment, INSTRUMENTS_TOP)
        self.footer("{build}: next    Left: back one    {back}: leave")

    def _go_to(self, index: int) -> None:
        self.index = index
        self.experiment = TOUR[index].experiment()
        self._wait = LOOK_FIRST
