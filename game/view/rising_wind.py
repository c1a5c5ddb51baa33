"""A mill on a point of land, in a wind of any force."""

import pyxel

from ..expedition.forces import GENTLE_FORCE, TOP_FORCE
from ..palette.roles import FOAM, PAPER
from ..screen import WIDTH
from ..ui import sprites
from ..ui.sprites import Sprite
from .seascape import Seascape

SAILS, TOWER = Sprite(0, 0, 64, 64, "moorings"), Sprite(0, 64, 44, 72, "moorings")
POINT, CLOUD = Sprite(48, 176, 96, 40, "moorings"), Sprite(144, 64, 88, 30, "moorings")
WAVES = (
    Sprite(0, 144, 16, 6, "moorings"),
    Sprite(32, 144, 28, 12, "moorings"),
    Sprite(88, 144, 44, 22, "moorings"),
)
GLOOM = Sprite(0, 0, WIDTH, 92, ("props", 1))  # it comes further down the sky as the wind rises
PENNANT = Sprite(0, 0, 20, 34, "props")  # two frames for each step, until it stands straight out
HORIZON, MILL_X, GROUND, FLAG_X = 100, 208, 136, 236
RAIN_FROM = 5  # steps above the gentlest force, as is `wind` below


class RisingWind:
    def __init__(self) -> None:
        self._view = Seascape()
        self._blown = 0  # how far the air has moved

    def update(self, force: int, calm: bool) -> None:
        """When it is `calm`, the picture stands still, and shows the force all the same."""
        for _ in range(0 if calm else force):
            self._view.update()
            self._blown += 1

    def draw(self, force: int) -> None:
        wind, blown = force - GENTLE_FORCE, self._blown
        self._view.cover_screen(horizon=HORIZON)
        if wind > 1:
            GLOOM.draw_at(0, 14 * (force - TOP_FORCE))
        for number in range(2 * wind - 4):
            x = (150 + 97 * number + blown // (8 + number % 3)) % (WIDTH + CLOUD.width)
            CLOUD.draw(x - CLOUD.width // 2, 6 + 4 * number, flip=number % 2 == 1)
        _draw_waves(wind, blown)
        POINT.draw(WIDTH - POINT.width // 2 + 1, GROUND + POINT.height // 2 - 8)
        TOWER.draw(MILL_X, GROUND - TOWER.height // 2)
        SAILS.draw(MILL_X, GROUND - TOWER.height + 14, blown // 20 % 4)
        PENNANT.draw_at(FLAG_X, GROUND - 30, 2 * min(wind, RAIN_FROM) + blown // 36 % 2)
        sprites.PIP.side.draw(MILL_X - 14, GROUND + 2, flip=True)
        for number in range(2 * wind):
            x, y = (71 * number + blown // 2) % (WIDTH + 40) - 20, 14 + 37 * number % 110
            pyxel.line(x, y, x + 4 + 2 * wind, y, PAPER)
        for number in range(24 * (wind - RAIN_FROM + 1)):
            x, y = (53 * number + blown // 2) % WIDTH, (29 * number * number + blown // 2) % 170
            pyxel.line(x, y, x + 4, y + 4, FOAM)


def _draw_waves(wind: int, blown: int) -> None:
    """Rows of them, the nearest the highest."""
    for row in range(6 if wind else 0):
        wave = WAVES[max(0, min((2 * wind + 2 * row - 5) // 6, len(WAVES) - 1))]
        pitch = wave.width + 56 - 8 * wind
        for x in range((blown // (14 - row) + 23 * row) % pitch - pitch, WIDTH + pitch, pitch):
            wave.draw(x, HORIZON + 11 + 12 * row - wave.height // 2, (blown // 40 + row) % 2)
