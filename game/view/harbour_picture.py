"""The Harbour round its basins: the quay, Pip's lodge, and the jetty with the boat."""

import pyxel

from ..palette.roles import PAPER
from ..resources.in_use import from_art
from ..rules.units import ONE, SECOND, sine
from ..screen import FIELD_HEIGHT, WIDTH
from ..ui import sprites
from ..ui.layout import Box
from ..ui.sprites import CLEAR, Sprite
from .scenery.water import draw_open_water

QUAY, BOAT = Sprite(0, 0, WIDTH, FIELD_HEIGHT, "harbour"), Sprite(0, 208, 48, 48, "harbour")
OPEN_WATER = 40  # its height
BANK = 3  # of a basin, which the field draws
JETTY_X, STREET_Y, DECK_Y = 128, 96, 22
MOORING, CHIMNEY, SEAT = (163, 17), (33, 98), 12
WALK, JUMP, SAIL = 5 * SECOND // 4, SECOND // 3, 2 * SECOND
DEPARTURE = WALK + JUMP + SAIL


class HarbourPicture:
    """The field shows through where the `basin` is."""

    def __init__(self, basin: Box | None = None) -> None:
        self.age = 0
        self._basin = basin

    def update(self) -> None:
        self.age += 1

    def draw(self) -> None:
        self._draw_quay()
        BOAT.draw(MOORING[0], MOORING[1] + _swell(self.age))

    def draw_departure(self) -> None:
        """Pip walks down the jetty and jumps aboard, and the boat sails off."""
        self._draw_quay()
        age = self.age
        jumped, sailed = min(age - WALK, JUMP), max(0, age - WALK - JUMP)
        x, y = MOORING[0] + WIDTH // 2 * sailed**2 // SAIL**2, MOORING[1] + _swell(age)
        BOAT.draw(x, y, 1 if sailed else 0)
        if age < WALK:
            gone = (STREET_Y - DECK_Y) * age // WALK
            sprites.PIP_UP.draw(JETTY_X, STREET_Y - gone, age // 6 % 2)
        else:
            across = JETTY_X + (x + SEAT - JETTY_X) * jumped // JUMP
            sprites.PIP_CHEER.draw(across, DECK_Y - jumped * (JUMP - jumped) // (JUMP // 2))

    def _draw_quay(self) -> None:
        draw_open_water(OPEN_WATER, self.age)
        pyxel.blt(0, 0, _quay(self._basin), 0, 0, WIDTH, FIELD_HEIGHT, CLEAR)
        for puff in range(3):
            risen = (self.age // 10 + 5 * puff) % 15
            pyxel.circ(CHIMNEY[0] + risen // 3, CHIMNEY[1] - risen, 1 + risen // 8, PAPER)


def _swell(age: int) -> int:
    return 1 if sine(2 * age) > ONE // 4 else 0


@from_art(2)
def _quay(basin: Box | None) -> pyxel.Image:
    image = QUAY.copy()
    if basin:
        image.rect(*basin.inset(-BANK), CLEAR)
    return image
