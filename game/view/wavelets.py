"""Open water in a picture: the sea's colour, with wavelets that rise and fall."""

import pyxel

from ..palette.roles import SEA
from ..ui.layout import Box
from ..ui.sprites import RIPPLE, WAVELET

SPACING = 5  # rows for each wavelet
STRIDE = 97  # across from one to the next, which scatters them
PACE, FRAMES = 12, 4


def draw_wavelets(box: Box, age: int) -> None:
    pyxel.rect(*box, SEA)
    for number, y in enumerate(range(box.y + SPACING, box.bottom, SPACING)):
        phase = (age // PACE + 3 * number) % (2 * FRAMES)
        across = number * (STRIDE + number)
        RIPPLE.draw(box.x + (across + box.width // 2) % box.width + abs(phase - FRAMES), y)
        if phase < FRAMES:
            WAVELET.draw(box.x + across % box.width + phase, y, phase)
