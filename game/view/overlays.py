"""What is drawn over any scene: the mark of a failed save, and the wave between two scenes."""

import pyxel

from ..palette.roles import CRAB, FOAM, PAPER
from ..rules.units import ONE, sine
from ..screen import HEIGHT, WIDTH
from ..ui import text
from ..ui.layout import FOOTER

WIPE_FRAMES = 18
SWELL = 8
UNSAVED_MARK = FOOTER.split_right(7)[1]  # narrow, so that it hides no words on any screen


def draw_unsaved() -> None:
    pyxel.rect(*UNSAVED_MARK, CRAB)
    text.heading(UNSAVED_MARK.text_y, "!", PAPER, UNSAVED_MARK.middle[0])


class Wipe:
    def __init__(self) -> None:
        self._before = pyxel.Image(WIDTH, HEIGHT)
        self._left = 0

    @property
    def running(self) -> bool:
        return self._left > 0

    def begin(self) -> None:
        self._before.blt(0, 0, pyxel.screen, 0, 0, WIDTH, HEIGHT)
        self._left = WIPE_FRAMES

    def update(self) -> None:
        self._left = max(0, self._left - 1)

    def draw(self) -> None:
        for x in range(0, WIDTH if self._left else 0, 4):
            edge = HEIGHT - HEIGHT * self._left // WIPE_FRAMES
            y = max(0, edge + sine(3 * x + 12 * self._left) * SWELL // ONE)
            pyxel.blt(x, y, self._before, x, y, 4, HEIGHT - y)
            pyxel.rect(x, y, 4, 4, FOAM)
