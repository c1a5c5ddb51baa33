"""What is drawn over any scene: the mark of a failed save, and the wave between two scenes."""

import pyxel

from ..palette.roles import CRAB, FOAM, GOLD
from ..rules.units import ONE, sine
from ..screen import HEIGHT, WIDTH
from ..ui import layout, text
from ..ui.layout import PAD, Box

WIPE_FRAMES = 18
SWELL = 8
NOT_SAVED = "Not saved"
UNSAVED_MARK = Box(0, 0, text.width(NOT_SAVED) + 2 * PAD, text.LINE + 4)


def draw_unsaved() -> None:
    """In the corner where screens have their heading, so that it hides no button."""
    layout.panel(UNSAVED_MARK, CRAB)
    text.centred(UNSAVED_MARK.text_y, NOT_SAVED, GOLD, UNSAVED_MARK.middle[0])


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
