"""The banks that surface as a field's level falls. Seals haul out on some."""

from collections.abc import Sequence

import pyxel

from ...rules.sea.banks import Bank
from ...screen import WIDTH
from ...ui.sheets import image_of
from ...ui.sprites import CLEAR
from .drain_art import BANK, SEAL
from .front import Front

SURFACING = 10  # frames
SEAL_EVERY, SEAL_FRAMES = 5, 14


class Sandbanks:
    def __init__(self, surfaced: Sequence[Bank], front: Front) -> None:
        """`surfaced` grows as the drain goes on."""
        self._surfaced, self._front = surfaced, front
        self._places: list[tuple[int, int]] = []
        self._newest = self._since = 0  # how many came before the latest, and frames since they did

    def update(self) -> None:
        self._since += 1
        if len(self._surfaced) > len(self._places):
            self._newest, self._since = len(self._places), 0
            self._places = [bank.place for bank in self._surfaced]

    def draw(self, until: int, calm: bool) -> None:
        """Each shows until its middle is of that age."""
        (u, v, width, height, sheet), ages = BANK, self._front.counts
        image = image_of(sheet)
        for number, (x, y) in enumerate(self._places):
            if number == self._newest and self._since < SURFACING:
                pyxel.dither(self._since / SURFACING)
            if (age := ages[y * WIDTH + x]) < until:
                pyxel.blt(x - width // 2, y - height // 2, image, u, v, width, height, CLEAR)
                if not age and (x + y) % SEAL_EVERY == 0:
                    SEAL.draw(
                        x, y - 1, not calm and (self._since + x) // SEAL_FRAMES % 2, x % 2 == 0
                    )
        pyxel.dither(1)
