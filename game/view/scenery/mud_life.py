"""What the water leaves behind: spray at its edge, shells, sprats, and the gulls that take them.

Each has a fixed spot, and acts by the age of the cell there.
"""

import re

import pyxel

from ...palette.roles import FOAM, INK
from ...screen import FIELD_HEIGHT, WIDTH
from . import drain_art as art
from .front import Front
from .scatter import scatter

SPOTS, MARGIN = 150, 10
ROOM_ACROSS, ROOM_DOWN = 5, 4 * WIDTH  # from a spot, to cells that must be drained too
SPRAT_EVERY, SHELL_EVERY = 13, 4
SPLASH_FRAMES, TWINKLE_FRAMES, POSES = 3, 4, 3
TWINKLING = POSES * TWINKLE_FRAMES
HOP = (0, 0, 0, 2, 4, 5, 5, 4, 2, 0)  # a sprat's height, every second frame
GLIDE, FLIGHT = 22, 30  # frames, as a gull comes and goes
GULLS_NEED = 50  # frames of bare mud


class MudLife:
    def __init__(self, front: Front) -> None:
        self._front = front
        self._spots = scatter(SPOTS, MARGIN)
        self._placed = False

    def update(self) -> None:
        """Even a sliver has a sprat, in the middle of the first run of its middle row."""
        rows = self._front.rows
        y = (rows.start + rows.stop) // 2 // WIDTH
        if self._placed or not MARGIN <= y < FIELD_HEIGHT - MARGIN:
            return
        if run := re.search(b"[^\0]+", self._front.counts[y * WIDTH : (y + 1) * WIDTH]):
            self._spots, self._placed = [(sum(run.span()) // 2, y, 0), *self._spots], True

    def draw(self, crest: int, sown: int, grown: int, calm: bool) -> None:
        """At these ages the foam passes, the crop begins, and the crop is in flower."""
        ages, gulls, grand = self._front.ages, [], sown - crest > GULLS_NEED
        twinkles = grand and not calm
        for x, y, luck in self._spots:
            if not crest <= (age := ages[cell := y * WIDTH + x]) < grown:
                continue
            since = age - crest
            if since < POSES * SPLASH_FRAMES:
                if not calm:
                    art.SPLASH.draw(x, y - 3, since // SPLASH_FRAMES, bool(luck % 2))
            elif luck % SPRAT_EVERY == 0 and self._has_room(cell):
                if age < sown:
                    _draw_sprat(x, y, since + luck, calm)
                if grand and age < min(grown, sown + FLIGHT):
                    stay = min(sown - crest - 2 * GLIDE, 24 + luck % 36)
                    side = 1 if self._front.counts[cell + min(FLIGHT, WIDTH - 1 - x)] else -1
                    gulls.append((x, y, age - sown, stay, side, min(FLIGHT, grown - sown)))
            elif luck % SHELL_EVERY == 1 and age < sown + luck % 8 and self._has_room(cell):
                art.SHELLS.draw(x, y, luck // SHELL_EVERY % art.SHELL_KINDS, bool(luck % 3))
            elif 0 <= (early := grown - age - luck % 16 - 1) < TWINKLING and twinkles and luck % 2:
                art.TWINKLE.draw(x, y, POSES - 1 - early // TWINKLE_FRAMES)
        for gull in gulls:
            _draw_gull(*gull)

    def _has_room(self, cell: int) -> bool:
        reached = self._front.counts
        across = reached[cell] and reached[cell - ROOM_ACROSS] and reached[cell + ROOM_ACROSS]
        return bool(across and reached[cell - ROOM_DOWN] and reached[cell + ROOM_DOWN])


def _draw_sprat(x: int, y: int, time: int, calm: bool) -> None:
    hops, step = divmod(time // (4 if calm else 2), len(HOP))
    height = HOP[step]
    pyxel.rect(x - 3, y + 3, 7, 1, INK if height else FOAM)
    art.SPRAT.draw(x, y - height, 2 if height > 2 else step % 2, bool(hops % 2))


def _draw_gull(x: int, y: int, time: int, stay: int, side: int, flight: int) -> None:
    """It lands `stay` frames before `time` is 0, and then flies off to `side` with the sprat."""
    x, y, flip = x - 10 * side, y - 3, side < 0
    if -stay <= time < 0:
        art.GULL_STANDING.draw(x, y, time // 9 % 2, flip)
    elif time >= -stay - GLIDE:
        away = time if time >= 0 else time + stay
        x, height = x + side * away, away * away // 36
        pyxel.dither(min(1, ((flight if time >= 0 else GLIDE + 1) - abs(away)) / 5))
        pyxel.rect(x - 3, y + 6, 6, 1, INK)
        art.GULL_FLYING.draw(x, y - height, time // 5 % 2, flip)
        if time >= 0:
            art.SPRAT.draw(x + 9 * side, y - height + 5, 2, flip)
        pyxel.dither(1)
